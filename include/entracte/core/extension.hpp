#pragma once

// How the other layers attach to the stack. None of this is part of the public interface.

#include <vector>

#include <entracte/core/stack.hpp>

namespace entracte::detail {

/// An object on a state, made on first use. A state's attachments are destroyed in reverse order
/// after its `on_exit` and before its destructor. All of these calls count as hooks.
class Attachment {
 public:
  Attachment() = default;
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;
  virtual ~Attachment() = default;

  /// A request that would add the state has come up. Only constructors' attachments see this.
  virtual void on_requested(Stack& /*stack*/) {}
  /// After a successful `on_enter`.
  virtual void on_entered() {}
  /// Before the state's `on_pause`.
  virtual void on_pause() {}
  /// After the state's `on_resume`.
  virtual void on_resume() {}
  /// Before the state's `on_event`, which does not get input that is consumed here.
  virtual void on_event(Event& /*event*/, bool /*broadcast*/) {}
  /// Before the state's `on_update`.
  virtual void on_tick(const Tick& /*tick*/) {}
  virtual void after_tick(const Tick& /*tick*/) {}
  virtual void after_draw(const Frame& /*frame*/) {}
};

Attachment* find_attachment(const State&, TypeId);
Attachment& add_attachment(State&, TypeId, std::unique_ptr<Attachment>);

template <class T>
T* find_attachment(const State& state) {
  return static_cast<T*>(find_attachment(state, type_id<T>));
}

/// The state's `T`, constructed from the `State&` if it has none yet.
template <class T>
T& attachment(State& state) {
  if (T* found = find_attachment<T>(state)) return *found;
  return static_cast<T&>(add_attachment(state, type_id<T>, std::make_unique<T>(state)));
}

/// A request, as interceptors and observers see it.
class Ticket : public RequestHandle {
 public:
  Ticket() = default;
  explicit Ticket(const RequestHandle& request) : RequestHandle(request) {}
  explicit Ticket(RequestNode& node);
  bool operator==(const Ticket& other) const { return request_ == other.request_; }

  RequestKind kind() const;
  /// Null if the request was made on the stack, or its asker has gone.
  State* asker() const;
  /// The state that it adds, until that has entered; otherwise null.
  State* incoming() const;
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

  /// From `on_request`: the states that it removes go on until the machine ends that.
  void linger() const;
  /// From `on_request`: the state that it adds stays paused until the machine releases it.
  void hold() const;
  /// From `on_dropped`: takes the never-entered state, if the stack owns it, to `discard` later.
  State* take_incoming() const;

 private:
  void* find_option(TypeId) const;
  RequestNode& node() const;
};

enum class Hook : std::uint8_t { enter, exit, pause, resume, event, update, draw };

/// Looks on. It may make requests, like any hook.
class Observer {
 public:
  Observer() = default;
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  virtual ~Observer() = default;

  /// The request has joined the queue.
  virtual void on_made(const Ticket& /*request*/) {}
  /// The request is about to be applied; nothing has changed yet.
  virtual void on_request(const Ticket& /*request*/) {}
  virtual void on_applied(const Ticket& /*request*/) {}
  virtual void on_dropped(const Ticket& /*request*/, std::string_view /*why*/) {}
  virtual void before_hook(State& /*state*/, Hook /*hook*/) {}
  /// Not called for an event, update or draw that throws.
  virtual void after_hook(State& /*state*/, Hook /*hook*/) {}
  /// The last word on a state that entered or failed to. Use only its address and `inspect`.
  virtual void on_removed(const State& /*state*/) {}
  /// Every event, before any state gets it.
  virtual void before_event(const Event& /*event*/, bool /*broadcast*/) {}
  /// After its last receiver and before the requests that it caused are applied.
  virtual void after_event(const Event& /*event*/, bool /*broadcast*/) {}
  /// At the start of `update`, after the posted events. Its requests settle before states update.
  virtual void before_update(Duration /*dt*/) {}
  virtual void after_update(Duration /*dt*/) {}
  virtual void on_error(const Error& /*error*/) {}
  /// One of the stack's states has made a child stack, which is still empty.
  virtual void on_child(Stack& /*child*/) {}
};

/// An observer with a say.
class Interceptor : public Observer {
 public:
  enum class Decision : std::uint8_t { proceed, drop, park };

  /// Interceptors are asked in rising order of this.
  virtual int rank() const { return 0; }
  virtual Decision intercept(const Ticket& /*request*/) { return Decision::proceed; }
  /// True if it has drawn the stack itself, with `draw_states`.
  virtual bool draw_instead(float /*alpha*/) { return false; }
};

/// These are borrowed: remove one that does not outlive the stack.
void add_observer(Stack&, Observer&);
void add_interceptor(Stack&, Interceptor&);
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
  if constexpr (std::is_base_of_v<Interceptor, T>) {
    add_interceptor(stack, made);
  } else {
    add_observer(stack, made);
  }
  return made;
}

/// The layer, clock, opener, type and phase of a state, and its neighbours `above` and `below`.
const Record& inspect(const State&);
/// From the bottom up.
std::vector<State*> states(Stack&);
/// The states that `draw` reaches, from the bottom up.
std::vector<State*> visible_states(Stack&);
/// The state that owns this child stack, or null.
State* owner_of(Stack&);
/// True while one of this stack's hooks is running.
bool in_hook(Stack&);

/// Services that `child` lacks are looked for in `parent`, which must outlive its states.
void inherit_services(Stack& child, Stack& parent);

/// A service that `get` gives each time that it is asked for.
void provide_lazily(Stack&, TypeId, Callback<void*()> get);

/// `filter` is called on the posting thread, and returns true to keep the event from the queue.
/// Set it before other threads post.
void set_post_filter(Stack&, Callback<bool(const Event&)> filter);

void report(Stack&, const Error&);

/// A `quit` that guards may refuse or ask about first: what closing the window should do.
void request_close(Stack&, int exit_code = 0);

/// Draws the picture as it stands, with the last alpha and without settling. It can be called from
/// an observer. Requests that the draw hooks make meanwhile are dropped.
void draw_now(Stack&);
/// For `draw_instead`: the visible states, or just one.
void draw_states(Stack&, float alpha);
void draw_state(State&, float alpha);

/// For restoring a stack. As an option of a `push` or `change_all` made on the stack, it gives the
/// new state its opener and clock before `on_enter`. The state's loads run at once, on this thread.
struct Placement {
  const State* opener = nullptr;  ///< Ignored unless it is on the stack by then.
  Duration time{};
  std::uint64_t index = 0;
  Callback<void(State&)> before_enter{};  ///< Its requests go ahead of those from `on_enter`.
  Callback<void(State&)> after_enter{};   ///< Not called if `on_enter` fails.
};
/// Only before the state enters.
void set_layer(State&, Layer);

}  // namespace entracte::detail
