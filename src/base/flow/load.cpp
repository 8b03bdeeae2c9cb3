#include "flow/load.hpp"

#include <algorithm>
#include <chrono>

#include "core/scopes.hpp"
#include "os/threads.hpp"

namespace entracte {
namespace detail {
namespace {

constexpr std::chrono::milliseconds work_per_frame{10};

}  // namespace

void Load::add(Callback<void(LoadProgress&)> work, Callback<void()> finish) {
  steps_.push_back({std::move(work), std::move(finish)});
}

void Load::start(bool here) {
  reset();
  if (here || !os::has_threads) return work();
  attempt([this] { thread_ = std::thread([this] { work(); }); }, [this] { work(); });
}

void Load::start_in_slices() {
  reset();
  sliced_ = true;
}

void Load::reset() {
  status_ = Status::working;
  failure_.reset();
  progress_ = 0.0f;
  step_ = 0;
  done_ = false;
  cancelled_ = false;
  sliced_ = false;
}

void Load::work() {
  while (work_one_step()) continue;
}

void Load::work_a_slice() {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + work_per_frame;
  while (work_one_step() && Clock::now() < end) continue;
}

bool Load::work_one_step() {
  LoadProgress progress(*this);
  const auto has_more = [&] { return step_ < steps_.size() && !failure_ && !progress.cancelled(); };
  if (has_more()) {
    attempt(
        [&] {
          if (steps_[step_].work) steps_[step_].work(progress);
          progress.report(1.0f);
        },
        [&] { failure_ = describe_exception(); });
    ++step_;
  }
  if (has_more()) return true;
  done_.store(true, std::memory_order_release);
  return false;
}

void Load::cancel() {
  cancelled_.store(true, std::memory_order_relaxed);
  if (sliced_) done_ = true;
}

void Load::finish(Stack& stack, const State* opener) {
  if (thread_.joinable()) thread_.join();
  if (sliced_) work();
  for (const Step& step : steps_) {
    if (failure_ || !step.finish) continue;
    attempt([&] { construct_for(stack, step.finish, opener); },
            [&] { failure_ = describe_exception(); });
  }
  status_ = failure_ ? Status::failed : Status::complete;
}

void Load::stop() {
  cancel();
  if (thread_.joinable()) thread_.join();
  if (status_ != Status::complete) status_ = Status::idle;
}

float Load::progress() const {
  return status_ == Status::idle ? 0.0f : progress_.load(std::memory_order_relaxed);
}

}  // namespace detail

void LoadProgress::report(float fraction) {
  const float part = fraction > 0.0f ? std::min(fraction, 1.0f) : 0.0f;
  const float whole =
      (static_cast<float>(load_.step_) + part) / static_cast<float>(load_.steps_.size());
  if (!load_.failure_) load_.progress_.store(whole, std::memory_order_relaxed);
}

bool LoadProgress::cancelled() const { return load_.cancelled_.load(std::memory_order_relaxed); }

void LoadProgress::fail(std::string why) { load_.failure_ = std::move(why); }

float LoadStatus::progress() const {
  const auto load = load_.lock();
  return load ? load->progress() : 1.0f;
}

std::optional<std::string> LoadStatus::failure() const {
  const auto load = load_.lock();
  if (!load || load->status() != detail::Load::Status::failed) return std::nullopt;
  return load->failure();
}

// Back to idle, from where the next update starts it.
void LoadStatus::retry() const {
  if (const auto load = load_.lock(); load && failure()) load->stop();
}

void load(State& state, detail::Callback<void(LoadProgress&)> work,
          detail::Callback<void()> finish) {
  const detail::Record& record = detail::inspect(state);
  const bool is_free = record.phase == detail::Phase::gone ||
                       (record.phase == detail::Phase::made && !record.machine);
  if (!is_free) {
    detail::abort_with(std::string(state.state_name()) +
                       " called load after it was requested. Call it from the constructor.");
  }
  detail::attachment<detail::StateLoad>(state).load->add(std::move(work), std::move(finish));
}

}  // namespace entracte
