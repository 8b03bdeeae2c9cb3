#pragma once

#include <deque>
#include <mutex>

#include "core/compiler.hpp"
#include "core/request_node.hpp"
#include "core/state_pool.hpp"

namespace entracte::detail {

/// Null unless a request is running a constructor on this thread.
const Construction* current_construction();

/// The opener that a request's new state will have.
const State* opener_to_be(RequestKind kind, const State* asker, const Machine& machine);

/// Aborts: `what` ("a timer") cannot be started by a state that is not on a stack yet.
[[noreturn]] void abort_from_constructor(const State* state, std::string_view what);

/// Everything behind a `Stack`. The states form a list through their records, bottom to top.
class Machine : public Pulse {
 public:
  Machine(Stack& stack, StackOptions options);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine();

  static Machine& of(Stack& stack) { return *Origin(stack).machine; }
  static Record& record(State& state) { return state.record_; }
  static const Record& record(const State& state) { return state.record_; }
  static StateExtras& extras(State& state);
  static bool is_on_stack(const State& state) {
    return state.record_.phase >= Phase::entering && state.record_.phase <= Phase::active;
  }

  static bool is_waiting_to_enter(const State& state) {
    const Record& record = state.record_;
    return record.phase == Phase::made ||
           (record.phase == Phase::gone && record.extras && !record.extras->borrowers.empty());
  }

  Stack& stack() const { return stack_; }
  State* top() const { return top_; }
  std::size_t size() const { return size_; }
  int exit_code() const { return exit_code_; }
  bool running() const { return top_ || head_ || !parked_.empty(); }
  bool has_queued_requests() const { return head_ != nullptr; }
  bool in_hook() const { return status_ & busy; }
  /// The lowest state that all those above it let through.
  State* lowest(bool Layer::* lets_through) const {
    State* state = top_;
    while (state && state->record_.layer.*lets_through && state->record_.below) {
      state = state->record_.below;
    }
    return state;
  }
  State* lowest_of_all() const {
    State* state = top_;
    while (state && state->record_.below) state = state->record_.below;
    return state;
  }
  /// The stack as "[Play, Pause]".
  std::string describe() const;

  /// Marks user code that runs as a hook, whether or not another is running.
  class HookScope {
   public:
    explicit HookScope(Machine& machine) : machine_(machine), nested_(machine.in_hook()) {
      machine.status_ |= busy;
    }
    HookScope(const HookScope&) = delete;
    HookScope& operator=(const HookScope&) = delete;
    ~HookScope() {
      if (!nested_) machine_.status_ &= ~busy;
    }

   private:
    Machine& machine_;
    bool nested_;
  };

  // requests.cpp: making requests.
  StatePool pool;
  RequestNode* submit(State* asker, RequestKind kind, State* incoming, bool from_constructor);
  RequestNode* submit_with_care(State* asker, RequestKind kind, State* incoming);
  void fail(State& state, const std::string& why);

  // settle.cpp: applying them.
  void settle();
  std::vector<State*> leaving(const RequestNode& request);
  void end_lingering();
  void release_held(State& state);
  const std::vector<State*>& lingering() const { return lingering_; }
  /// For a child stack: pauses or resumes all of its states with its owner.
  void suspend(bool suspended);
  /// Removes everything, for the stack's destructor.
  void close();

  // waiting.cpp: answers, parked and dropped requests.
  bool listen(RequestNode& request, Callback<void(BoxPtr)> listener, bool even_if_paused);
  void resume(RequestNode& request);
  void refuse(RequestNode& request, std::string_view why);
  /// Destroys a state that never entered.
  void discard(State& state);

  // lifetime.cpp: states that the caller keeps.
  void keep_visitor(State& state);
  static void forget(State& state);
  static void stop_visiting(State& state);
  static void destroy_attachments(State& state);

  // dispatch.cpp: events, updates and draws.
  template <bool Broadcast>
  bool dispatch(Event& event);
  /// Gives one state an event, as a hook. True if it consumed it.
  bool send(State& state, Event& event);
  void update(Duration dt);
  void draw(float alpha);
  void draw_now();
  /// Runs draw hooks for a picture that is not a frame. The requests that they make are dropped.
  template <class Body>
  void as_snapshot(Body body) {
    const BanScope ban(*this, snapshot);
    body();
  }
  bool in_snapshot() const { return (status_ & snapshot); }
  void draw_states(float alpha);
  void draw_state(State& state, float alpha);
  void post(BoxPtr event);
  Callback<bool(const Event&)> post_filter;

  // errors.cpp
  void report(const Error& error);
  void report(ErrorCode code, const State* state, std::string message);
  std::shared_ptr<Callback<void(const Error&)>> error_handler;

  // extension.cpp
  void add_observer(Observer& observer);
  void add_interceptor(Interceptor& interceptor);
  void remove_observer(Observer& observer);
  template <class... Params, class... Args>
  void notify(void (Observer::*call)(Params...), Args&&... args) {
    // By index: an observer may add or remove observers.
    for (std::size_t i = 0; i < observers_.size(); ++i) {  // NOLINT(modernize-loop-convert)
      if (observers_[i]) (observers_[i]->*call)(args...);
    }
  }
  struct Extension {
    TypeId type;
    std::unique_ptr<Observer> object;
  };
  std::vector<Extension> extensions;

  // services.cpp
  Services services;
  Machine* parent = nullptr;  ///< Where missing services are looked for.
  State* owner = nullptr;     ///< Of a child stack.
  bool states_provide = false;

 private:
  /// Sets which requests are banned (`exiting`, `snapshot` or none) until the scope ends.
  class BanScope {
   public:
    BanScope(Machine& machine, unsigned ban) : machine_(machine), before_(machine.status_ & bans) {
      set(ban);
    }
    BanScope(const BanScope&) = delete;
    BanScope& operator=(const BanScope&) = delete;
    ~BanScope() { set(before_); }

   private:
    void set(unsigned ban) { machine_.status_ = (machine_.status_ & ~bans) | ban; }
    Machine& machine_;
    unsigned before_;
  };
  static constexpr unsigned bans = exiting | snapshot;

  /// Runs a hook during settling. What it throws is kept until the request is complete.
  template <class Body>
  ENTRACTE_INLINE bool guarded(const State* state, Body&& body) {
    return attempt(body, [this, state]() ENTRACTE_INLINE_LAMBDA { keep_exception(state); });
  }

  /// Runs hooks outside settling, then applies the requests that they made.
  template <class Body>
  ENTRACTE_INLINE void as_hooks(Body&& body) {
    {
      status_ |= busy;
      const Finally idle([this] { status_ &= ~busy; });
      body();
    }
    if (status_ & unsettled) apply_queue();
  }

  /// Those that are added meanwhile are left for the next time.
  template <class Visit>
  static void each_attachment(State& state, Visit visit) {
    const StateExtras* extras = state.record_.extras;
    const std::size_t count = extras ? extras->attachments.size() : 0;
    for (std::size_t i = 0; i < count; ++i) visit(*extras->attachments[i].object);
  }

  template <bool IsTop = false>
  ENTRACTE_INLINE void unlink(State& state) {
    State* const above = IsTop ? nullptr : state.record_.above;
    State* const below = state.record_.below;
    (above ? above->record_.below : top_) = below;
    if (below) below->record_.above = above;
    --size_;
  }

  ENTRACTE_INLINE void destroy(State& state) {
    const Storage storage = state.record_.storage;
    if (storage > heap_storage) [[likely]] {
      void* memory = state.record_.memory;
      state.~State();
      pool.give_back(memory, storage);
    } else if (storage == heap_storage) {
      delete &state;
    } else {
      keep_visitor(state);
    }
  }

  /// The node starts with two references: the queue's and the caller's.
  /// There must be a spare one.
  ENTRACTE_INLINE RequestNode* enqueue(State* asker, RequestKind kind, State* incoming) {
    RequestNode* request = std::exchange(spare_nodes_, spare_nodes_->next);
    request->references = 2;
    request->start_as(kind);
    request->asker = asker;
    request->incoming = incoming;
    if (asker) ++asker->record_.asked;
    request->next = *cursor_;
    *cursor_ = request;
    cursor_ = &request->next;
    ++chained_;
    status_ |= unsettled;
    return request;
  }

  /// Has the next settling look for work outside the queue. So `unsettled` alone means a request.
  void wake_later() { status_ |= may_wake | unsettled; }

  void reserve_node() {
    if (spare_nodes_) return;
    spare_nodes_ = new RequestNode{};
    spare_nodes_->machine = this;
  }

  // admission.cpp
  bool admit(RequestNode& request);
  bool is_valid(RequestNode& request);
  bool can_borrow(const RequestNode& request);
  Interceptor::Decision consult(RequestNode& request);

  // settle.cpp
  void apply_queue();
  void apply_rest();
  bool is_solo_request(const RequestNode* request) const;
  template <RequestKind Kind>
  void settle_solo(RequestNode& request);
  void note_solo();
  template <bool Solo>
  void apply(RequestNode& request, RequestKind kind);
  void apply_quit(RequestNode& request);
  template <bool Solo>
  void finish(RequestNode& request);
  State* subject_of(const RequestNode& request) const {
    return request.asker ? request.asker : top_;
  }
  State* target_of(const RequestNode& request) const;
  void mark_leaving(const RequestNode& request);
  void mark_all();
  void remove_marked(const State* asker, bool lingers);
  template <bool Solo>
  void remove(State& state, bool by_own_request, bool lingers);
  template <bool Solo>
  void take_off(State& state, bool by_own_request);
  void exit(State& state);
  void dispose(State& state);
  template <bool Solo>
  void link_above(State* below, State& state);
  template <bool Solo>
  void enter(RequestNode& request, State* below, bool replaces);
  void abort_entry(State& state);
  void refresh(const State* entering);
  void refresh_all();
  void uncover(State& state);
  template <bool Paused>
  void set_paused(State& state);

  // decorated.cpp
  void call_decorated(State& state, Hook hook);
  void notify_removed(const State& state);
  void prepare_entry(RequestNode& request, State& state);
  bool enter_decorated(RequestNode& request, State& state);
  void announce_entry(State& state);
  void event_decorated(State& state, Event& event, bool broadcast);
  void update_decorated(State& state, const Tick& tick);
  void draw_decorated(State& state, const Frame& frame);

  // waiting.cpp
  void retire(RequestNode& request);
  void finish_with_care(RequestNode& request);
  void drop(RequestNode& request, std::string_view why);
  void discard_requests(std::string_view why);
  static void note_asker(RequestNode& request, const State& asker);
  void disown_requests(State& state, bool by_own_request);
  void park(RequestNode& request);
  bool repeats_parked(const RequestNode& request) const;
  void supersede_parked(const RequestNode& request);
  bool rejoin_parked();
  void open_duty(RequestNode& request);
  void check_replacement(const RequestNode& duty, const State& replacement);
  static void hand_over_answer(RequestNode& pop, State& state);
  void owe_answer(RequestNode& request);
  bool deliver_answer();
  bool wake();

  // loops.cpp
  void keep_exception(const State* state);
  void interrupt();
  void break_loop();
  void end_troubled_settling();

  // lifetime.cpp
  static void take_borrowed(RequestNode& request);
  void abandon(State& state);

  // dispatch.cpp
  bool prepare(const char* call);
  template <bool Broadcast>
  void offer(Event& event);
  template <bool Broadcast>
  bool dispatch_with_care(Event& event);
  void broadcast_posted(unsigned count);
  void update_state(State& state, Duration dt);
  void update_states(Duration dt);
  void update_with_care(Duration dt);
  void draw_one(State& state, float alpha);
  void draw_visible(float alpha);
  void draw_watched(float alpha);

  // errors.cpp
  const State* state_in_hook() const;
  void report_reentry(const char* call);

  std::size_t size_ = 0;

  RequestNode* head_ = nullptr;
  RequestNode** cursor_ = &head_;  ///< Where requests join: the end, or the front while settling.
  RequestNode* spare_nodes_ = nullptr;
  std::size_t chained_ = 0;     ///< Requests made since this settling began.
  std::size_t loop_watch_ = 0;  ///< Past this many, settling starts to look for a loop.

  bool refresh_due_ = false;
  bool suspended_ = false;
  bool closing_ = false;
  int exit_code_ = 0;

  // The request being applied. These are members so that `abandon` can mend them.
  RequestNode* consulted_ = nullptr;
  std::size_t marked_ = 0;
  State* walk_ = nullptr;
  State* next_opener_ = nullptr;
  RequestNode* next_duty_ = nullptr;

  Stack& stack_;
  StackOptions options_;

  std::exception_ptr thrown_;
  std::vector<RequestNode*> parked_;
  std::vector<RequestNode*> answers_;
  std::vector<State*> lingering_;  ///< From the top down.
  State* visitors_ = nullptr;      ///< Borrowed states that have left, linked by their records.
  std::vector<Observer*> observers_;
  std::vector<Interceptor*> interceptors_;
  float last_alpha_ = 1.0f;
  /// For errors: the state last given a hook while the stack was not solo. It may have gone.
  const State* last_called_ = nullptr;

  int loops_ = 0;  ///< 1 while a settling looks for a loop, and one more for each that it finds.
  std::vector<std::string> loop_names_;
  int generation_ = 0;  ///< Of the requests that a discarded state's destructor makes.
  int error_depth_ = 0;
  std::vector<Error> later_errors_;

  std::mutex posts_mutex_;
  std::deque<BoxPtr> posts_;
};

inline bool is_hud(Layer flags) {
  return flags.update_below && flags.draw_below && flags.input_below;
}

/// One line on stderr.
void print_error(std::string_view message);

/// "push", "change_all" and so on.
std::string_view request_name(RequestKind kind);

}  // namespace entracte::detail
