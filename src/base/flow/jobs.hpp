#pragma once

#include <list>
#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/flow/handle.hpp>

#include "core/scopes.hpp"

namespace entracte::detail {

class Jobs;

/// Whatever a `Handle` stands for. Its state's `Jobs` owns it; everything else holds it weakly, or
/// strongly only while it runs, so it can be ended at any moment.
class Job : public std::enable_shared_from_this<Job> {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  /// Null if the job has ended.
  static std::shared_ptr<Job> lock(const std::weak_ptr<Job>& job);
  static std::shared_ptr<Job> lock(const Handle& handle) { return lock(handle.job_); }

  bool ended() const { return ended_; }
  /// Ends the job and wakes the tasks that await it. The caller must hold a reference.
  void end();
  void add_waiter(std::weak_ptr<Job> waiter) { waiters_.push_back(std::move(waiter)); }
  Jobs& jobs() const { return *jobs_; }

  /// Until the result is destroyed, what begins belongs to the work that began this job.
  [[nodiscard]] Override<WorkToken> continue_work() const;

  /// Its time has come.
  virtual void run() {}

 private:
  friend class Jobs;
  Jobs* jobs_ = nullptr;
  std::list<std::shared_ptr<Job>>::iterator place_;
  std::uint64_t order_ = 0;
  bool ended_ = false;
  bool timed_ = false;
  WorkToken work_;
  std::vector<std::weak_ptr<Job>> waiters_;
};

/// A state's jobs, and the clock that runs the timed ones.
class Jobs final : public Attachment {
 public:
  explicit Jobs(State& state) : state_(state) {}
  ~Jobs() override;

  /// Null for a state that has left, on which nothing starts any more.
  static Jobs* of(State& state);
  /// As `of`, but aborts in a constructor, where `what` ("a timer") cannot start.
  static Jobs* timed(State& state, std::string_view what);

  enum class Kind : std::uint8_t { timed, subscription, guard };
  Handle add(const std::shared_ptr<Job>& job, Kind kind);
  State& state() const { return state_; }
  std::size_t size() const { return jobs_.size(); }
  std::size_t timed_count() const { return timed_count_; }

  /// What a wait counts from: inside a timed job, when that was due; otherwise the state's clock.
  Duration now() const { return tick_ ? now_ : inspect(state_).time; }
  void set_now(Duration now) { now_ = now; }
  /// Only inside a timed job.
  const Tick& tick() const { return *tick_; }

  /// Zero or less means the next update.
  void run_after(Job& job, Duration wait);
  /// In this update if its timed jobs are running, otherwise in the next.
  void run_soon(Job& job);

  void on_tick(const Tick& tick) override;

 private:
  friend class Job;
  struct Appointment {
    Duration due;
    std::uint64_t order;
    std::weak_ptr<Job> job;
  };
  static bool later(const Appointment& a, const Appointment& b);
  void schedule(Appointment appointment);

  State& state_;
  std::list<std::shared_ptr<Job>> jobs_;
  std::size_t timed_count_ = 0;
  std::uint64_t next_order_ = 0;
  std::vector<Appointment> heap_;  ///< Soonest first, so an idle tick looks at one entry.
  std::vector<Appointment> next_update_;
  const Tick* tick_ = nullptr;
  Duration now_{};
};

/// Some of a state's jobs, in order of creation. It may grow while it is being visited.
template <class T>
class JobList {
 public:
  void add(const std::shared_ptr<T>& job) {
    if (visits_ == 0 && jobs_.size() == jobs_.capacity()) sweep();
    jobs_.push_back(job);
  }

  /// Stops when `visit` returns false. Jobs added meanwhile are left out.
  template <class Visit>
  void each(Visit visit) {
    if (visits_ == 0) sweep();
    const Override nested(visits_, visits_ + 1);
    for (std::size_t i = 0, count = jobs_.size(); i < count; ++i) {
      const std::shared_ptr<T> job = jobs_[i].lock();
      if (job && !job->ended() && !visit(job)) return;
    }
  }

 private:
  void sweep() {
    std::erase_if(jobs_, [](const std::weak_ptr<T>& job) { return job.expired(); });
  }

  std::vector<std::weak_ptr<T>> jobs_;
  int visits_ = 0;
};

}  // namespace entracte::detail
