#include "flow/refill.hpp"

#include <entracte/flow/timers.hpp>

#include "flow/jobs.hpp"

namespace entracte::detail {
namespace {

constexpr Duration longest_wait_for_refill = std::chrono::seconds(10);

std::size_t count_all_jobs(const State& state) {
  const Jobs* jobs = find_attachment<Jobs>(state);
  return jobs ? jobs->size() : 0;
}

}  // namespace

void Refill::owner_entered() { jobs_on_entering_ = count_all_jobs(owner_); }

// Not sooner, since the owner may come back under other states and push when it resumes.
void Refill::owner_updated() {
  if (call_owed_ && !child_.running()) child_.quit();
}

void Refill::child_changed() {
  was_used_ = changed_ = true;
  call_owed_ = false;
  work_.reset();
}

void Refill::child_settled() {
  if (child_.running() || !std::exchange(changed_, false) || !on_empty_) return;
  // The callback may set another in its place.
  Callback<void()> callback = std::move(on_empty_);
  const Finally put_back([&] {
    if (!on_empty_) on_empty_ = std::move(callback);
  });
  WorkToken& current = current_work(owner_.stack());
  const Override<WorkToken> work(current, std::make_shared<char>());
  work_ = current;
  empty_since_ = inspect(owner_).time;
  callback();
}

bool Refill::holds_up_saves(Duration played_above) const {
  if (child_.size() > 0) return false;
  if (child_.running() || (changed_ && on_empty_)) return true;

  const Record& owner = inspect(owner_);
  if (call_owed_ || owner.time - empty_since_ >= longest_wait_for_refill - played_above) {
    return false;
  }
  if (was_used_) return !work_.expired();
  // The first state may come from a timer, or after a dialog that the owner opened on entering.
  return on_empty_ && (job_count(owner_) > 0 || (owner.covered && owner.index == 0));
}

std::size_t Refill::jobs_to_resume() const {
  const bool unfinished = !child_.running() && (call_owed_ || !work_.expired());
  return unfinished ? jobs_on_entering_ + 1 : 0;
}

void Refill::restore(std::size_t jobs_to_resume) {
  call_owed_ = count_all_jobs(owner_) < jobs_to_resume;
}

}  // namespace entracte::detail
