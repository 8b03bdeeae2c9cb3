#pragma once

#include <entracte/core/request.hpp>

namespace entracte::detail {

class Machine;

/// Gives the state as an `S`, or null.
using Matcher = void* (*)(State&);
template <class S>
void* match_state(State& state);

/// Where a request comes from. `asker` is null for one made on the stack.
struct Origin {
  explicit Origin(const State& state);
  explicit Origin(const Stack& stack);

  Machine* machine;
  State* asker;
};

/// While this exists, the constructor of a state on this thread can find its stack and services.
struct Construction {
  Construction(Origin from, RequestKind request_kind);
  Construction(const Construction&) = delete;
  Construction& operator=(const Construction&) = delete;
  ~Construction();

  Origin origin;
  RequestKind kind;
  const Construction* outer;
};

/// How a request came by its state. The stack destroys all but the borrowed ones.
enum class Source : std::uint8_t { constructed, handed_over, borrowed };

RequestHandle request_state(Origin, RequestKind, State*, TypeId, Source);
RequestHandle request_pop(Origin, BoxPtr answer = nullptr);
RequestHandle request_pop_to(Origin, TypeId, Matcher);
void request_quit(Origin, int exit_code);
void post_event(Machine*, BoxPtr event);
void add_service(Origin, TypeId, const void* service, BoxPtr owner);
void* find_service(Origin, TypeId);
[[noreturn]] void missing_service(Origin, TypeId);

template <class S, class... Args>
RequestHandle request_new(Origin from, RequestKind kind, Args&&... args) {
  State* state = nullptr;
  if constexpr (!std::is_convertible_v<S*, State*>) {
    static_assert(sizeof(S) == 0, "entracte: a state must derive publicly from entracte::State");
  } else if constexpr (!std::is_constructible_v<S, Args...>) {
    static_assert(sizeof(S) == 0, "entracte: no public constructor takes these arguments");
  } else if (from.machine) {
    const Construction construction(from, kind);
    state = std::make_unique<S>(std::forward<Args>(args)...).release();
  }
  return request_state(from, kind, state, type_id<S>, Source::constructed);
}

template <class S>
RequestHandle request_existing(Origin from, RequestKind kind, S* state, Source source) {
  if constexpr (!std::is_convertible_v<S*, State*>) {
    static_assert(sizeof(S) == 0, "entracte: pass a state, or std::move a unique_ptr to one");
    return {};
  } else {
    return request_state(from, kind, state, type_id<S>, source);
  }
}

/// What `State` and `Stack` share. No request changes the stack at once: each joins a queue
/// that is applied when no hook is running. Below, "this state" means, for a request made on the
/// `Stack`, the state on top when the request is applied.
///
/// `push`, `change` and `change_all` each take the new state in three ways: as a type and
/// constructor arguments; as a `std::unique_ptr`; or as a reference to a state that the caller
/// keeps, which is entered afresh on each visit.
template <class Self>
class EntracteRequester {
 public:
  /// Adds a state on top. It closes when the state that pushed it does.
  template <class S, class... Args>
  Request<S> push(Args&&... args) {
    return Request<S>(
        request_new<S>(entracte_origin(), RequestKind::push, std::forward<Args>(args)...));
  }
  // The leading pack keeps `push<Folder>(*this)` from being read as one of these two forms.
  template <int&..., class S>
  Request<S> push(std::unique_ptr<S> state) {
    return Request<S>(request_existing(entracte_origin(), RequestKind::push, state.release(),
                                       Source::handed_over));
  }
  template <int&..., class S>
  Request<S> push(S& state) {
    return Request<S>(request_existing(entracte_origin(), RequestKind::push, std::addressof(state),
                                       Source::borrowed));
  }

  /// Puts a state in this one's place. The states that this one opened close with it.
  template <class S, class... Args>
  Request<> change(Args&&... args) {
    return Request<>(
        request_new<S>(entracte_origin(), RequestKind::change, std::forward<Args>(args)...));
  }
  template <int&..., class S>
  Request<> change(std::unique_ptr<S> state) {
    return Request<>(request_existing(entracte_origin(), RequestKind::change, state.release(),
                                      Source::handed_over));
  }
  template <int&..., class S>
  Request<> change(S& state) {
    return Request<>(request_existing(entracte_origin(), RequestKind::change, std::addressof(state),
                                      Source::borrowed));
  }

  /// Replaces the whole stack with one state.
  template <class S, class... Args>
  Request<> change_all(Args&&... args) {
    return Request<>(
        request_new<S>(entracte_origin(), RequestKind::change_all, std::forward<Args>(args)...));
  }
  template <int&..., class S>
  Request<> change_all(std::unique_ptr<S> state) {
    return Request<>(request_existing(entracte_origin(), RequestKind::change_all, state.release(),
                                      Source::handed_over));
  }
  template <int&..., class S>
  Request<> change_all(S& state) {
    return Request<>(request_existing(entracte_origin(), RequestKind::change_all,
                                      std::addressof(state), Source::borrowed));
  }

  /// Removes this state, and those that it opened.
  Request<> pop() { return Request<>(request_pop(entracte_origin())); }

  /// Uncovers the nearest `S` at or beneath this state. `layer::hud` states above it stay, unless
  /// their opener leaves.
  template <class S>
  Request<> pop_to() {
    return Request<>(request_pop_to(entracte_origin(), type_id<S>, match_state<S>));
  }

  /// Removes every state and discards the requests behind this one. Nothing can refuse it.
  void quit(int exit_code = 0) { request_quit(entracte_origin(), exit_code); }

  /// Has the next `update` broadcast the event. `Stack::post` is safe from any thread.
  template <class E>
  void post(E event) {
    static_assert(!std::is_same_v<E, Event>, "entracte: an Event is only a view. Post the value");
    post_event(entracte_origin().machine, box(std::move(event)));
  }

  /// The nearest service of that type: this state's, an opener's, or the stack's. On the `Stack`,
  /// only the last. A missing one aborts the program with a message.
  template <class T>
  T& use() const {
    T* service = try_use<T>();
    if (!service) missing_service(entracte_origin(), type_id<T>);
    return *service;
  }

  /// As `use`, but gives null for a missing service.
  template <class T>
  T* try_use() const {
    void* service = find_service(entracte_origin(), type_id<T>);
    if constexpr (std::is_const_v<T>) {
      if (!service) return try_use<std::remove_const_t<T>>();
    }
    return static_cast<T*>(service);
  }

 private:
  // The only name of its own, since a member's name hides the user's inside their states.
  Origin entracte_origin() const { return Origin(static_cast<const Self&>(*this)); }
};

}  // namespace entracte::detail
