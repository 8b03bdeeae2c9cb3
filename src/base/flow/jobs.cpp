#include "flow/jobs.hpp"

#include <algorithm>

namespace entracte {

void Handle::cancel() const {
  if (const auto job = detail::Job::lock(*this)) job->end();
}

bool Handle::active() const { return detail::Job::lock(*this) != nullptr; }

namespace detail {

std::shared_ptr<Job> Job::lock(const std::weak_ptr<Job>& job) {
  std::shared_ptr<Job> locked = job.lock();
  return locked && !locked->ended_ ? locked : nullptr;
}

void Job::end() {
  if (std::exchange(ended_, true)) return;
  if (timed_) --jobs_->timed_count_;
  jobs_->jobs_.erase(place_);
  for (const std::weak_ptr<Job>& waiter : waiters_) {
    if (const auto task = lock(waiter)) task->jobs().run_soon(*task);
  }
}

Override<WorkToken> Job::continue_work() const {
  return {current_work(jobs_->state().stack()), work_};
}

Jobs::~Jobs() {
  while (!jobs_.empty()) {
    const std::shared_ptr<Job> newest = jobs_.back();
    newest->end();
  }
}

Jobs* Jobs::of(State& state) {
  const Phase phase = inspect(state).phase;
  return phase == Phase::exiting || phase == Phase::gone ? nullptr : &attachment<Jobs>(state);
}

Jobs* Jobs::timed(State& state, std::string_view what) {
  if (inspect(state).phase == Phase::made) abort_from_constructor(&state, what);
  return of(state);
}

Handle Jobs::add(const std::shared_ptr<Job>& job, Kind kind) {
  job->jobs_ = this;
  job->order_ = next_order_++;
  job->timed_ = kind == Kind::timed;
  if (kind != Kind::guard && inspect(state_).machine) job->work_ = current_work(state_.stack());
  job->place_ = jobs_.insert(jobs_.end(), job);
  if (job->timed_) ++timed_count_;
  return Handle(job);
}

bool Jobs::later(const Appointment& a, const Appointment& b) {
  return a.due != b.due ? a.due > b.due : a.order > b.order;
}

void Jobs::schedule(Appointment appointment) {
  // A job has one appointment at most, so the rest are those of cancelled jobs.
  if (heap_.size() > 2 * timed_count_ + 16) {
    std::erase_if(heap_, [](const Appointment& old) { return old.job.expired(); });
    std::make_heap(heap_.begin(), heap_.end(), later);
  }
  heap_.push_back(std::move(appointment));
  std::push_heap(heap_.begin(), heap_.end(), later);
}

void Jobs::run_after(Job& job, Duration wait) {
  if (wait > Duration::zero()) return schedule({now() + wait, job.order_, job.weak_from_this()});
  const Duration clock = tick_ ? tick_->time + tick_->dt : now();
  next_update_.push_back({clock, job.order_, job.weak_from_this()});
}

void Jobs::run_soon(Job& job) {
  if (!tick_) return run_after(job, Duration::zero());
  schedule({now_, job.order_, job.weak_from_this()});
}

void Jobs::on_tick(const Tick& tick) {
  const Duration end = tick.time + tick.dt;
  for (Appointment& appointment : next_update_) {
    appointment.due = std::min(appointment.due, end);
    schedule(std::move(appointment));
  }
  next_update_.clear();

  const Override<const Tick*> running(tick_, &tick);
  while (!heap_.empty() && heap_.front().due <= end) {
    std::pop_heap(heap_.begin(), heap_.end(), later);
    now_ = heap_.back().due;
    const std::shared_ptr<Job> job = Job::lock(heap_.back().job);
    heap_.pop_back();
    if (!job) continue;
    const auto work = job->continue_work();
    job->run();
  }
}

}  // namespace detail
}  // namespace entracte
