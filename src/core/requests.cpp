// Making requests: constructing the new state and joining the queue.

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

constinit thread_local const Construction* construction = nullptr;

// A state that has no stack is either being constructed or has outlived its stack.
ENTRACTE_COLD RequestNode* request_without_stack(const State* asker) {
  if (Machine::record(*asker).phase == Phase::made) abort_from_constructor(asker, "a request");
  return nullptr;
}

RequestNode* request_plain(Origin origin, RequestKind kind) {
  if (!origin.machine) [[unlikely]] {
    return request_without_stack(origin.asker);
  }
  return origin.machine->submit(origin.asker, kind, nullptr);
}

void request_quit_with(Origin origin, int exit_code, bool refusable) {
  RequestNode* request = request_plain(origin, RequestKind::quit);
  const RequestHandle handle(request);
  if (!request) return;
  request->exit_code = exit_code;
  if (refusable) request->set(RequestNode::refusable_quit);
}

}  // namespace

const Construction* current_construction() { return construction; }

void construct_for(Stack& stack, const Callback<void()>& construct, const State* opener) {
  const Construction frame{&Machine::of(stack), opener, RequestKind::push, construction};
  const Override<const Construction*> scope(construction, &frame);
  construct();
}

ENTRACTE_APART RequestNode* Machine::submit_with_care(State* asker, RequestKind kind,
                                                      State* incoming) {
  for (const Construction* frame = construction; frame; frame = frame->outer) {
    if (frame->machine == this) abort_from_constructor(nullptr, "a request");
  }
  const bool quits = kind == RequestKind::quit;
  const bool from_exit = ban_ == Ban::exiting && !quits;
  const bool counts =
      !from_exit && ban_ != Ban::snapshot && (quits || !asker || is_on_stack(*asker));

  // One that does not count still joins the queue, to be dropped and traced in its turn.
  RequestNode* request = enqueue(counts && !quits ? asker : nullptr, kind, incoming);
  request->type = nullptr;
  if (!counts) request->set(RequestNode::stale);
  if (asker && !request->asker && (status_ & watched)) {
    request->more().gone_asker = asker->state_name();
  }

  const Ticket ticket(*request);
  --request->references;  // The caller's, until nothing more can throw.
  if (from_exit) {
    const State* leaver = asker ? asker : top_;
    while (!asker && leaver && leaver->record_.phase != Phase::exiting) {
      leaver = leaver->record_.below;
    }
    const std::string who(leaver ? leaver->state_name() : "A state");
    guarded(leaver, [&] {
      report(ErrorCode::request_from_exit, leaver,
             who + " asked for " + std::string(request_name(kind)) +
                 " from on_exit or a destructor, where only quit is allowed. Make the request "
                 "before leaving, or from the opener's on_resume or then.");
    });
  } else if (counts && (status_ & watched)) {
    const HookScope hook(*this);
    guarded(asker, [&] { notify(&Observer::on_made, ticket); });
  }
  ++request->references;
  return request;
}

RequestNode* Machine::submit(State* asker, RequestKind kind, State* incoming) {
  const bool plain = ban_ == Ban::none && !construction && !(status_ & watched) &&
                     kind != RequestKind::quit && (!asker || is_on_stack(*asker));
  if (!plain) [[unlikely]] {
    return submit_with_care(asker, kind, incoming);
  }
  return enqueue(asker, kind, incoming);
}

ENTRACTE_INLINE RequestNode* Machine::submit_new(State* asker, RequestKind kind,
                                                 const Recipe& recipe, void* arguments) {
  void* memory = pool_.take(recipe.storage);
  State* state = nullptr;
  {
    const Construction frame{this, asker, kind, construction};
    construction = &frame;
    const Finally restore([&] {
      construction = frame.outer;
      if (!state && memory) pool_.give_back(memory, recipe.storage);
    });
    state = recipe.construct(memory, arguments);
  }
  Record& record = state->record_;
  record.machine = this;
  record.type = recipe.type;
  record.memory = memory;
  record.storage = recipe.storage;
  record.constructed_here = true;
  return submit(asker, kind, state);
}

void Machine::fail(State& state, const std::string& why) {
  Record& record = state.record_;
  if (record.phase == Phase::entering) record.phase = Phase::failing;
  const bool pops = record.phase == Phase::active && ban_ != Ban::exiting;
  // Even if the error handler throws.
  const Finally pop([&] {
    if (!pops) return;
    RequestNode* request = submit(&state, RequestKind::pop, nullptr);
    const RequestHandle handle(request);
    request->set(RequestNode::failure);
  });
  report(ErrorCode::failed, &state, std::string(state.state_name()) + " failed: " + why);
}

CountedRequest* request_new(Origin origin, RequestKind kind, const Recipe& recipe,
                            void* arguments) {
  if (!origin.machine) [[unlikely]] {
    return request_without_stack(origin.asker);
  }
  return origin.machine->submit_new(origin.asker, kind, recipe, arguments);
}

CountedRequest* request_given(Origin origin, RequestKind kind, State* state, TypeId type,
                              Storage storage) {
  const bool owned = storage != borrowed_storage;
  if (!origin.machine) {
    if (owned) delete state;
    return request_without_stack(origin.asker);
  }
  if (state) {
    Record& record = Machine::record(*state);
    if (!record.type || same_type(record.type, type_id<State>)) record.type = type;
    if (owned) {
      Machine::stop_visiting(*state);
      record.machine = origin.machine;
      record.storage = storage;
      record.phase = Phase::made;
    }
  }
  RequestNode* request = origin.machine->submit(origin.asker, kind, state);
  if (!owned) {
    request->set(RequestNode::borrowed);
    Machine::extras(*state).borrowers.push_back(request);
  } else if (!state) {
    request->set(RequestNode::borrowed);  // So that it is checked before it is applied.
  }
  return request;
}

CountedRequest* request_pop(Origin origin) { return request_plain(origin, RequestKind::pop); }

CountedRequest* request_answer(State& state, BoxPtr answer) {
  RequestNode* request = request_plain(Origin(state), RequestKind::pop);
  if (request) request->more().answer = std::move(answer);
  return request;
}

CountedRequest* request_pop_to(Origin origin, TypeId type, Matcher matches) {
  RequestNode* request = request_plain(origin, RequestKind::pop_to);
  if (request) {
    request->type = type;
    request->matches = matches;
  }
  return request;
}

void request_quit(Origin origin, int exit_code) { request_quit_with(origin, exit_code, false); }

void request_close(Stack& stack, int exit_code) {
  request_quit_with(Origin(stack), exit_code, true);
}

}  // namespace entracte::detail
