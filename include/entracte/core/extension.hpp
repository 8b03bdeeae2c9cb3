#pragma once

// How the other layers attach to the stack. None of this is part of the public interface.

#include <initializer_list>
#include <vector>

#include <entracte/core/stack.hpp>

namespace entracte::detail {

enum class Hook : std::uint8_t { enter, exit, pause, resume, event, update, draw };

/// The layer, clock, opener, type and phase of a state, and its neighbours `above` and `below`.
inline const Record& inspect(const State& state) { return record_of(state); }

inline bool is_hud(Layer layer) {
  return layer.update_below && layer.draw_below && layer.input_below;
}

// Attachments

/// An object on a state, made on first use. A state's attachments are destroyed in reverse order
/// after its `on_exit` and before its destructor. All of these calls count as hooks.
class Attachment {
 public:
  /// A type that sets this to true is called before the state's other attachments.
  static constexpr bool comes_first = false;

  Attachment() = default;
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;
  virtual ~Attachment() = default;

  /// A request that would add the state has come up. Only constructors' attachments see this.
  virtual void on_requested(Stack& /*stack*/) {}
  /// True while another thread uses the state, which must not be destroyed meanwhile.
  virtual bool is_working() const { return false; }
  /// After a successful `on_enter`.
  virtual void on_entered() {}
  /// These come before the state's own hook. It does not get input that is consumed here.
  virtual void on_exit() {}
  virtual void on_pause() {}
  virtual void on_event(Event& /*event*/, bool /*broadcast*/) {}
  virtual void on_tick(const Tick& /*tick*/) {}
  /// These come after the state's own hook, if that was called.
  virtual void on_resume() {}
  virtual void after_event() {}  ///< Even if that threw, so this must not.
  virtual void after_tick(const Tick& /*tick*/) {}
  virtual void after_draw(const Frame& /*frame*/) {}

  /// The core's list of a state's attachments.
  struct Link {
    TypeId type = nullptr;
    Attachment* previous = nullptr;
    Attachment* next = nullptr;
  } attachment_link;
};

Attachment& add_attachment(State&, TypeId, std::unique_ptr<Attachment>, bool first);

template <class T>
T* find_attachment(const State& state) {
  Attachment* one = inspect(state).first_attachment;
  while (one && !same_type(one->attachment_link.type, type_id<T>)) one = one->attachment_link.next;
  return static_cast<T*>(one);
}

/// The state's `T`, constructed from the `State&` and the arguments if it has none yet.
template <class T, class... Args>
T& attachment(State& state, Args&... args) {
  if (T* found = find_attachment<T>(state)) return *found;
  auto made = std::make_unique<T>(state, args...);
  return static_cast<T&>(add_attachment(state, type_id<T>, std::move(made), T::comes_first));
}

/// For an attachment that decides how often its state is updated.
class Pace {
 public:
  virtual ~Pace() = default;
  /// The stack updates, and the state is running. True if it gets an update, which lasts `dt`.
  virtual bool begin_tick(Duration& dt) = 0;
  /// After each such update. True if it gets another.
  virtual bool repeats() = 0;
  /// What the state is drawn with.
  virtual float alpha(float of_stack) const = 0;
};
inline void set_pace(State& state, Pace* pace) { record_of(state).pace = pace; }

// Observers and interceptors

struct RequestNode;

/// A request, as interceptors and observers see it.
class Ticket : public RequestHandle {
 public:
  Ticket() = default;
  explicit Ticket(RequestHandle request) : RequestHandle(std::move(request)) {}
  inline explicit Ticket(RequestNode& node);
  explicit operator bool() const { return request_ != nullptr; }
  bool operator==(const Ticket& other) const { return request_ == other.request_; }
  /// For the core alone.
  inline RequestNode* operator->() const;

  RequestKind kind() const;
  /// Null if the request was made on the stack, or its asker has gone.
  State* asker() const;
  /// The state that it adds, until that has entered; otherwise null.
  State* incoming() const;
  /// The opener that `incoming` will have.
  const State* opener() const;
  /// The states that it would remove now, from the top down. For `intercept` and `on_request`.
  std::vector<State*> leaving() const;
  /// False for `quit` and `fail`, which interceptors never see.
  bool can_be_refused() const;
  /// Such as "Pause: change_all<Title>".
  std::string describe() const;

  template <class T>
  T* option() const {
    return static_cast<T*>(find_option(type_id<T>));
  }
  using RequestHandle::add_option;
  using RequestHandle::listen;
  using RequestHandle::waiting_on;

  /// Lets a parked request rejoin the queue, once its asker is running. Interceptors see it again.
  void resume() const;
  /// Drops a parked request.
  void refuse() const;
  /// Makes a queued `push` that of a state on another stack. False if that cannot be done.
  bool move_to(State& asker) const;

  /// From `on_request`: the states that it removes go on until `end_lingering`.
  void linger() const;
  /// Takes the never-entered state, if the stack owns it. From `on_dropped`, that is to `discard`
  /// it later. From `intercept`, the request then owns and adds `replacement` instead.
  State* take_incoming(State* replacement = nullptr) const;

 private:
  void* find_option(TypeId) const;
};

/// The groups of calls that an observer can ask for. All get `on_error` and `on_child`.
enum class Topic : std::uint8_t { requests, updates, settling, routing, drawing };

/// Looks on. It may make requests, like any hook.
class Observer {
 public:
  /// Gets every call.
  Observer() = default;
  /// Gets the calls of those topics, and `before_hook` and `after_hook` for those hooks.
  Observer(std::initializer_list<Topic> topics, std::initializer_list<Hook> hooks);
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  virtual ~Observer() = default;

  virtual void before_hook(State& /*state*/, Hook /*hook*/) {}
  /// Not called for an event, update or draw that throws.
  virtual void after_hook(State& /*state*/, Hook /*hook*/) {}
  virtual void on_error(const Error& /*error*/) {}
  /// One of the stack's states has made a child stack, which is still empty.
  virtual void on_child(Stack& /*child*/) {}

  /// `requests`: one has joined the queue, is about to be applied, has been, or was dropped.
  virtual void on_made(const Ticket& /*request*/) {}
  virtual void on_request(const Ticket& /*request*/) {}
  virtual void on_applied(const Ticket& /*request*/) {}
  virtual void on_dropped(const Ticket& /*request*/, std::string_view /*why*/) {}
  /// `requests`: a state that entered, or failed to, has gone. Use only its address and `inspect`.
  virtual void on_removed(const State& /*state*/) {}
  /// `updates`: after the posted events. Its requests settle before the states update.
  virtual void before_update(Duration /*dt*/) {}
  virtual void after_update(Duration /*dt*/) {}
  /// `settling`: nothing is left to do. Requests made here belong to the same settling.
  virtual void on_settled() {}

 private:
  friend class Observers;
  unsigned topics_ = ~0U;
  unsigned hooks_ = ~0U;
};

/// An observer with a say.
class Interceptor : public Observer {
 public:
  enum class Decision : std::uint8_t { proceed, drop, park };
  using Observer::Observer;

  /// Interceptors are asked in rising order of this.
  virtual int rank() const { return 0; }
  /// `requests`: decides on one whose turn has come.
  virtual Decision intercept(const Ticket& /*request*/) { return Decision::proceed; }
  /// `routing`: true if it has given the event to the states itself, with `offer_to_states` or
  /// `send`.
  virtual bool offer_instead(Event& /*event*/, bool /*broadcast*/) { return false; }
  /// `routing`: true if posted events must stay in their queue for now.
  virtual bool holds_posts() { return false; }
  /// `drawing`: true if it has drawn the states itself, with `draw_state`.
  virtual bool draw_instead(float /*alpha*/) { return false; }
};

/// These are borrowed: remove one that does not outlive the stack.
void add_observer(Stack&, Observer&);
void add_observer(Stack&, Interceptor&);
void remove_observer(Stack&, Observer&);

Observer* find_extension(Stack&, TypeId);
void own_extension(Stack&, TypeId, std::unique_ptr<Observer>);

template <class T>
T* find_extension(Stack& stack) {
  return static_cast<T*>(find_extension(stack, type_id<T>));
}

/// The stack's own observer or interceptor of type `T`, constructed from the `Stack&` and added on
/// first use. It is destroyed after the states and before the services.
template <class T>
T& extension(Stack& stack) {
  if (T* found = find_extension<T>(stack)) return *found;
  auto owned = std::make_unique<T>(stack);
  T& made = *owned;
  own_extension(stack, type_id<T>, std::move(owned));
  add_observer(stack, made);
  return made;
}

// What all three can ask of a stack

/// From the bottom up.
std::vector<State*> states(Stack&);
/// The lowest state that a draw reaches, or null; and all that it reaches, from the bottom up.
State* lowest_visible(Stack&);
std::vector<State*> visible_states(Stack&);
/// From the top down.
const std::vector<State*>& lingering_states(Stack&);
bool in_hook(Stack&);
bool has_queued_requests(Stack&);
bool has_posts(Stack&);
/// "push", "change_all" and so on.
std::string_view request_name(RequestKind);

void report(Stack&, const Error&);
/// Writes one line to stderr, with a space for each byte that would not show as text.
void print_error(std::string_view message);
/// End the program with a message. `what`, such as "a timer", cannot start in a constructor.
[[noreturn]] void abort_with(std::string_view message);
[[noreturn]] void abort_from_constructor(const State*, std::string_view what);

/// Makes `child` a child stack of `owner`, with its limits, services and error handler.
void adopt_child(State& owner, Stack& child);
/// Pauses or resumes all the states of a child stack.
void set_suspended(Stack& child, bool suspended);
/// As `handle` or `broadcast`, for an event that has reached the owner. It does not settle first,
/// since a state that this event has opened must not get it.
bool pass_on(Stack& child, const Event&, bool broadcast);
/// Null unless it is a child stack.
State* owner_of(Stack&);
/// The child stacks of all its states, oldest first.
const std::vector<Stack*>& children_of(Stack&);

/// Services that the first lacks are asked of the second, which must outlive its states.
void inherit_services(Stack&, Stack& parent);
void inherit_services(State&, Callback<void*(TypeId)> find);
/// A service that `get` gives each time that it is asked for.
void provide_lazily(Stack&, TypeId, Callback<void*()> get);

/// `filter` is called on the posting thread, and returns true to keep the event from the queue.
/// Set it before other threads post.
void set_post_filter(Stack&, Callback<bool(const Event&)> filter);

/// A `quit` that guards may refuse or ask about first: what closing the window should do.
void request_close(Stack&, int exit_code = 0);
void end_lingering(Stack&);
/// A state that is paused, or about to get `on_enter`, stays paused until `release_held`.
void hold(State&);
void release_held(State&);
/// Destroys a state from `Ticket::take_incoming`.
void discard(State&);

/// Runs code of the game as a hook, whether or not another is running.
void run_as_hook(Stack&, const std::function<void()>& body);
/// The same, but its requests, also on the stacks around and within, are dropped without an error.
void run_without_requests(Stack&, const std::function<void()>& body);

/// Follows what a piece of code begins. While it is set, each timer, task, subscription and wait
/// for an answer that begins on this stack keeps a copy, and sets it again whenever it runs.
using WorkToken = std::shared_ptr<void>;
WorkToken& current_work(Stack&);

/// Who gets an event that is given to one state.
enum class Delivery : std::uint8_t {
  until_consumed,    ///< Its attachments and then the state, as input.
  broadcast,         ///< All of them, as a broadcast.
  all,               ///< All of them, as input.
  attachments_only,  ///< As `all`, without the state.
};
/// Gives one state the event, as a hook. True if it was consumed.
bool send(State&, const Event&, Delivery);
void offer_to_states(Stack&, Event&, bool broadcast);
void draw_state(State&, float alpha);
/// Draws the picture as it stands, with the last alpha, without settling and without requests.
void draw_now(Stack&);

/// For restoring a stack. As an option of a `push` or `change_all` made on the stack, it gives the
/// new state its opener and clock before `on_enter`. The state's loads run at once, on this thread.
struct Placement {
  const State* opener = nullptr;  ///< Ignored unless it is on the stack by then.
  Duration time{};
  std::uint64_t index = 0;
  Callback<void(State&)> before_enter{};  ///< Its requests go ahead of those from `on_enter`.
  Callback<void(State&)> after_enter{};   ///< Not called if `on_enter` fails.
};
/// Only before the state enters. The opener serves to find services until then.
void set_layer(State&, Layer);
void set_opener(State&, const State* opener);

}  // namespace entracte::detail
