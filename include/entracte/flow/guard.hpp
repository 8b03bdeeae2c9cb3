#pragma once

#include <entracte/core/stack.hpp>
#include <entracte/flow/handle.hpp>

namespace entracte {
namespace detail {
class Guards;
}

/// What a guard says: true lets the state go, false keeps it, and the `push` of a `Returns<bool>`
/// leaves it to that state's answer.
class Verdict {
 public:
  Verdict(bool may_leave) : may_leave_(may_leave) {}
  template <class S>
  Verdict(Request<S> question) : question_(std::move(question)), asks_(true) {
    static_assert(std::is_same_v<detail::Returned<S>, bool>,
                  "entracte: a guard asks with a state that derives from Returns<bool>");
  }

 private:
  friend class detail::Guards;
  detail::RequestHandle question_;
  bool asks_ = false;
  bool may_leave_ = false;
};

/// Consults `decide` before any request removes the state, and before the window closes. A refusal
/// removes nothing. `quit`, `fail` and the stack's destruction are not guarded.
Handle guard(State& state, detail::Callback<Verdict()> decide);

/// Calls `callback` whenever the stack is about to quit, while all of its states are still there:
/// the moment to save. It cannot stop the quit.
void before_quit(Stack& stack, detail::Callback<void()> callback);

}  // namespace entracte
