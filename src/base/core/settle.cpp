// Settling: working through the queue, and through what waits for the queue to be empty (R1).

#include "core/machine.hpp"

namespace entracte::detail {

void Machine::unsettle() {
  unsettled_ = true;
  for (Machine* outer = parent; outer; outer = outer->parent) {
    outer->unsettled_ = outer->children_unsettled_ = true;
  }
}

void Machine::settle_now() {
  assert(!in_hook);
  if (ignores_requests()) return;
  const Override hook(in_hook, true);
  Machine* const first = outermost->first_settling_ ? outermost->first_settling_ : this;
  const Override settling(outermost->first_settling_, first);
  loop.restart();

  for (int loops = 0; !thrown_;) {
    if (first->loop.found_loop()) {
      if (first != this) break;
      const Error error = loop.error();
      drop_all_but_quit();
      guarded(nullptr, [&] { report(error); });
      // The handler may ask for something else, but not start the loop again for ever.
      if (++loops > 1) drop_all_but_quit();
    } else if (!settle_step()) {
      return check_invariants();
    }
  }
  // Cut short. What is left keeps its place.
  queue.add_at_end_from_now_on();
  unsettle();
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
}

// Does the most urgent thing. False if there was none.
bool Machine::settle_step() {
  if (std::exchange(pauses_outdated, false)) {
    pause_and_resume(nullptr);
    return true;
  }
  if (const Ticket request = queue.take_next()) {
    apply(request);
    return true;
  }
  // Answers come first, since a request that rejoins may remove the state that one is for.
  if (deliver_answer() || queue.rejoin_one()) return true;
  if (std::exchange(children_unsettled_, false)) {
    settle_children();
    return true;
  }
  unsettled_ = false;
  guarded(owner, [&] { observers.tell(Topic::settling, &Observer::on_settled); });
  return unsettled_;
}

bool Machine::deliver_answer() {
  const Ticket push = answers.take_due();
  if (!push) return false;
  const State* opener = push->asker;
  const Callback<void(BoxPtr)> listener = std::move(push->listener);
  BoxPtr answer = std::move(push->answer);
  const Override part_of(work, push->work);
  push->end();
  if (listener) guarded(opener, [&] { listener(std::move(answer)); });
  return true;
}

void Machine::settle_children() {
  for (std::size_t i = 0; i < children.size(); ++i) {  // By index: their hooks may add more.
    Machine& child = of(*children[i]);
    guarded(child.owner, [&] { child.settle(); });
  }
}

// R14: after a loop.
void Machine::drop_all_but_quit() {
  const Override hook(in_hook, true);
  Ticket quit;
  while (Ticket request = queue.take_next()) {
    // The first quit stays, unless it might be refused and a later one cannot.
    const bool counts = request->asker_is != RequestNode::Asker::gone;
    if (request->kind == RequestKind::quit && counts && !(quit && quit->unguarded)) {
      std::swap(request, quit);
    }
    if (request) drop(request, "hooks were in a loop");
  }
  if (quit) queue.add(quit);
  answers.set_postponed(true);
  for (std::size_t i = 0; i < children.size(); ++i) of(*children[i]).drop_all_but_quit();
  loop.restart();
}

void Machine::check_invariants() const {
#ifndef NDEBUG
  assert(!queue.has_queued() && change_.leaving.empty() && !change_.owed_answer);
  // The running states and the first paused one: each rule about the rest follows from theirs.
  bool covered = suspended;
  bool input_blocked = false;
  for (const State* state = states.top(); state; state = inspect(*state).below) {
    const Record& record = inspect(*state);
    assert(record.machine == this && record.phase == Phase::active);
    assert(record.above ? inspect(*record.above).below == state : states.top() == state);
    assert(record.covered == covered && record.input_blocked == input_blocked);
    assert(record.paused == (covered || record.held));
    assert(!record.opener || holds(*record.opener));
    if (covered) break;
    covered = !record.layer.update_below;
    input_blocked = input_blocked || !record.layer.input_below;
  }
#endif
}

}  // namespace entracte::detail
