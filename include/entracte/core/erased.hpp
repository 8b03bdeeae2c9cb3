#pragma once

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include <entracte/core/type_id.hpp>

namespace entracte::detail {

/// Owns one value of any type.
struct Box {
  Box() = default;
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;
  virtual ~Box() = default;

  TypeId type = nullptr;
  void* value = nullptr;
};
using BoxPtr = std::unique_ptr<Box>;

template <class T>
struct BoxOf final : Box {
  explicit BoxOf(T&& from) : held(std::move(from)) {
    type = type_id<T>;
    value = std::addressof(held);  // NOLINT(bugprone-multi-level-implicit-pointer-conversion)
  }
  T held;
};

template <class T>
BoxPtr box(T value) {
  return BoxPtr(new BoxOf<T>(std::move(value)));
}

/// Like `std::function`, but it also holds callables that can only be moved.
template <class Signature>
class Callback;

template <class R, class... Args>
class Callback<R(Args...)> {
 public:
  Callback() = default;
  template <class F>
    requires(!std::is_same_v<F, Callback> && std::is_invocable_r_v<R, F&, Args...>)
  Callback(F function)
      : function_(box(std::move(function))), call_([](void* held, Args... args) -> R {
          return static_cast<R>((*static_cast<F*>(held))(std::forward<Args>(args)...));
        }) {}

  explicit operator bool() const { return function_ != nullptr; }
  R operator()(Args... args) const { return call_(function_->value, std::forward<Args>(args)...); }

 private:
  BoxPtr function_;
  R (*call_)(void*, Args...) = nullptr;
};

}  // namespace entracte::detail
