// Making requests: constructing the new state and joining the queue.

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

// Where the loader has room for it even in a plug-in, this is reached without a call.
#if defined(__GLIBC__)
[[gnu::tls_model("initial-exec")]]
#endif
constinit thread_local const Construction* construction = nullptr;

ENTRACTE_INLINE RequestNode* request_plain(Origin origin, RequestKind kind) {
  if (!origin.machine) [[unlikely]] {
    return static_cast<RequestNode*>(request_without_stack(origin.asker));
  }
  return origin.machine->submit(origin.asker, kind, nullptr, construction);
}

void request_quit_with(Origin origin, int exit_code, bool refusable) {
  if (!origin.machine) return void(RequestHandle(request_without_stack(origin.asker)));
  RequestNode* request = origin.machine->submit_with_care(origin.asker, RequestKind::quit, nullptr);
  const RequestHandle handle(request);
  request->exit_code = exit_code;
  if (refusable) request->set(RequestNode::refusable_quit);
}

}  // namespace

const Construction* current_construction() { return construction; }

void construct_for(Stack& stack, const Callback<void()>& construct, const State* opener) {
  const Construction frame{&Machine::of(stack), construction, const_cast<State*>(opener),
                           RequestKind::push};
  const Override<const Construction*> scope(construction, &frame);
  construct();
}

ENTRACTE_DETAIL_APART RequestNode* Machine::submit_with_care(State* asker, RequestKind kind,
                                                             State* incoming) {
  for (const Construction* frame = construction; frame; frame = frame->outer) {
    if (frame->machine == this) abort_from_constructor(nullptr, "a request");
  }
  const bool quits = kind == RequestKind::quit;
  const bool from_exit = (status_ & exiting) && !quits;
  const bool waits = asker && is_waiting_to_enter(*asker);
  const bool counts = !(status_ & snapshot) && (quits || !asker || waits || is_on_stack(*asker));

  reserve_node();
  // One that does not count still joins the queue, to be dropped and traced in its turn.
  RequestNode* request = enqueue(counts && !quits ? asker : nullptr, kind, incoming);
  request->type = nullptr;
  if (!counts) request->set(RequestNode::stale);
  if (from_exit) request->set(RequestNode::banned);
  request->generation = generation_;
  if (waits) request->set(RequestNode::early);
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

ENTRACTE_INLINE RequestNode* Machine::submit(State* asker, RequestKind kind, State* incoming,
                                             bool from_constructor) {
  if ((status_ & (bans | watched)) || from_constructor || !spare_nodes_ ||
      (asker && asker->record_.phase != Phase::active)) [[unlikely]] {
    return submit_with_care(asker, kind, incoming);
  }
  return enqueue(asker, kind, incoming);
}

void Machine::fail(State& state, const std::string& why) {
  Record& record = state.record_;
  if (record.phase == Phase::entering) record.phase = Phase::failing;
  const bool pops = record.phase == Phase::active && !(status_ & exiting);
  // Even if the error handler throws.
  const Finally pop([&] {
    if (!pops) return;
    RequestNode* request = submit_with_care(&state, RequestKind::pop, nullptr);
    const RequestHandle handle(request);
    request->set(RequestNode::failure);
  });
  report(ErrorCode::failed, &state, std::string(state.state_name()) + " failed: " + why);
}

// A state that has no stack is either being constructed or has outlived its stack. The request of
// the latter is done before it starts, and belongs to its handle alone.
CountedRequest* request_without_stack(const State* asker) {
  if (Machine::record(*asker).phase == Phase::made) abort_from_constructor(asker, "a request");
  auto* request = new RequestNode{};
  request->references = 1;
  request->step = RequestNode::Step::done;
  return request;
}

void* begin_construction(Construction& request, RequestKind kind, Machine* machine, State* asker,
                         std::size_t storage) {
  request.machine = machine;
  request.asker = asker;
  request.kind = kind;
  request.outer = std::exchange(construction, &request);
  return machine->pool.take(storage);
}

CountedRequest* end_construction(const Construction& request, State& state) {
  construction = request.outer;
  return request.machine->submit(request.asker, request.kind, &state, request.outer);
}

void cancel_construction(const Construction& request, void* memory, Storage storage) {
  construction = request.outer;
  if (memory) request.machine->pool.give_back(memory, storage);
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
  if (state && !Machine::record(*state).machine) origin.machine->keep_visitor(*state);
  RequestNode* request = origin.machine->submit(origin.asker, kind, state, construction);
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
  request->more().answer = std::move(answer);
  return request;
}

CountedRequest* request_pop_to(Origin origin, TypeId type, Matcher matches) {
  RequestNode* request = request_plain(origin, RequestKind::pop_to);
  request->type = type;
  request->matches = matches;
  return request;
}

void request_quit(Origin origin, int exit_code) { request_quit_with(origin, exit_code, false); }

void request_close(Stack& stack, int exit_code) {
  request_quit_with(Origin(stack), exit_code, true);
}

}  // namespace entracte::detail
