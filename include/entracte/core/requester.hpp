#pragma once

#include <cstddef>

#include <entracte/core/request.hpp>

namespace entracte::detail {

class Machine;

/// Who destroys a state: its caller, `delete`, or the stack's pool (one value per block size).
using Storage = std::uint8_t;
inline constexpr Storage borrowed_storage = 0;
inline constexpr Storage heap_storage = 1;
inline constexpr Storage storage_count = 12;

constexpr std::size_t block_size(Storage storage) { return std::size_t{32} << storage; }

template <class S>
constexpr Storage storage_for() {
  constexpr bool own_new = requires { S::operator new(sizeof(S)); };
  if (own_new || alignof(S) > __STDCPP_DEFAULT_NEW_ALIGNMENT__) return heap_storage;
  for (Storage storage = heap_storage + 1; storage < storage_count; ++storage) {
    if (sizeof(S) <= block_size(storage)) return storage;
  }
  return heap_storage;
}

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

/// The request whose new state is being constructed on this thread.
struct Construction {
  Machine* machine;
  const Construction* outer;
  State* asker;
  RequestKind kind;
};

/// Fills in the request, and gives the memory for its new state: null for `heap_storage`.
void* begin_construction(Construction&, RequestKind, Machine*, State* asker, std::size_t storage);
/// Tells a state that a request has just constructed whose it is.
inline void adopt(State&, Machine*, TypeId, void* memory, Storage);
CountedRequest* end_construction(const Construction&, State&);
void cancel_construction(const Construction&, void* memory, Storage);
CountedRequest* request_without_stack(const State* asker);
CountedRequest* request_given(Origin, RequestKind, State*, TypeId, Storage);
CountedRequest* request_pop(Origin);
CountedRequest* request_pop_to(Origin, TypeId, Matcher);
void request_quit(Origin, int exit_code);
void post_event(Machine*, BoxPtr event);
void* find_service(Origin, TypeId);
[[noreturn]] void missing_service(Origin, TypeId);

// Apart from the hook that asks, since most calls of that hook do not.
template <class S, class Self, class... Args>
ENTRACTE_DETAIL_APART CountedRequest* request_new(const Self& self, RequestKind kind,
                                                  Args&&... args) {
  if constexpr (!std::is_convertible_v<S*, State*>) {
    static_assert(sizeof(S) == 0, "entracte: a state must derive publicly from entracte::State");
    return nullptr;
  } else if constexpr (!std::is_constructible_v<S, Args...>) {
    static_assert(sizeof(S) == 0, "entracte: no public constructor takes these arguments");
    return nullptr;
  } else {
    constexpr Storage storage = storage_for<S>();
    const Origin from(self);
    if (!from.machine) return request_without_stack(from.asker);
    Construction request;
    struct Undo {
      const Construction* request;
      void* memory;
      ~Undo() {
        if (request) cancel_construction(*request, memory, storage);
      }
    } undo{&request, begin_construction(request, kind, from.machine, from.asker, storage)};
    State* state = nullptr;
    if constexpr (storage == heap_storage) {
      state = std::make_unique<S>(std::forward<Args>(args)...).release();
    } else {
      state = std::construct_at(static_cast<S*>(undo.memory), std::forward<Args>(args)...);
    }
    undo.request = nullptr;
    adopt(*state, request.machine, type_id<S>, undo.memory, storage);
    return end_construction(request, *state);
  }
}

template <class S>
CountedRequest* request_existing(Origin from, RequestKind kind, S* state, Storage storage) {
  if constexpr (!std::is_convertible_v<S*, State*>) {
    static_assert(sizeof(S) == 0, "entracte: pass a state, or std::move a unique_ptr to one");
    return nullptr;
  } else {
    return request_given(from, kind, state, type_id<S>, storage);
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
        request_new<S>(entracte_self(), RequestKind::push, std::forward<Args>(args)...));
  }
  // The leading pack keeps `push<Folder>(*this)` from being read as one of these two forms.
  template <int&..., class S>
  Request<S> push(std::unique_ptr<S> state) {
    return Request<S>(request_existing(Origin(entracte_self()), RequestKind::push, state.release(),
                                       heap_storage));
  }
  template <int&..., class S>
  Request<S> push(S& state) {
    return Request<S>(request_existing(Origin(entracte_self()), RequestKind::push,
                                       std::addressof(state), borrowed_storage));
  }

  /// Puts a state in this one's place. The states that this one opened close with it.
  template <class S, class... Args>
  Request<> change(Args&&... args) {
    return Request<>(
        request_new<S>(entracte_self(), RequestKind::change, std::forward<Args>(args)...));
  }
  template <int&..., class S>
  Request<> change(std::unique_ptr<S> state) {
    return Request<>(request_existing(Origin(entracte_self()), RequestKind::change, state.release(),
                                      heap_storage));
  }
  template <int&..., class S>
  Request<> change(S& state) {
    return Request<>(request_existing(Origin(entracte_self()), RequestKind::change,
                                      std::addressof(state), borrowed_storage));
  }

  /// Replaces the whole stack with one state.
  template <class S, class... Args>
  Request<> change_all(Args&&... args) {
    return Request<>(
        request_new<S>(entracte_self(), RequestKind::change_all, std::forward<Args>(args)...));
  }
  template <int&..., class S>
  Request<> change_all(std::unique_ptr<S> state) {
    return Request<>(request_existing(Origin(entracte_self()), RequestKind::change_all,
                                      state.release(), heap_storage));
  }
  template <int&..., class S>
  Request<> change_all(S& state) {
    return Request<>(request_existing(Origin(entracte_self()), RequestKind::change_all,
                                      std::addressof(state), borrowed_storage));
  }

  /// Removes this state, and those that it opened.
  Request<> pop() { return Request<>(request_pop(Origin(entracte_self()))); }

  /// Uncovers the nearest `S` at or beneath this state. `layer::hud` states above it stay, unless
  /// their opener leaves.
  template <class S>
  Request<> pop_to() {
    return Request<>(request_pop_to(Origin(entracte_self()), type_id<S>, match_state<S>));
  }

  /// Removes every state and discards the requests behind this one. Nothing can refuse it.
  void quit(int exit_code = 0) { request_quit(Origin(entracte_self()), exit_code); }

  /// Has the next `update` broadcast the event. `Stack::post` is safe from any thread.
  template <class E>
  void post(E event) {
    static_assert(!std::is_same_v<E, Event>, "entracte: an Event is only a view. Post the value");
    post_event(Origin(entracte_self()).machine, box(std::move(event)));
  }

  /// The nearest service of that type: this state's, an opener's, or the stack's. On the `Stack`,
  /// only the last. A missing one aborts the program with a message.
  template <class T>
  T& use() const {
    T* service = try_use<T>();
    if (!service) missing_service(Origin(entracte_self()), type_id<T>);
    return *service;
  }

  /// As `use`, but gives null for a missing service.
  template <class T>
  T* try_use() const {
    void* service = find_service(Origin(entracte_self()), type_id<T>);
    if constexpr (std::is_const_v<T>) {
      if (!service) return try_use<std::remove_const_t<T>>();
    }
    return static_cast<T*>(service);
  }

 private:
  // The only name of its own, since a member's name hides the user's inside their states.
  const Self& entracte_self() const { return static_cast<const Self&>(*this); }
};

}  // namespace entracte::detail
