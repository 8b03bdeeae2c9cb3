#pragma once

#include <algorithm>

#include "core/request_node.hpp"

namespace entracte::detail {

/// The pushes whose state has left, or never entered, and whose answer has yet to arrive (F1).
class Answers {
 public:
  /// True if it has a listener, or somebody besides the caller has a handle and may yet give it
  /// one.
  static bool is_awaited(const Ticket& request) {
    return request->kind == RequestKind::push && request->asker_is == RequestNode::Asker::present &&
           (request->listener || request->references > 1);
  }

  /// Ends the request if nobody awaits an answer.
  void owe(Ticket request) {
    if (!is_awaited(request)) return request->end();
    request->stage = RequestNode::Stage::owed_answer;
    owed_.push_back(std::move(request));
  }

  /// Takes out the first that can be delivered now, or that nobody awaits any more.
  Ticket take_due() {
    if (owed_.empty()) return {};
    const auto due = std::find_if(owed_.begin(), owed_.end(), [](const Ticket& push) {
      const bool opener_runs = !push->asker || !push->asker->is_paused();
      return !is_awaited(push) || (push->listener && !push->answer_postponed &&
                                   (opener_runs || push->answers_when_paused));
    });
    if (due == owed_.end()) return {};
    Ticket push = std::move(*due);
    owed_.erase(due);
    return push;
  }

  /// True if that changed anything.
  bool set_postponed(bool postponed) {
    if (!postponed && !any_postponed_) return false;
    any_postponed_ = postponed;
    for (const Ticket& push : owed_) push->answer_postponed = postponed;
    return true;
  }

  const std::vector<Ticket>& all() const { return owed_; }

  void clear() {
    for (const Ticket& push : std::exchange(owed_, {})) push->end();
  }

 private:
  std::vector<Ticket> owed_;
  bool any_postponed_ = false;
};

}  // namespace entracte::detail
