#pragma once

#include <entracte/core/error.hpp>
#include <entracte/core/state.hpp>

namespace entracte {

struct StackOptions {
  /// A push past this many states is an error.
  std::size_t max_depth = 4096;
  /// More requests than this, made by hooks in one settling, count as an endless loop.
  std::size_t max_chained_requests = 10'000;
  /// How many child stacks may lie inside each other. A push onto a deeper one is an error.
  std::size_t max_nesting = 64;
};

/// Holds the states and calls their hooks. Drive it with `handle`, `update` and `draw`.
/// It takes the same requests as a state (see `requester.hpp`), about whichever state is on top.
/// Apart from `post`, use it from one thread at a time.
class Stack : public detail::EntracteRequester<Stack> {
 public:
  Stack();
  explicit Stack(StackOptions options);
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  /// Removes the states from the top down, without applying waiting requests.
  ~Stack();

  /// Applies the waiting requests. The four calls below do that by themselves.
  void settle();

  /// Offers input from the top down, until a state consumes or blocks it. True if it was consumed.
  /// The event is a value of any type, or an `Event` to pass on.
  template <class E>
  bool handle(const E& event) {
    if constexpr (requires { prepare_event(*this, event); }) prepare_event(*this, event);
    return dispatch(Event(event), false);
  }

  /// Sends an event to every state, from the top down. True if any of them consumed it.
  template <class E>
  bool broadcast(const E& event) {
    return dispatch(Event(event), true);
  }

  /// Broadcasts the posted events, then updates the running states from the bottom up.
  /// Negative time counts as zero.
  void update(Duration dt);
  /// The same for a clock that counts in fractions, such as `std::chrono::duration<double>`.
  template <class Rep, class Period>
    requires std::is_floating_point_v<Rep>
  void update(std::chrono::duration<Rep, Period> dt) {
    update(Duration(AnyDuration(dt)));
  }

  /// Draws the visible states from the bottom up. Requests made meanwhile wait for the next call.
  void draw(float alpha = 1.0f);

  /// True while it holds a state or has a request waiting.
  bool running() const;

  /// What `quit` was given, or 1 if a failure emptied the stack. Zero again once a state enters.
  int exit_code() const;

  std::size_t size() const;

  /// Null if the stack is empty.
  State* top();

  /// The highest state that is an `S` or, with RTTI, derives from it. Null if there is none.
  template <class S>
  S* find() {
    return static_cast<S*>(find_match(detail::match_state<S>));
  }

  /// Lends a service to every state's `use<T>()`, in place of any earlier `T`.
  /// It must outlive the states.
  template <class T>
  void provide(T& service) {
    detail::add_service(detail::Origin(*this), detail::type_id<T>, std::addressof(service),
                        nullptr);
  }

  /// As above, but the stack owns the service and destroys it after the last state.
  template <class T>
  T& provide(std::unique_ptr<T> service) {
    T* address = service.get();
    detail::add_service(detail::Origin(*this), detail::type_id<T>, address,
                        detail::box(std::move(service)));
    return *address;
  }

  /// Sets the error handler, which takes a `const Error&`. The default writes one line to stderr.
  void on_error(detail::Callback<void(const Error&)> handler);

 private:
  friend struct detail::Origin;

  bool dispatch(const Event& event, bool broadcast);
  void* find_match(detail::Matcher matcher);

  detail::Machine* machine_;
};

namespace detail {
void construct_for(Stack&, const Callback<void()>& construct, const State* opener = nullptr);
}

/// Calls `factory` as a request would run a constructor, so that the state that it makes can call
/// `use` for the stack's services. Gives what `factory` returns, typically a `std::unique_ptr`.
template <class Factory>
auto make_state(Stack& stack, Factory&& factory) {
  decltype(factory()) made{};
  detail::construct_for(stack, [&] { made = factory(); });
  return made;
}

inline detail::Origin::Origin(const Stack& stack) : machine(stack.machine_), asker(nullptr) {}

}  // namespace entracte
