// Requests outside the queue's straight path: those that are dropped, parked, or owe an answer.

#include <algorithm>

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

using Step = RequestNode::Step;

// A destructor that asks for a state like itself would keep discarding busy for ever. So this many
// generations down, the state is leaked instead. Each of those requests has been reported.
constexpr int most_generations = 8;

bool same_asker(const RequestNode& a, const RequestNode& b) {
  return a.asker == b.asker && !a.has(RequestNode::orphan) && !b.has(RequestNode::orphan);
}

bool same_kind_and_type(const RequestNode& a, const RequestNode& b) {
  if (a.kind != b.kind) return false;
  if (a.kind == RequestKind::pop_to) return same_type(a.type, b.type);
  if (!a.incoming || !b.incoming) return a.incoming == b.incoming;
  // Of a state chosen at run time only a base type may be known, so its name has to agree too.
  const Record& first = Machine::record(*a.incoming);
  const Record& second = Machine::record(*b.incoming);
  return same_type(first.type, second.type) &&
         ((first.constructed_here && second.constructed_here) ||
          a.incoming->state_name() == b.incoming->state_name());
}

bool wants_answer(const RequestNode& request) {
  return request.kind == RequestKind::push &&
         !request.has(RequestNode::stale | RequestNode::orphan) &&
         (request.references > 1 || request.has_listener());
}

}  // namespace

// The end of a request.

void Machine::retire(RequestNode& request) {
  // Last, since the destructors of options and listeners are user code.
  const std::unique_ptr<RequestExtras> extras = std::move(request.extras);
  if (State* asker = std::exchange(request.asker, nullptr)) --asker->record_.asked;
  request.step = Step::done;
  if (--request.references == 0) {
    request.next = std::exchange(spare_nodes_, &request);
  } else {
    request.machine = nullptr;
  }
}

void Machine::finish_with_care(RequestNode& request) {
  guarded(nullptr, [&] { notify(&Observer::on_applied, Ticket(request)); });
  if (request.step == Step::queued) return retire(request);
  // It is open or answered. Its options have served, and `open_duty` took another reference.
  const RequestHandle queue_reference(&request);
  if (request.extras) request.extras->options.clear();
}

void Machine::discard(State& state) {
  const BanScope ban(*this, exiting);
  state.record_.phase = Phase::gone;
  destroy_attachments(state);
  if (state.record_.asked) disown_requests(state, false);
  destroy(state);
}

void Machine::drop(RequestNode& request, std::string_view why) {
  request.step = Step::queued;
  {
    const Override<RequestNode*> scope(consulted_, &request);
    guarded(nullptr, [&] { notify(&Observer::on_dropped, Ticket(request), why); });
    if (request.has(RequestNode::borrowed)) take_borrowed(request);
    const Override generation(generation_,
                              request.has(RequestNode::banned) ? request.generation + 1 : 0);
    State* state = std::exchange(request.incoming, nullptr);
    if (state && generation_ <= most_generations) discard(*state);
  }
  owe_answer(request);
}

void Machine::discard_requests(std::string_view why) {
  // Dropping a request runs user code, which may make more.
  while (head_ || !parked_.empty()) {
    if (RequestNode* request = head_) {
      head_ = request->next;
      cursor_ = &head_;
      drop(*request, why);
    } else {
      refuse(*parked_.front(), why);
    }
  }
  while (closing_ && !answers_.empty()) {
    RequestNode& request = *answers_.back();
    answers_.pop_back();
    retire(request);
  }
}

void Machine::note_asker(RequestNode& request, const State& asker) {
  request.more().gone_asker = asker.state_name();
}

void Machine::disown_requests(State& state, bool by_own_request) {
  std::vector<Callback<void(BoxPtr)>> listeners;
  std::vector<State*> unborn;
  const auto disown = [&](RequestNode* request) {
    if (!request || request->asker != &state) return;
    request->asker = nullptr;
    --state.record_.asked;
    if (request->has_listener()) listeners.push_back(std::move(request->extras->listener));
    if (request->has(RequestNode::orphan)) return;
    if (status_ & watched) note_asker(*request, state);
    const bool goes_on =
        by_own_request && request->step <= Step::parked &&
        (request->kind == RequestKind::push || request->kind == RequestKind::change_all);
    request->set(goes_on ? RequestNode::orphan : RequestNode::stale);
    // A state that will now never enter may refer to its asker, so it goes first. One that is
    // loading cannot, until its work has returned.
    const bool loads = request->has(RequestNode::was_parked) && request->incoming &&
                       request->incoming->record_.decorated;
    if (!goes_on && request->incoming && !loads && !request->has(RequestNode::borrowed) &&
        request != consulted_) {
      if (status_ & watched) request->more().gone_incoming = request->incoming->state_name();
      unborn.push_back(std::exchange(request->incoming, nullptr));
    }
    if (goes_on && state.record_.opener) {
      request->asker = state.record_.opener;
      ++request->asker->record_.asked;
    }
  };
  for (RequestNode* request = head_; request && state.record_.asked; request = request->next) {
    disown(request);
  }
  for (RequestNode* request : parked_) disown(request);
  for (RequestNode* request : answers_) disown(request);
  // Only a borrowed state that is destroyed on the stack can still be owed these.
  disown(consulted_);
  disown(next_duty_);
  for (State* other = top_; other && state.record_.asked; other = other->record_.below) {
    disown(other->record_.duty);
  }
  for (State* never : unborn) discard(*never);
}

// Parking.

void Machine::park(RequestNode& request) {
  request.step = Step::parked;
  request.set(RequestNode::was_parked);
  parked_.push_back(&request);
  status_ |= may_wake;
}

bool Machine::repeats_parked(const RequestNode& request) const {
  if (request.has(RequestNode::was_parked | RequestNode::failure)) return false;
  if (request.kind == RequestKind::quit && !request.has(RequestNode::refusable_quit)) return false;
  return std::any_of(parked_.begin(), parked_.end(), [&](const RequestNode* waiting) {
    return !waiting->has(RequestNode::stale) && same_asker(*waiting, request) &&
           same_kind_and_type(*waiting, request);
  });
}

void Machine::supersede_parked(const RequestNode& request) {
  if (request.has(RequestNode::was_parked)) return;
  if (request.kind == RequestKind::push || request.kind == RequestKind::quit) return;
  for (;;) {
    const auto found = std::find_if(parked_.begin(), parked_.end(), [&](const RequestNode* other) {
      return !other->has(RequestNode::stale) && same_asker(*other, request);
    });
    if (found == parked_.end()) return;
    refuse(**found, "another request superseded it");
  }
}

void Machine::resume(RequestNode& request) {
  request.set(RequestNode::ready);
  wake_later();
}

void Machine::refuse(RequestNode& request, std::string_view why) {
  if (std::erase(parked_, &request) == 0) return;
  const HookScope hook(*this);
  drop(request, why);
}

bool Machine::rejoin_parked() {
  const auto found = std::find_if(parked_.begin(), parked_.end(), [](const RequestNode* request) {
    if (request->has(RequestNode::stale)) return true;
    return request->has(RequestNode::ready) &&
           (request->has(RequestNode::orphan) || !request->asker || !request->asker->is_paused());
  });
  if (found == parked_.end()) return false;
  head_ = *found;
  head_->next = nullptr;
  head_->step = Step::queued;
  cursor_ = &head_->next;
  parked_.erase(found);
  return true;
}

// Answers.

void Machine::open_duty(RequestNode& request) {
  if (!wants_answer(request)) return;
  request.step = Step::open;
  request.type = request.incoming->returned_type();
  ++request.references;
  next_duty_ = &request;
}

void Machine::check_replacement(const RequestNode& duty, const State& replacement) {
  const TypeId given = replacement.returned_type();
  if (!wants_answer(duty) || !duty.type || !given || same_type(given, duty.type)) return;
  const std::string expected(plain_name(duty.type));
  guarded(&replacement, [&] {
    report(ErrorCode::wrong_answer, &replacement,
           std::string(replacement.state_name()) + " returns " + std::string(plain_name(given)) +
               ", but took the place of a state that owes " + expected +
               ", so that answer will be empty. Derive it from Returns<" + expected + ">.");
  });
}

void Machine::hand_over_answer(RequestNode& pop, State& state) {
  RequestNode* duty = state.record_.duty;
  BoxPtr& answer = pop.extras->answer;
  if (duty && duty->type && answer && same_type(duty->type, answer->type)) {
    duty->more().answer = std::move(answer);
  }
}

void Machine::owe_answer(RequestNode& request) {
  if (!wants_answer(request)) return retire(request);
  request.step = Step::answered;
  answers_.push_back(&request);
  wake_later();
}

bool Machine::listen(RequestNode& request, Callback<void(BoxPtr)> listener, bool even_if_paused) {
  if (request.has_listener()) {
    const State* asker = request.asker;
    report(ErrorCode::wrong_answer, asker,
           std::string(asker ? asker->state_name() : "The program") +
               " waits twice for one answer. Use one then or one co_await for each push.");
    return false;
  }
  // Nothing arrives at a state that has left, so a task of its own that waits is never resumed.
  if (request.has(RequestNode::stale | RequestNode::orphan)) return true;
  request.more().listener = std::move(listener);
  if (even_if_paused) request.set(RequestNode::even_if_paused);
  wake_later();
  return true;
}

bool Machine::deliver_answer() {
  const auto found = std::find_if(answers_.begin(), answers_.end(), [](const RequestNode* request) {
    if (!wants_answer(*request)) return true;
    return request->has_listener() && !request->has(RequestNode::postponed) &&
           (request->has(RequestNode::even_if_paused) || !request->asker ||
            !request->asker->is_paused());
  });
  if (found == answers_.end()) return false;
  RequestNode& request = **found;
  answers_.erase(found);
  const std::unique_ptr<RequestExtras> extras = std::move(request.extras);
  const State* opener = request.asker;
  retire(request);
  if (extras && extras->listener) {
    guarded(opener, [&] { extras->listener(std::move(extras->answer)); });
  }
  return true;
}

// With the queue empty: does one thing that waited for that, if there is any. Answers come first,
// since a request that rejoins may remove the state that one is for.
bool Machine::wake() {
  if (std::exchange(refresh_due_, false)) {
    refresh_all();
    return true;
  }
  if (answers_.empty() && parked_.empty()) status_ &= ~may_wake;
  return deliver_answer() || rejoin_parked();
}

}  // namespace entracte::detail
