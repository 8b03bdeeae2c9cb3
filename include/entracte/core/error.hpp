#pragma once

#include <string>

namespace entracte {

/// What went wrong. More codes may be added.
enum class ErrorCode {
  failed,             ///< A state called `fail`.
  exception,          ///< A hook threw, and the exception could not reach the caller.
  empty_stack,        ///< `pop` with no state to pop.
  no_such_state,      ///< `pop_to` found nothing to uncover.
  request_from_exit,  ///< A request other than `quit` from `on_exit` or a destructor.
  reentered,          ///< `settle`, `handle`, `broadcast`, `update` or `draw` from a hook.
  too_deep,           ///< A push past `StackOptions::max_depth`.
  null_state,         ///< A request with a null pointer for its state.
  already_on_stack,   ///< A borrowed state was pushed while it is on a stack.
  request_loop,       ///< Hooks kept making requests without end.
  wrong_answer,       ///< A replacement returns another type, or an answer was asked for twice.
  load_failed,        ///< A state's background work failed and nobody handled that.
  unknown_action,     ///< An input action, axis or player that does not exist.
  miscompiled_task,   ///< A task has a form that the compiler built wrongly, so it cannot run.
};

/// A fault that the stack has survived.
struct Error {
  ErrorCode code;
  std::string state;    ///< The name of the state concerned; empty if there is none.
  std::string message;  ///< What happened and what to do about it.
};

}  // namespace entracte
