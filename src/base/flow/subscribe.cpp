#include <entracte/flow/subscribe.hpp>

#include "flow/jobs.hpp"

namespace entracte::detail {
namespace {

struct Subscription final : Job {
  Callback<void(Event&)> callback;
};

class Subscriptions final : public Attachment {
 public:
  explicit Subscriptions(State& /*state*/) {}

  void add(const std::shared_ptr<Subscription>& subscription) { list_.add(subscription); }

  void on_event(Event& event, bool broadcast) override {
    list_.each([&](const std::shared_ptr<Subscription>& subscription) {
      const auto work = subscription->continue_work();
      subscription->callback(event);
      return broadcast || !event.consumed();
    });
  }

 private:
  JobList<Subscription> list_;
};

}  // namespace

Handle subscribe_all(State& state, Callback<void(Event&)> callback) {
  Jobs* jobs = Jobs::of(state);
  if (!jobs) return {};
  const auto subscription = std::make_shared<Subscription>();
  subscription->callback = std::move(callback);
  attachment<Subscriptions>(state).add(subscription);
  return jobs->add(subscription, Jobs::Kind::subscription);
}

}  // namespace entracte::detail
