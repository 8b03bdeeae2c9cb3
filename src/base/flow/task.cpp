#include <functional>
#include <span>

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
    if (miscompiled_) report_miscompiled();
    rethrow();
  }

  /// At once, unless its state is paused.
  void wake() {
    State& state = jobs().state();
    if (state.is_paused()) return jobs().run_after(*this, Duration::zero());
    const auto work = continue_work();
    run_as_hook(state.stack(), [this] { run(); });
  }

  void adopt(TaskFrame frame, std::coroutine_handle<> caller) {
    if (frame.promise().strand) {
      abort_with(std::string(jobs().state().state_name()) +
                 " awaits a Task that has been started already. Await its Handle instead.");
    }
    // Neither it nor the tasks that await it go on.
    miscompiled_ = frame.promise().miscompiled;
    if (miscompiled_) return;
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
  void report_miscompiled() const {
    State& state = jobs().state();
    const std::string name(state.state_name());
    report(state.stack(),
           {ErrorCode::miscompiled_task, name,
            name + " cannot run the task at " + miscompiled_->file + ':' +
                std::to_string(miscompiled_->line) +
                ". GCC 12 miscompiles co_await in the condition of an if, while, do, for or "
                "switch. Await into a variable first, as in `auto answer = co_await ...;`, or "
                "build with Clang."});
  }

  Callback<Task()> make_;  ///< Outlives the frames, which refer to its captures.
  std::optional<Task> task_;
  std::coroutine_handle<> next_;
  std::coroutine_handle<> waiting_;
  Tick* wanted_tick_ = nullptr;
  Handle subscription_;
  std::exception_ptr thrown_;
  std::optional<TaskPromise::Miscompiled> miscompiled_;
};

namespace {

Strand& suspend_strand(TaskFrame frame) {
  Strand& strand = *frame.promise().strand;
  strand.wait(frame);
  return strand;
}

/// The memory of the frame that is being set up. Empty if the compiler has elided its allocation.
thread_local std::span<std::byte> new_frame;

/// In a task with no local variable, GCC 12 keeps the value of an awaited condition at the start of
/// the frame, where the handle should point. Resuming or destroying by that handle is undefined.
bool misses_start([[maybe_unused]] TaskFrame handle, [[maybe_unused]] std::span<std::byte> frame) {
#if defined(_MSC_VER)
  return false;  // Its ABI does not say where in the frame a handle points.
#else
  const std::less<const void*> before;
  return before(frame.data(), handle.address()) &&
         before(handle.address(), frame.data() + frame.size());
#endif
}

/// As `handle.destroy()`, which calls the second of the two functions that a handle points to, but
/// with the true start of the frame.
void destroy_miscompiled(TaskFrame handle) {
  using Function = void (*)(void*);
  static_cast<Function*>(handle.address())[1](handle.promise().miscompiled->frame_start);
}

}  // namespace

void* TaskPromise::operator new(std::size_t size) {
  new_frame = {static_cast<std::byte*>(::operator new(size)), size};
  return new_frame.data();
}

void TaskPromise::operator delete(void* frame) noexcept {
  // Copying a parameter has thrown, so there was no get_return_object.
  if (frame == new_frame.data()) new_frame = {};
  ::operator delete(frame);
}

Task TaskPromise::get_return_object(const char* file, int line) {
  const auto handle = TaskFrame::from_promise(*this);
  const std::span<std::byte> frame = std::exchange(new_frame, {});
  if (misses_start(handle, frame)) miscompiled = {frame.data(), file, line};
  return Task(handle);
}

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
  Handle handle = jobs->add(strand, Jobs::Kind::timed);
  strand->wake();
  return handle;
}

}  // namespace detail

Task::~Task() {
  if (!frame_) return;
  if (frame_.promise().miscompiled) {
    detail::destroy_miscompiled(frame_);
  } else {
    frame_.destroy();
  }
}

Handle start_task(State& state, Task task) {
  return detail::start_strand(state,
                              [held = std::move(task)]() mutable { return std::move(held); });
}

}  // namespace entracte
