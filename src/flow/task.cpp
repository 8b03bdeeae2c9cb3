#include <entracte/flow/subscribe.hpp>
#include <entracte/flow/task.hpp>

#include "flow/jobs.hpp"

namespace entracte {
namespace detail {

/// A started task, with the tasks that it awaits. Frames never resume each other: they name the
/// next one and return here, so a long run of subtasks needs no call depth, even unoptimised.
class Strand final : public Job {
 public:
  explicit Strand(Callback<Task()> make) : make_(std::move(make)) {}
  ~Strand() override { subscription_.cancel(); }

  void run() override {
    // It ends unless it has left word of where to go on.
    const Finally end_if_over([this] {
      if (!waiting_) end();
    });
    if (!task_) {
      task_.emplace(make_());
      if (task_->frame_ && !task_->frame_.done()) adopt(task_->frame_, nullptr);
    } else {
      next_ = std::exchange(waiting_, nullptr);
    }
    if (Tick* tick = std::exchange(wanted_tick_, nullptr)) {
      *tick = jobs().tick();
      jobs().set_now(tick->time + tick->dt);
    }
    while (next_ && !ended()) std::exchange(next_, nullptr).resume();
    rethrow();
  }

  /// At once, unless its state is paused.
  void wake() {
    State& state = jobs().state();
    if (state.is_paused()) return jobs().run_after(*this, Duration::zero());
    const Machine::HookScope hook(*inspect(state).machine);
    run();
  }

  void adopt(TaskFrame frame, std::coroutine_handle<> caller) {
    if (frame.promise().strand) {
      abort_with(std::string(jobs().state().state_name()) +
                 " awaits a Task that has been started already. Await its Handle instead.");
    }
    frame.promise().strand = this;
    frame.promise().caller = caller;
    next_ = frame;
  }

  void go_on_with(std::coroutine_handle<> frame) { next_ = frame; }
  void wait(TaskFrame frame) { waiting_ = frame; }
  void want_tick(Tick& tick) { wanted_tick_ = &tick; }
  Handle& subscription() { return subscription_; }

  void keep_exception() { thrown_ = std::current_exception(); }
  void rethrow() {
    if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  }

  static std::shared_ptr<Strand> lock(const std::weak_ptr<Job>& strand) {
    return std::static_pointer_cast<Strand>(Job::lock(strand));
  }

 private:
  Callback<Task()> make_;  ///< Outlives the frames, which refer to its captures.
  std::optional<Task> task_;
  std::coroutine_handle<> next_;
  std::coroutine_handle<> waiting_;
  Tick* wanted_tick_ = nullptr;
  Handle subscription_;
  std::exception_ptr thrown_;
};

namespace {

Strand& suspend_strand(TaskFrame frame) {
  Strand& strand = *frame.promise().strand;
  strand.wait(frame);
  return strand;
}

}  // namespace

void* TaskPromise::operator new(std::size_t size) { return ::operator new(size); }

void TaskPromise::operator delete(void* frame) noexcept { ::operator delete(frame); }

Task TaskPromise::get_return_object() { return Task(TaskFrame::from_promise(*this)); }

// NOLINTNEXTLINE(readability-make-member-function-const): the language asks for this form.
void TaskPromise::unhandled_exception() { strand->keep_exception(); }

void TaskPromise::Finish::await_suspend(TaskFrame frame) const noexcept {
  frame.promise().strand->go_on_with(frame.promise().caller);
}

void SubtaskAwaiter::await_suspend(TaskFrame caller) const {
  caller.promise().strand->adopt(task_, caller);
}

void SubtaskAwaiter::await_resume() const {
  if (!task_) return;
  if (Strand* strand = std::exchange(task_.promise().strand, nullptr)) strand->rethrow();
}

void wait_for_time(TaskFrame frame, Duration wait) {
  Strand& strand = suspend_strand(frame);
  strand.jobs().run_after(strand, wait);
}

void wait_for_tick(TaskFrame frame, Tick& tick) {
  frame.promise().strand->want_tick(tick);
  wait_for_time(frame, Duration::zero());
}

void wait_for_event(TaskFrame frame, Callback<bool(Event&)> take) {
  Strand& strand = suspend_strand(frame);
  strand.subscription() =
      subscribe_all(strand.jobs().state(),
                    [weak = strand.weak_from_this(), take = std::move(take)](Event& event) {
                      const auto task = Strand::lock(weak);
                      if (!task || !take(event)) return;
                      task->subscription().cancel();
                      task->wake();
                    });
}

bool wait_for_answer(TaskFrame frame, const RequestHandle& request, BoxPtr& answer) {
  const bool will_come = Ticket(request).listen(
      [weak = frame.promise().strand->weak_from_this(), &answer](BoxPtr got) {
        if (const auto task = Strand::lock(weak)) {
          answer = std::move(got);
          task->wake();
        }
      });
  if (will_come) suspend_strand(frame);
  return will_come;
}

bool wait_for_job(TaskFrame frame, const Handle& job) {
  const std::shared_ptr<Job> awaited = Job::lock(job);
  if (awaited) awaited->add_waiter(suspend_strand(frame).weak_from_this());
  return awaited != nullptr;
}

Handle start_strand(State& state, Callback<Task()> make) {
  Jobs* jobs = Jobs::timed(state, "a task");
  if (!jobs) return {};
  const auto strand = std::make_shared<Strand>(std::move(make));
  Handle handle = jobs->add(strand, true);
  strand->wake();
  return handle;
}

}  // namespace detail

Task::~Task() {
  if (frame_) frame_.destroy();
}

Handle start_task(State& state, Task task) {
  return detail::start_strand(state,
                              [held = std::move(task)]() mutable { return std::move(held); });
}

}  // namespace entracte
