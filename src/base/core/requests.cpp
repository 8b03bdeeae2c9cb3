// Making requests. None changes the stack: each only joins the queue (R1).

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

constinit thread_local const Construction* construction = nullptr;

/// Empty for a state that has outlived its stack.
Ticket make_request(Origin origin, RequestKind kind) {
  if (!origin.machine) {
    if (inspect(*origin.asker).phase == Phase::made)
      abort_from_constructor(origin.asker, "a request");
    return {};
  }
  for (const Construction* one = construction; one; one = one->outer) {
    if (one->origin.machine == origin.machine) abort_from_constructor(nullptr, "a request");
  }
  Ticket request = origin.machine->queue.make(*origin.machine);
  request->kind = kind;
  return request;
}

void submit_quit(Origin origin, int exit_code, bool unguarded) {
  const Ticket request = make_request(origin, RequestKind::quit);
  if (!request) return;
  request->exit_code = exit_code;
  request->unguarded = unguarded;
  origin.machine->submit(request, nullptr);  // R5: it counts, whatever becomes of its asker.
}

// A state that waits to enter, or a borrowed one that may come back, is judged in the request's
// turn.
bool can_ask(const State& state) {
  const Record& record = inspect(state);
  return record.phase <= Phase::active ||
         (record.phase == Phase::gone && record.source == Source::borrowed);
}

}  // namespace

Construction::Construction(Origin from, RequestKind request_kind)
    : origin(from), kind(request_kind), outer(std::exchange(construction, this)) {}

Construction::~Construction() { construction = outer; }

const Construction* current_construction() { return construction; }

void construct_for(Stack& stack, const Callback<void()>& construct, const State* opener) {
  Origin origin(stack);
  origin.asker = const_cast<State*>(opener);
  const Construction scope(origin, RequestKind::push);
  construct();
}

ENTRACTE_INLINE_STEPS RequestHandle request_state(Origin origin, RequestKind kind, State* state,
                                                  TypeId type, Source source) {
  Ticket request = make_request(origin, kind);
  if (!request) {
    if (source != Source::borrowed) delete state;
    return request;
  }
  request->incoming = state;
  request->borrows = source == Source::borrowed;
  if (state) {
    Record& record = record_of(*state);
    if (!record.type || same_type(record.type, type_id<State>)) record.type = type;
    if (request->borrows) {
      origin.machine->borrow(*state);
    } else {
      record.machine = origin.machine;
      record.source = source;
      record.phase = Phase::made;
    }
  }
  origin.machine->submit(request, origin.asker);
  return request;
}

ENTRACTE_INLINE_STEPS RequestHandle request_pop(Origin origin, BoxPtr answer) {
  Ticket request = make_request(origin, RequestKind::pop);
  if (!request) return request;
  request->answer = std::move(answer);
  origin.machine->submit(request, origin.asker);
  return request;
}

RequestHandle request_pop_to(Origin origin, TypeId type, Matcher matches) {
  Ticket request = make_request(origin, RequestKind::pop_to);
  if (!request) return request;
  request->type = type;
  request->matches = matches;
  origin.machine->submit(request, origin.asker);
  return request;
}

void request_quit(Origin origin, int exit_code) { submit_quit(origin, exit_code, true); }

void request_close(Stack& stack, int exit_code) { submit_quit(Origin(stack), exit_code, false); }

// One that does not count joins the queue too, to be dropped and traced in its turn.
void Machine::submit(const Ticket& request, State* asker) {
  const bool ignored = ignores_requests();
  request->asker = asker;
  request->forbidden =
      !ignored && allowed == Allowed::only_quit && request->kind != RequestKind::quit;
  request->generation = generation_;
  const bool counts = !ignored && (!asker || can_ask(*asker));
  if (!counts) {
    request->description = request.describe();
    request->asker = nullptr;
    request->asker_is = RequestNode::Asker::gone;
  }
  queue.add(request);
  unsettle();
  if (Machine* settling = outermost->first_settling_)
    settling->loop.count(asker, request->incoming);

  if (request->forbidden) {
    report_request_from_exit(request->kind, asker ? asker : hooked_state());
  } else if (counts) {
    const Override hook(in_hook, true);
    tell_of_request(&Observer::on_made, request);
  }
}

void Machine::report_request_from_exit(RequestKind kind, const State* leaver) {
  guarded(leaver, [&] {
    report(ErrorCode::request_from_exit, leaver,
           std::string(leaver ? leaver->state_name() : "A state") + " asked for " +
               std::string(request_name(kind)) +
               " from on_exit or a destructor, where only quit is allowed. Make the request "
               "before leaving, or from the opener's on_resume or then.");
  });
}

}  // namespace entracte::detail

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is public.
void entracte::State::fail(std::string why) {
  using namespace detail;
  if (record_.phase == Phase::made)
    abort_from_constructor(this, "a call to fail (\"" + why + "\")");
  Machine* const machine = record_.machine;
  if (!machine) return;
  // R12. It leaves even if the error handler throws.
  if (record_.phase == Phase::entering) record_.phase = Phase::failing;
  const bool pops =
      record_.phase == Phase::active && machine->allowed != Machine::Allowed::only_quit;
  const Finally leave([&] {
    if (!pops) return;
    const Ticket request = make_request(Origin(*this), RequestKind::pop);
    request->is_failure = request->unguarded = true;
    machine->submit(request, this);
  });
  machine->report(ErrorCode::failed, this, std::string(state_name()) + " failed: " + why);
}
