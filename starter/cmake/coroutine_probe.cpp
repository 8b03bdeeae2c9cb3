// Prints the name of each form of co_await that this compiler builds wrongly, one on each line, and
// fails if there is any. Entracte's docs/flow.md describes them under the same names.
#include <coroutine>
#include <cstddef>
#include <cstdio>

#if defined(REFUSE_OLD_CLANG) && defined(__clang__) && __clang_major__ < 19
#error "Entracte is tested with Clang 19, and older ones may not build it"
#endif

namespace {

int alive = 0;
int made = 0;
alignas(std::max_align_t) char frame[4096];
bool frame_used = false;
bool handle_misses_frame = false;

struct Counted {
  Counted() {
    ++alive;
    ++made;
  }
  Counted(const Counted& /*other*/) { ++alive; }
  ~Counted() { --alive; }
};

struct Aggregate {
  Counted member;
};

/// Never waits, and gives false.
struct Ready : std::suspend_never {
  template <class... Args>
  explicit Ready(const Args&... /*args*/) {}
  bool await_resume() const { return false; }
};

struct Task {
  struct promise_type {
    static void* operator new(std::size_t /*size*/) {
      frame_used = true;
      return frame;
    }
    static void operator delete(void* /*frame*/) {}

    Task get_return_object() {
      const auto handle = std::coroutine_handle<promise_type>::from_promise(*this);
      if (frame_used && handle.address() != frame) handle_misses_frame = true;
      frame_used = false;
      return {};
    }
    // Nothing is ever resumed, so a wrong handle does no harm.
    std::suspend_never initial_suspend() const { return {}; }
    std::suspend_never final_suspend() const noexcept { return {}; }
    void return_void() const {}
    void unhandled_exception() const {}
  };
};

Task in_condition() {
  if (co_await Ready()) co_return;
}
// NOLINTNEXTLINE(bugprone-branch-clone)
Task with_choice(bool first) { co_await Ready(first ? Counted() : Counted()); }
void use(bool /*value*/) {}
Task after_and(bool first) { use(first && co_await Ready(Counted())); }
Task with_aggregate() { co_await Ready(Aggregate{.member = Counted()}); }
Task with_lambda(const Counted& counted) {
  co_await Ready([counted] {});
}

int faults = 0;

void note(const char* form, bool wrong) {
  if (wrong) {
    std::puts(form);
    ++faults;
  }
  alive = 0;
  made = 0;
}

}  // namespace

int main() {
  in_condition();
  note("condition", handle_misses_frame);

  with_choice(true);
  note("choice", alive != 0);

  after_and(false);
  note("short circuit", made != 0);

  with_aggregate();
  note("aggregate", alive != 0);

  with_lambda(Counted());
  note("capture", alive != 0);

  return faults == 0 ? 0 : 1;
}
