#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "core/answers.hpp"
#include "core/loop_detector.hpp"
#include "core/observers.hpp"
#include "core/request_queue.hpp"
#include "core/scopes.hpp"
#include "core/services.hpp"
#include "core/state_list.hpp"

// The calls that games make all the time have their many small steps inlined, but not the rare
// ones.
#if defined(__GNUC__)
#define ENTRACTE_INLINE_STEPS [[gnu::flatten]]
#define ENTRACTE_NOT_INLINED [[gnu::noinline]]
#define ENTRACTE_RARE [[gnu::noinline, gnu::cold]]
#else
#define ENTRACTE_INLINE_STEPS
#define ENTRACTE_NOT_INLINED
#define ENTRACTE_RARE
#endif

namespace entracte::detail {

/// What only some states need.
struct StateExtras {
  Services services;
  std::vector<Machine*> borrowers;  ///< The stacks that were given this state by reference.
};
StateExtras& extras_of(State& state);

/// Leaves out those that are added at the end meanwhile.
template <class Visit>
void each_attachment(const State& state, Visit visit) {
  const Attachment* const last = record_of(state).last_attachment;
  for (Attachment* one = record_of(state).first_attachment; one; one = one->attachment_link.next) {
    visit(*one);
    if (one == last) return;
  }
}
/// Destroys the state's attachments, and then its services.
void destroy_attachments(State& state);

/// Null unless a request is running a constructor on this thread.
const Construction* current_construction();

/// Everything behind a `Stack`. The numbers in the comments are the rules of docs/states.md.
class Machine {
 public:
  /// Which requests may be made just now. `none` is set on the outermost stack, and holds for all.
  enum class Allowed : std::uint8_t { any, only_quit, none };

  Machine(Stack& own_stack, StackOptions limits)
      : stack(own_stack), options(limits), loop(limits.max_chained_requests) {}
  ~Machine();

  static Machine& of(Stack& stack) { return *Origin(stack).machine; }
  bool ignores_requests() const { return outermost->allowed == Allowed::none; }
  bool holds(const State& state) const {
    const Record& record = record_of(state);
    return record.machine == this && record.phase >= Phase::entering &&
           record.phase <= Phase::active;
  }

  // requests.cpp: making requests.
  void submit(const Ticket& request, State* asker);

  // settle.cpp: working through the queue.
  void settle() {
    if (unsettled_) settle_now();
  }
  /// Notes that the next settling, of this stack and those around it, has something to do.
  void unsettle();

  // apply.cpp: applying one request.
  void find_leaving(const Ticket& request, std::vector<State*>& found) const;
  const State* opener_for(RequestKind kind, const State* asker) const;
  void set_paused(State& state, bool paused);
  ENTRACTE_RARE void end_lingering();
  ENTRACTE_RARE void remove_everything(std::string_view why);

  // drop.cpp: requests that are not applied.
  ENTRACTE_RARE void refuse(const Ticket& request, std::string_view why);
  ENTRACTE_RARE void discard(State& not_entered);

  // borrowed.cpp: states that their caller keeps.
  ENTRACTE_RARE void borrow(State& state);
  ENTRACTE_RARE void forget(State& destroyed);

  // dispatch.cpp: events, updates and draws.
  bool offer(const Event& event, bool broadcast);
  void offer_to_states(Event& event, bool broadcast);
  bool send(State& state, const Event& event, Delivery delivery);
  void post(BoxPtr event);
  void update(Duration dt);
  ENTRACTE_RARE void draw_now();
  void draw_states(float alpha);
  void draw_state(State& state, float alpha);

  // errors.cpp
  ENTRACTE_RARE void report(const Error& error);
  ENTRACTE_RARE void report(ErrorCode code, const State* state, std::string message);
  ENTRACTE_RARE void report_reentry(const char* call);

  Stack& stack;
  StackOptions options;
  StateList states;
  RequestQueue queue;
  Answers answers;
  LoopDetector loop;
  Observers observers;
  Services services;
  std::vector<State*> lingering;  ///< From the top down.
  std::vector<std::pair<TypeId, std::unique_ptr<Observer>>> extensions;
  std::shared_ptr<Callback<void(const Error&)>> error_handler;
  Callback<bool(const Event&)> post_filter;
  std::atomic<std::size_t> post_count{0};
  WorkToken work;

  State* owner = nullptr;     ///< Of a child stack.
  Machine* parent = nullptr;  ///< The owner's.
  Machine* outermost = this;
  std::size_t nesting = 0;
  std::vector<Stack*> children;

  int exit_code = 0;
  Allowed allowed = Allowed::any;
  bool in_hook = false;
  bool closing = false;
  bool suspended = false;        ///< A child stack whose owner is paused.
  bool pauses_outdated = false;  ///< Something other than a request has changed who should run.
  bool states_provide = false;   ///< If not, looking for a service skips the openers.

 private:
  /// What the request being applied does. `forget` mends it if a hook destroys a borrowed state.
  struct Change {
    std::vector<State*> leaving;  ///< From the bottom up.
    State* below = nullptr;       ///< What the new state will lie on, if it takes another's place.
    State* opener = nullptr;
    Ticket owed_answer;
  };

  // hooks.hpp
  template <Hook hook, class Input = std::nullptr_t>
  void call_hook(State& state, const Input& input = {});
  /// R13: what `body` throws is kept until the request is complete. False if it threw.
  template <class Body>
  bool guarded(const State* state, Body&& body) {
    return attempt(body, [&] { keep_exception(state); });
  }
  template <class... Params, class... Args>
  void tell_of_request(void (Observer::*call)(Params...), const Args&... args) {
    if (!observers.any(Topic::requests)) return;
    guarded(nullptr, [&] { observers.tell(Topic::requests, call, args...); });
  }

  // requests.cpp
  ENTRACTE_RARE void report_request_from_exit(RequestKind kind, const State* leaver);

  // settle.cpp
  ENTRACTE_INLINE_STEPS ENTRACTE_NOT_INLINED void settle_now();
  bool settle_step();
  bool deliver_answer();
  ENTRACTE_NOT_INLINED void settle_children();
  ENTRACTE_RARE void drop_all_but_quit();

  // admit.cpp
  bool admit(const Ticket& request);
  std::string_view reason_to_drop(const Ticket& request);
  ENTRACTE_RARE bool repeats_a_parked_one(const Ticket& request) const;
  ENTRACTE_RARE void supersede_parked(const Ticket& request);
  std::optional<ErrorCode> misuse_in(const Ticket& request) const;
  ENTRACTE_RARE void report_misuse(const Ticket& request, ErrorCode code);
  Interceptor::Decision ask_interceptors(const Ticket& request);

  // apply.cpp
  void apply(const Ticket& request);
  State* subject_of(const Ticket& request) const {
    return request->asker ? request->asker : states.top();
  }
  State* target_of(const Ticket& request) const;
  void plan(const Ticket& request);
  void remove_leaving(const State* asker, bool lingers);
  void exit(State& state);
  void take_off(State& state, bool by_own_request);
  void destroy(State& state);
  State* insert_incoming(const Ticket& request);
  void pause_and_resume(const State* entering);
  void enter(State& state, const Ticket& request);
  void undo_entry(State& state);
  ENTRACTE_NOT_INLINED void check_answer_type(const State& replacement, TypeId given);
  void check_invariants() const;

  // borrowed.cpp
  ENTRACTE_RARE bool can_borrow(const Ticket& request) const;
  void close_opened_by(const State& opener);

  // drop.cpp
  ENTRACTE_RARE void drop(const Ticket& request, std::string_view why);
  void drop_all(std::string_view why);
  void disown_requests(State& asker, bool by_own_request);
  ENTRACTE_RARE void disown(const std::vector<Ticket>& requests, State& asker, bool by_own_request);

  // dispatch.cpp
  template <class Body>
  void run_hooks(Body body);
  ENTRACTE_NOT_INLINED void broadcast_posted(std::size_t count);
  void update_state(State& state, Duration dt);

  // errors.cpp
  ENTRACTE_RARE void keep_exception(const State* state);
  const State* hooked_state() const;

  Change change_;
  bool unsettled_ = false;
  bool children_unsettled_ = false;
  /// On the outermost stack. Stacks that settle inside this one share its allowance of requests.
  Machine* first_settling_ = nullptr;
  int generation_ = 0;  ///< Of the requests that a discarded state's destructor makes.
  std::exception_ptr thrown_;
  std::vector<State*> borrowed_;
  const State* last_called_ = nullptr;  ///< Only compared, for errors: it may have gone.
  float last_alpha_ = 1.0f;
  int error_depth_ = 0;
  std::vector<Error> later_errors_;
  std::mutex posts_mutex_;
  std::deque<BoxPtr> posts_;
};

/// While this exists, a hook counts as running on the stack and on those around it.
class InHook {
 public:
  explicit InHook(Machine& machine) : first_(&machine), end_(first_) {
    for (; end_ && !end_->in_hook; end_ = end_->parent) end_->in_hook = true;
  }
  InHook(const InHook&) = delete;
  InHook& operator=(const InHook&) = delete;
  ~InHook() {
    for (Machine* one = first_; one != end_; one = one->parent) one->in_hook = false;
  }

 private:
  Machine* first_;
  Machine* end_;
};

}  // namespace entracte::detail
