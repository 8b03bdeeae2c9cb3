#include "flow/load.hpp"

#include <algorithm>
#include <chrono>

#include "core/scopes.hpp"
#include "os/threads.hpp"

namespace entracte {
namespace detail {
namespace {

constexpr std::chrono::milliseconds work_per_frame{10};

StateLoad& declare_load(State& state, const char* call) {
  const Record& record = inspect(state);
  const bool is_free =
      record.phase == Phase::gone || (record.phase == Phase::made && !record.machine);
  if (!is_free) {
    abort_with(std::string(state.state_name()) + " called " + call +
               " after it was requested. Call it from the constructor.");
  }
  return attachment<StateLoad>(state);
}

}  // namespace

void Load::add(Callback<void(LoadProgress&)> work, Callback<void()> finish) {
  steps_.push_back({std::move(work), std::move(finish)});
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

void Load::start(Stack& stack) {
  reset();
  if (auto* gate = stack.try_use<LoadGate>()) {
    number_ = gate->begin_load();
    sliced_ = gate->loads_block();
    if (sliced_) last_frame_ = gate->frames_drawn();
  }
  if (sliced_) return;
  if (!os::has_threads) return work();
  attempt([this] { thread_ = std::thread([this] { work(); }); }, [this] { work(); });
}

void Load::offer_slice(Stack& stack, bool may_stop) {
  if (!sliced_ || status_ != Status::working) return;
  const std::uint64_t frame = stack.use<LoadGate>().frames_drawn();
  if (std::exchange(last_frame_, frame) == frame || !may_stop) return;
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + work_per_frame;
  while (work_one_step() && Clock::now() < end) continue;
}

void Load::run_here(Stack& stack, const State* opener) {
  reset();
  work();
  finish(stack, opener);
}

bool Load::is_admitted(Stack& stack) const {
  const bool done = done_.load(std::memory_order_acquire);
  auto* gate = stack.try_use<LoadGate>();
  if (!gate) return done;
  return cancelled_ ? gate->admit_cancelled(number_, done) : gate->admit_load(number_, done);
}

void Load::cancel() {
  cancelled_.store(true, std::memory_order_relaxed);
  if (sliced_) done_ = true;
}

void Load::work() {
  while (work_one_step()) continue;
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
  if (status_ == Status::complete) return 1.0f;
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

bool LoadStatus::awaits_press() const {
  const auto load = load_.lock();
  return load && load->needs_press && load->status() == detail::Load::Status::complete;
}

void LoadStatus::proceed() const {
  if (awaits_press()) load_.lock()->needs_press = false;
}

bool LoadStatus::can_go_back() const {
  const auto load = load_.lock();
  return !load || load->can_go_back;
}

void load(State& state, detail::Callback<void(LoadProgress&)> work,
          detail::Callback<void()> finish) {
  detail::declare_load(state, "load").load->add(std::move(work), std::move(finish));
}

void wait_for_press(State& state) {
  detail::declare_load(state, "wait_for_press").waits_for_press = true;
}

void load_alone(State& state) { detail::declare_load(state, "load_alone").alone = true; }

}  // namespace entracte
