#pragma once

#include <memory>

namespace entracte {
namespace detail {
class Job;
}

/// A timer, task, tween, subscription or guard. Dropping the handle does not stop it: it ends with
/// its state. The handle is safe to use after that. A task can `co_await` it, to wait for its end.
class Handle {
 public:
  Handle() = default;
  explicit Handle(std::weak_ptr<detail::Job> job) : job_(std::move(job)) {}

  /// Stops it. That is safe from inside its own callback.
  void cancel() const;

  /// True until it has finished, been cancelled, or its state has left.
  bool active() const;

 private:
  friend class detail::Job;
  std::weak_ptr<detail::Job> job_;
};

}  // namespace entracte
