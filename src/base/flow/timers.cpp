#include <entracte/flow/timers.hpp>

#include "flow/jobs.hpp"

namespace entracte {
namespace {

using detail::Callback;
using detail::Jobs;

class Timer final : public detail::Job {
 public:
  Timer(Callback<void()> callback, std::optional<Duration> period)
      : callback_(std::move(callback)), period_(period) {}

  // The timer's future is settled first, in case the callback throws.
  void run() override {
    if (period_) {
      jobs().run_after(*this, *period_);
    } else {
      end();
    }
    callback_();
  }

 private:
  Callback<void()> callback_;
  std::optional<Duration> period_;
};

class Tween final : public detail::Job {
 public:
  Tween(Duration start, Duration duration, Callback<void(float)> apply, Easing easing)
      : start_(start), duration_(duration), apply_(std::move(apply)), easing_(easing) {}

  void run() override {
    const Duration elapsed = jobs().tick().time + jobs().tick().dt - start_;
    if (elapsed >= duration_) {
      jobs().set_now(start_ + duration_);
      end();
      return apply_(1.0f);
    }
    jobs().run_after(*this, Duration::zero());
    const auto fraction = static_cast<float>(static_cast<double>(elapsed.count()) /
                                             static_cast<double>(duration_.count()));
    apply_(easing_ ? easing_(fraction) : fraction);
  }

 private:
  Duration start_;
  Duration duration_;
  Callback<void(float)> apply_;
  Easing easing_;
};

Handle start_timer(State& state, Duration wait, Callback<void()> callback, bool repeats) {
  Jobs* jobs = Jobs::timed(state, "a timer");
  if (!jobs || !callback) return {};
  const auto timer =
      std::make_shared<Timer>(std::move(callback), repeats ? std::optional(wait) : std::nullopt);
  Handle handle = jobs->add(timer, Jobs::Kind::timed);
  jobs->run_after(*timer, wait);
  return handle;
}

}  // namespace

Handle after(State& state, AnyDuration wait, Callback<void()> callback) {
  return start_timer(state, wait, std::move(callback), false);
}

Handle every(State& state, AnyDuration period, Callback<void()> callback) {
  return start_timer(state, period, std::move(callback), true);
}

Handle tween(State& state, AnyDuration duration, Callback<void(float)> apply, Easing easing) {
  Jobs* jobs = Jobs::timed(state, "a tween");
  if (!jobs || !apply) return {};
  const Duration length = duration.count() > 0 ? Duration(duration) : Duration::zero();
  const auto job = std::make_shared<Tween>(jobs->now(), length, std::move(apply), easing);
  Handle handle = jobs->add(job, Jobs::Kind::timed);
  jobs->run_after(*job, Duration::zero());
  return handle;
}

std::size_t detail::job_count(const State& state) {
  const Jobs* jobs = find_attachment<Jobs>(state);
  return jobs ? jobs->timed_count() : 0;
}

}  // namespace entracte
