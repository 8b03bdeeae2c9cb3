#pragma once

#include <exception>
#include <string>
#include <string_view>

#include <entracte/core/hints.hpp>

#if defined(__GNUC__)
#define ENTRACTE_COLD [[gnu::cold, gnu::noinline]]
#define ENTRACTE_INLINE [[gnu::always_inline]] inline
#define ENTRACTE_INLINE_LAMBDA __attribute__((always_inline))
#else
#define ENTRACTE_COLD
#define ENTRACTE_INLINE inline
#define ENTRACTE_INLINE_LAMBDA
#endif

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define ENTRACTE_EXCEPTIONS
#endif

namespace entracte::detail {

/// Runs `body`, and `handler` from the catch block if it throws. True if it did not.
template <class Body, class Handler>
ENTRACTE_INLINE bool attempt(Body&& body, [[maybe_unused]] Handler&& handler) {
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
  Override(T& variable, T value) : variable_(variable), before_(variable) { variable = value; }
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;
  ~Override() { variable_ = before_; }

 private:
  T& variable_;
  T before_;
};

/// Ends the program with "entracte: <message>" on stderr.
[[noreturn]] void abort_with(std::string_view message);

/// From a catch block: what the exception says.
std::string describe_exception();

}  // namespace entracte::detail
