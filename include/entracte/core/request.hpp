#pragma once

#include <cstdint>
#include <optional>

#include <entracte/core/erased.hpp>

namespace entracte {

class Event;
class Stack;
class State;
template <class T>
class Returns;

namespace detail {

enum class RequestKind : std::uint8_t { push, change, change_all, pop, pop_to, quit };

struct CountedRequest {
  std::uint32_t references = 0;
};

/// A counted reference to a request. It is safe after the state and the stack have gone.
class RequestHandle {
 public:
  RequestHandle() = default;
  RequestHandle(const RequestHandle& other) : request_(other.request_) {
    if (request_) ++request_->references;
  }
  RequestHandle(RequestHandle&& other) noexcept : request_(std::exchange(other.request_, {})) {}
  RequestHandle& operator=(RequestHandle other) noexcept {
    std::swap(request_, other.request_);
    return *this;
  }
  ~RequestHandle() {
    if (request_ && --request_->references == 0) release(request_);
  }

 protected:
  /// The stack on which the request still waits, or null.
  Stack* waiting_on() const;
  void add_option(BoxPtr option) const;
  /// False if no answer will come any more.
  bool listen(Callback<void(BoxPtr)> listener, bool even_if_paused = false) const;

  CountedRequest* request_ = nullptr;

 private:
  static void release(CountedRequest* request);
};

template <class T>
T* returned_by(const Returns<T>*);
void* returned_by(const void*);

/// The `T` of a state's `Returns<T>`, or void.
template <class S>
using Returned = std::remove_pointer_t<decltype(returned_by(static_cast<S*>(nullptr)))>;

/// The answer as the opener sees it.
template <class T>
auto unbox_answer([[maybe_unused]] const BoxPtr& answer) {
  if constexpr (std::is_same_v<T, bool>) {
    return answer && *static_cast<bool*>(answer->value);
  } else if constexpr (!std::is_void_v<T>) {
    if (!answer) return std::optional<T>();
    return std::optional<T>(std::in_place, std::move(*static_cast<T*>(answer->value)));
  }
}

template <class F, class T>
constexpr bool takes_answer() {
  if constexpr (std::is_void_v<T>) {
    return std::is_invocable_v<F&>;
  } else {
    return std::is_invocable_v<F&, decltype(unbox_answer<T>(nullptr))>;
  }
}

}  // namespace detail

/// A request that has joined the queue. Ignore it, or add to it before the hook returns.
/// `S` is the state that a `push` adds; every other request is a `Request<>`.
template <class S = void>
class Request : public detail::RequestHandle {
 public:
  Request() = default;
  explicit Request(RequestHandle request) : RequestHandle(std::move(request)) {}

  /// Adds an option, such as a transition. It has no effect once the request has been applied.
  template <class Option>
  Request with(Option option) const {
    if (Stack* stack = waiting_on()) {
      if constexpr (requires { prepare_option(*stack, option); }) prepare_option(*stack, option);
      add_option(detail::box(std::move(option)));
    }
    return *this;
  }

  /// Calls `receive` once, after the pushed state has left, when the opener is running. It takes a
  /// `std::optional<T>` from a `Returns<T>`, a `bool` from a `Returns<bool>`, otherwise nothing.
  template <class F>
  Request then(F receive) const {
    if constexpr (std::is_void_v<S>) {
      static_assert(sizeof(F) == 0, "entracte: only push has an answer to wait for");
    } else if constexpr (!detail::takes_answer<F, detail::Returned<S>>()) {
      static_assert(sizeof(F) == 0,
                    "entracte: then takes a callable of std::optional<T> for a Returns<T>, of bool "
                    "for a Returns<bool>, and of nothing for a plain State");
    } else {
      if constexpr (std::is_same_v<detail::Returned<S>, bool> && requires { &F::operator(); }) {
        static_assert(!std::is_invocable_v<F&, std::nullopt_t>,
                      "entracte: a Returns<bool> answers a plain bool. As an optional, No would "
                      "test as true");
      }
      listen([receive = std::move(receive)]([[maybe_unused]] detail::BoxPtr answer) mutable {
        if constexpr (std::is_void_v<detail::Returned<S>>) {
          receive();
        } else {
          receive(detail::unbox_answer<detail::Returned<S>>(answer));
        }
      });
    }
    return *this;
  }
};

}  // namespace entracte
