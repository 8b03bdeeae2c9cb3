#include "storage/saves/save_moments.hpp"

#include <algorithm>

#include <entracte/flow/child_stack.hpp>

#include "flow/load.hpp"
#include "flow/refill.hpp"

namespace entracte::detail {

bool SaveMoments::is_changing(const SavedTypes& types) const {
  for (const auto& [request, came_up] : waiting_) {
    if (!request.waiting_on()) continue;
    const State* incoming = request.incoming();
    if (incoming && find_attachment<StateLoad>(*incoming)) return true;
    if (came_up) continue;  // It waits for a guard, and until that answers the game is whole.
    const State* leaving = request.kind() == RequestKind::push ? nullptr : request.asker();
    if ((incoming && types.find(*incoming)) || (leaving && types.find(*leaving))) return true;
  }
  for (const State* state : states(stack_)) {
    if (!types.find(*state)) continue;
    for (const auto& [number, child] : child_stacks(*state)) {
      const SaveMoments* moments = find_extension<SaveMoments>(*child);
      if (moments && moments->is_changing(types)) return true;
    }
  }
  return false;
}

Interceptor::Decision SaveMoments::intercept(const Ticket& request) {
  const auto found = std::ranges::find(waiting_, request, &Waiting::request);
  if (found != waiting_.end()) found->came_up = true;
  return Decision::proceed;
}

void SaveMoments::on_made(const Ticket& request) {
  if (request.kind() != RequestKind::quit) waiting_.push_back({request});
}

void SaveMoments::on_request(const Ticket& request) {
  forget(request);
  if (request.kind() == RequestKind::push) return;
  if (const auto listener = listener_.lock()) listener->on_chance_to_save();
}

void SaveMoments::forget(const Ticket& request) {
  const auto found = std::ranges::find(waiting_, request, &Waiting::request);
  if (found != waiting_.end()) waiting_.erase(found);
}

void SaveMoments::before_hook(State& state, Hook hook) {
  if (hook != Hook::enter) return;
  if (const auto listener = listener_.lock()) listener->on_entering(state);
}

void SaveMoments::after_update(Duration /*dt*/) {
  if (!std::ranges::all_of(waiting_, &Waiting::came_up)) return;
  if (const auto listener = listener_.lock()) listener->on_chance_to_save();
}

void SaveMoments::on_removed(const State& state) {
  if (const auto listener = listener_.lock()) listener->on_removed(state);
}

const State* find_wait_for_refill(const SavedTypes& types, Stack& stack, Duration played_above) {
  for (const State* state = stack.top(); state; state = inspect(*state).below) {
    if (!types.find(*state)) continue;
    for (const auto& [number, child] : child_stacks(*state)) {
      if (refill_of(*state, number).holds_up_saves(played_above) ||
          find_wait_for_refill(types, *child, played_above)) {
        return state;
      }
    }
    const Record& record = inspect(*state);
    if (!record.layer.update_below) played_above = std::max(played_above, record.time);
  }
  return nullptr;
}

}  // namespace entracte::detail
