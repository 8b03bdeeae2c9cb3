#pragma once

#include <coroutine>

#include <entracte/core/stack.hpp>
#include <entracte/flow/handle.hpp>

namespace entracte {

class Task;

namespace detail {

class Strand;

struct TaskPromise {
  struct Finish : std::suspend_always {
    void await_suspend(std::coroutine_handle<TaskPromise> frame) const noexcept;
  };

  static void* operator new(std::size_t size);
  static void operator delete(void* frame) noexcept;

  Task get_return_object(const char* file = __builtin_FILE(), int line = __builtin_LINE());
  std::suspend_always initial_suspend() const noexcept { return {}; }
  Finish final_suspend() const noexcept { return {}; }
  void return_void() const {}
  void unhandled_exception();

  Strand* strand = nullptr;  ///< The started task that this frame is part of.
  std::coroutine_handle<> caller;

  /// Set if the compiler has built the frame so that its handle misses its start.
  struct Miscompiled {
    void* frame_start;
    const char* file;
    int line;
  };
  std::optional<Miscompiled> miscompiled;
};
using TaskFrame = std::coroutine_handle<TaskPromise>;

Handle start_strand(State& state, Callback<Task()> make);
void wait_for_time(TaskFrame frame, Duration wait);
void wait_for_tick(TaskFrame frame, Tick& tick);
/// `take` says whether an event is the one awaited.
void wait_for_event(TaskFrame frame, Callback<bool(Event&)> take);
// These two give false if there is nothing to wait for.
bool wait_for_answer(TaskFrame frame, const RequestHandle& request, BoxPtr& answer);
bool wait_for_job(TaskFrame frame, const Handle& job);

// The awaiters have constructors because GCC 12 destroys an awaited aggregate twice.

class SubtaskAwaiter : public std::suspend_always {
 public:
  explicit SubtaskAwaiter(TaskFrame task) : task_(task) {}
  bool await_ready() const { return !task_ || task_.done(); }
  void await_suspend(TaskFrame caller) const;
  void await_resume() const;

 private:
  TaskFrame task_;
};

class DelayAwaiter : public std::suspend_always {
 public:
  explicit DelayAwaiter(Duration wait) : wait_(wait) {}
  void await_suspend(TaskFrame frame) const { wait_for_time(frame, wait_); }

 private:
  Duration wait_;
};

class TickAwaiter : public std::suspend_always {
 public:
  void await_suspend(TaskFrame frame) { wait_for_tick(frame, tick_); }
  Tick await_resume() const { return tick_; }

 private:
  Tick tick_{};
};

template <class E>
class EventAwaiter : public std::suspend_always {
 public:
  void await_suspend(TaskFrame frame) {
    wait_for_event(frame, [this](Event& event) {
      if (const E* value = event.get<E>()) event_.emplace(*value);
      return event_.has_value();
    });
  }
  E await_resume() { return std::move(*event_); }

 private:
  std::optional<E> event_;
};

template <class T>
class AnswerAwaiter : public std::suspend_always {
 public:
  explicit AnswerAwaiter(RequestHandle request) : request_(std::move(request)) {}
  bool await_suspend(TaskFrame frame) { return wait_for_answer(frame, request_, answer_); }
  auto await_resume() const { return unbox_answer<T>(answer_); }

 private:
  RequestHandle request_;
  BoxPtr answer_;
};

class JobAwaiter : public std::suspend_always {
 public:
  explicit JobAwaiter(Handle job) : job_(std::move(job)) {}
  bool await_suspend(TaskFrame frame) const { return wait_for_job(frame, job_); }

 private:
  Handle job_;
};

}  // namespace detail

/// A coroutine that runs on a state's clock. It does nothing until it is given to `start_task` or
/// awaited by another task. It can `co_await` a `delay`, `next_tick`, `next_event`, a `push`,
/// another `Task` and a `Handle`.
///
/// GCC 12 miscompiles some forms of `co_await`, which docs/flow.md lists. A task that it has made
/// unable to run is reported as `ErrorCode::miscompiled_task` when it starts.
class [[nodiscard]] Task {
 public:
  using promise_type = detail::TaskPromise;

  Task(Task&& other) noexcept : frame_(std::exchange(other.frame_, {})) {}
  Task& operator=(Task other) noexcept {
    std::swap(frame_, other.frame_);
    return *this;
  }
  ~Task();

  detail::SubtaskAwaiter operator co_await() const { return detail::SubtaskAwaiter(frame_); }

 private:
  friend detail::TaskPromise;
  friend class detail::Strand;
  explicit Task(detail::TaskFrame frame) : frame_(frame) {}

  detail::TaskFrame frame_;
};

/// Runs a task up to its first wait, at once or, if the state is paused, in its next update. The
/// task stops while the state is paused, and is destroyed after the state's `on_exit`.
Handle start_task(State& state, Task task);

/// As above, for a callable that returns a `Task`. The callable lives as long as the task, so a
/// lambda's captures are safe.
template <class F>
  requires std::is_invocable_r_v<Task, F&>
Handle start_task(State& state, F make) {
  return detail::start_strand(state, std::move(make));
}

/// Await this to wait on the clock of the task's state. Zero or less means its next update.
[[nodiscard]] inline detail::DelayAwaiter delay(AnyDuration wait) {
  return detail::DelayAwaiter(wait);
}

/// Await this for the `Tick` of the state's next update, just before its `on_update`.
[[nodiscard]] inline detail::TickAwaiter next_tick() { return {}; }

/// Await this for a copy of the next `E` that reaches the state.
template <class E>
[[nodiscard]] detail::EventAwaiter<E> next_event() {
  return {};
}

/// Awaiting a `push` gives what `then` would get.
template <class S>
auto operator co_await(const Request<S>& request) {
  static_assert(!std::is_void_v<S>, "entracte: only push has an answer to wait for");
  return detail::AnswerAwaiter<detail::Returned<S>>(request);
}

inline detail::JobAwaiter operator co_await(const Handle& job) { return detail::JobAwaiter(job); }

}  // namespace entracte
