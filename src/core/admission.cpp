// Whether a request may be applied: the checks for misuse, and the interceptors' say.

#include <algorithm>

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

std::string asked_for(const RequestNode& request, const State* asker, std::string_view argument) {
  std::string text(asker ? asker->state_name() : "The program");
  text.append(" asked for ").append(request_name(request.kind));
  if (!argument.empty()) text.append("<").append(argument).append(">");
  return text + "()";
}

}  // namespace

bool Machine::can_borrow(const RequestNode& request) {
  const Record& record = request.incoming->record_;
  if (record.storage != borrowed_storage) return false;
  if (record.phase == Phase::made || record.phase == Phase::gone) return true;
  if (record.machine != this) return false;
  // It may come straight back if it is leaving anyway: `change_all(title)` from above the title.
  const std::vector<State*> going = leaving(request);
  return record.phase == Phase::lingering ||
         std::find(going.begin(), going.end(), request.incoming) != going.end();
}

bool Machine::is_valid(RequestNode& request) {
  const State* asker = request.has(RequestNode::orphan) ? nullptr : request.asker;
  const State* incoming = request.incoming;
  const auto misuse = [&](ErrorCode code, const State* about, std::string_view argument,
                          const std::string& rest) {
    guarded(asker, [&] { report(code, about, asked_for(request, asker, argument) + rest); });
    return false;
  };

  if (request.kind == RequestKind::pop && !top_) {
    return misuse(ErrorCode::empty_stack, nullptr, "",
                  ", but the stack is empty. Check size() first, or push a state.");
  }
  if (request.kind == RequestKind::pop_to && !target_of(request)) {
    const std::string name(plain_name(request.type));
    return misuse(ErrorCode::no_such_state, subject_of(request), name,
                  ", but the stack is " + describe() + ". Use change_all<" + name +
                      ">() to start again from " + name + ".");
  }
  if (!request.adds_state()) return true;
  if (!incoming) {
    return misuse(ErrorCode::null_state, subject_of(request), "",
                  " with a null pointer, or with a state that has been destroyed since. Check the "
                  "pointer first, and keep a borrowed state alive.");
  }
  if (request.has(RequestNode::borrowed) && !can_borrow(request)) {
    return misuse(ErrorCode::already_on_stack, incoming, incoming->state_name(),
                  ", but that state is already on a stack. Pop it first, or make a second one.");
  }
  if (request.kind == RequestKind::push && size_ >= options_.max_depth) {
    return misuse(ErrorCode::too_deep, asker ? asker : incoming, incoming->state_name(),
                  ", but the stack is at its max_depth of " + std::to_string(options_.max_depth) +
                      ". Use change or pop_to to go back to a screen, or raise "
                      "StackOptions::max_depth.");
  }
  return true;
}

Interceptor::Decision Machine::consult(RequestNode& request) {
  auto decision = Interceptor::Decision::proceed;
  const Ticket ticket(request);
  const bool answered = guarded(request.asker, [&] {
    if (request.incoming) {
      each_attachment(*request.incoming, [&](Attachment& one) { one.on_requested(stack_); });
    }
    if (!ticket.can_be_refused()) return;
    for (std::size_t i = 0; i < interceptors_.size(); ++i) {  // NOLINT(modernize-loop-convert)
      if (interceptors_[i]) decision = interceptors_[i]->intercept(ticket);
      if (decision != Interceptor::Decision::proceed) return;
    }
  });
  return answered ? decision : Interceptor::Decision::drop;
}

// False if the request has been dropped or parked instead.
bool Machine::admit(RequestNode& request) {
  const Override<RequestNode*> scope(consulted_, &request);
  const auto dropped = [&](std::string_view why) {
    consulted_ = nullptr;
    drop(request, why);
    return false;
  };
  // Hooks run in between, and can destroy a borrowed state that the request is about.
  const auto still_sound = [&] { return !request.has(RequestNode::stale) && is_valid(request); };

  if (request.has(RequestNode::banned)) return dropped("a state was leaving");
  if (request.has(RequestNode::stale)) return dropped("its asker has gone");
  if (request.has(RequestNode::early) && request.asker && !is_on_stack(*request.asker)) {
    request.set(RequestNode::stale);
    return dropped("its asker has not entered");
  }
  if (repeats_parked(request)) return dropped("the same request is waiting");
  if (!is_valid(request)) return dropped("it is an error");
  supersede_parked(request);
  request.clear(RequestNode::ready);

  switch (consult(request)) {
    case Interceptor::Decision::drop: return dropped("it was refused");
    case Interceptor::Decision::park: park(request); return false;
    case Interceptor::Decision::proceed: break;
  }
  guarded(request.asker, [&] { notify(&Observer::on_request, Ticket(request)); });
  if (request.incoming && request.incoming->record_.phase == Phase::lingering) end_lingering();
  return still_sound() || dropped("its state was destroyed");
}

}  // namespace entracte::detail
