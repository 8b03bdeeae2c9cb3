#pragma once

// Small helpers for leaving a scope in good order, with or without exceptions.

#include <exception>
#include <string>
#include <utility>

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define ENTRACTE_EXCEPTIONS
#endif

namespace entracte::detail {

/// Runs `body`, and `handler` from the catch block if it throws. True if it did not.
template <class Body, class Handler>
bool attempt(Body&& body, [[maybe_unused]] Handler&& handler) {
#ifdef ENTRACTE_EXCEPTIONS
  try {
    body();
  } catch (...) {
    handler();
    return false;
  }
#else
  body();
#endif
  return true;
}

/// From a catch block: what the exception says.
std::string describe_exception();

/// Runs a function when its scope ends, by whatever way.
template <class F>
class Finally {
 public:
  explicit Finally(F function) : function_(function) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { function_(); }

 private:
  F function_;
};

/// Gives a variable another value until the scope ends.
template <class T>
class Override {
 public:
  Override(T& variable, T value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;
  ~Override() { variable_ = std::move(before_); }

 private:
  T& variable_;
  T before_;
};

}  // namespace entracte::detail
