// Whether a request whose turn has come is applied, dropped or parked.

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

using Decision = Interceptor::Decision;

bool have_one_asker(const Ticket& a, const Ticket& b) {
  constexpr auto present = RequestNode::Asker::present;
  return a->asker == b->asker && a->asker_is == present && b->asker_is == present;
}

bool ask_the_same(const Ticket& a, const Ticket& b) {
  if (a->kind != b->kind) return false;
  if (a->kind == RequestKind::pop_to) return same_type(a->type, b->type);
  if (!a->incoming || !b->incoming) return a->incoming == b->incoming;
  // Of a state chosen at run time only a base type may be known, so its name has to agree too.
  const Record& first = inspect(*a->incoming);
  const Record& second = inspect(*b->incoming);
  const bool exact = first.source == Source::constructed && second.source == Source::constructed;
  return same_type(first.type, second.type) &&
         (exact || a->incoming->state_name() == b->incoming->state_name());
}

// The stack as "[Play, Pause]".
std::string describe(const StateList& states) {
  constexpr std::size_t most_names = 12;
  std::string names;
  std::size_t count = 0;
  for (const State* state = states.top(); state; state = inspect(*state).below) {
    if (count++ == most_names) return "[..., " + names + "]";
    if (!names.empty()) names.insert(0, ", ");
    names.insert(0, state->state_name());
  }
  return "[" + names + "]";
}

}  // namespace

bool Machine::admit(const Ticket& request) {
  const auto dropped_for = [&](std::string_view why) {
    if (!why.empty()) drop(request, why);
    return !why.empty();
  };
  if (dropped_for(reason_to_drop(request))) return false;

  if (queue.has_parked()) supersede_parked(request);

  request->ready = false;
  const Decision decision = ask_interceptors(request);
  if (decision == Decision::drop) drop(request, "it was refused");
  if (decision == Decision::park) queue.park(request);
  if (decision != Decision::proceed) return false;

  tell_of_request(&Observer::on_request, request);
  if (request->incoming && inspect(*request->incoming).phase == Phase::lingering) end_lingering();
  // The game's code has run meanwhile, and may have destroyed a borrowed state.
  return borrowed_.empty() || !dropped_for(reason_to_drop(request));
}

// Empty if there is none.
std::string_view Machine::reason_to_drop(const Ticket& request) {
  if (request->forbidden) return "a state was leaving";
  if (request->asker && !holds(*request->asker)) request->asker_is = RequestNode::Asker::gone;
  if (request->asker_is == RequestNode::Asker::gone) return "its asker has gone";
  if (queue.has_parked() && repeats_a_parked_one(request)) return "the same request is waiting";
  const std::optional<ErrorCode> misuse = misuse_in(request);
  if (misuse) report_misuse(request, *misuse);
  return misuse ? "it is an error" : std::string_view();
}

// F3.
bool Machine::repeats_a_parked_one(const Ticket& request) const {
  const auto repeated = [&](const Ticket& parked) {
    return have_one_asker(parked, request) && ask_the_same(parked, request);
  };
  return !request->was_parked && !request->unguarded && queue.find_parked(repeated);
}

// F3: a request that removes states supersedes those of its asker that wait.
void Machine::supersede_parked(const Ticket& request) {
  const RequestKind kind = request->kind;
  if (request->was_parked || kind == RequestKind::push || kind == RequestKind::quit) return;
  const auto superseded = [&](const Ticket& parked) { return have_one_asker(parked, request); };
  while (const Ticket old = queue.find_parked(superseded)) {
    refuse(old, "another request superseded it");
  }
}

// R14.
std::optional<ErrorCode> Machine::misuse_in(const Ticket& request) const {
  const RequestKind kind = request->kind;
  if (kind == RequestKind::pop && !states.top()) return ErrorCode::empty_stack;
  if (kind == RequestKind::pop_to && !target_of(request)) return ErrorCode::no_such_state;
  if (!request->adds_state()) return {};
  if (!request->incoming) return ErrorCode::null_state;
  if (request->borrows && !can_borrow(request)) return ErrorCode::already_on_stack;
  if (kind == RequestKind::push && states.size() >= options.max_depth) return ErrorCode::too_deep;
  if (nesting > options.max_nesting) return ErrorCode::too_deep;
  return {};
}

void Machine::report_misuse(const Ticket& request, ErrorCode code) {
  const State* about = subject_of(request);
  std::string name(request->incoming ? request->incoming->state_name() : "");
  std::string why;
  if (code == ErrorCode::empty_stack) {
    why = ", but the stack is empty. Check size() first, or push a state.";
  } else if (code == ErrorCode::no_such_state) {
    name = plain_name(request->type);
    why = ", but the stack is " + describe(states) + ". Use change_all<" + name +
          ">() to start again from " + name + ".";
  } else if (code == ErrorCode::null_state) {
    why =
        " with a null pointer, or with a state that has been destroyed since. Check the pointer "
        "first, and keep a borrowed state alive.";
  } else if (code == ErrorCode::already_on_stack) {
    about = request->incoming;
    why = ", but that state is already on a stack. Pop it first, or make a second one.";
  } else if (nesting > options.max_nesting) {
    about = owner;
    why = ", but child stacks lie " + std::to_string(options.max_nesting) +
          " deep in each other already. Check for a state that puts its own kind on its child "
          "stack, or raise StackOptions::max_nesting.";
  } else {
    about = request.asker() ? request.asker() : request->incoming;
    why = ", but the stack is at its max_depth of " + std::to_string(options.max_depth) +
          ". Use change or pop_to to go back to a screen, or raise StackOptions::max_depth.";
  }
  std::string text(request.asker() ? request.asker()->state_name() : "The program");
  text.append(" asked for ").append(request_name(request->kind));
  if (!name.empty()) text.append("<").append(name).append(">");
  guarded(request.asker(), [&] { report(code, about, text + "()" + why); });
}

Decision Machine::ask_interceptors(const Ticket& request) {
  Decision decision = Decision::proceed;
  const bool answered = guarded(request->asker, [&] {
    if (request->incoming) {
      each_attachment(*request->incoming, [&](Attachment& one) { one.on_requested(stack); });
    }
    if (request->unguarded) return;
    observers.any_intercepts(Topic::requests, [&](Interceptor& one) {
      decision = one.intercept(request);
      return decision != Decision::proceed;
    });
  });
  return answered ? decision : Decision::drop;
}

}  // namespace entracte::detail
