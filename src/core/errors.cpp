// Reporting errors, and the few faults that cannot be survived.

#include <cstdio>
#include <cstdlib>

#include "core/machine.hpp"

namespace entracte::detail {

void print_error(std::string_view message) {
  std::string line(message);
  for (char& c : line) {
    if (c == '\n' || c == '\r') c = ' ';
  }
  std::fprintf(stderr, "entracte: %s\n", line.c_str());
}

void abort_with(std::string_view message) {
  print_error(message);
  std::abort();
}

void abort_from_constructor(const State* state, std::string_view what) {
  abort_with(std::string(state ? state->state_name() : "A state") + " made " + std::string(what) +
             " from its constructor, before it is on a stack. Move that to on_enter.");
}

std::string describe_exception() {
#ifdef ENTRACTE_EXCEPTIONS
  try {
    throw;
  } catch (const std::exception& exception) {
    return exception.what();
  } catch (...) {
    return "something that is not a std::exception";
  }
#else
  return {};
#endif
}

std::string_view request_name(RequestKind kind) {
  constexpr std::array names{"push", "change", "change_all", "pop", "pop_to", "quit"};
  return names[static_cast<std::size_t>(kind)];
}

std::string Machine::describe() const {
  constexpr std::size_t most_names = 12;
  std::string names;
  std::size_t count = 0;
  for (const State* state = top_; state; state = state->record_.below) {
    if (count++ == most_names) return "[..., " + names + "]";
    if (!names.empty()) names.insert(0, ", ");
    names.insert(0, state->state_name());
  }
  return "[" + names + "]";
}

void Machine::report(ErrorCode code, const State* state, std::string message) {
  report({code, std::string(state ? state->state_name() : ""), std::move(message)});
}

// The handler is never entered twice at once. It hears of the errors that it causes when it has
// returned; those that it causes then go to stderr, so that it cannot feed itself for ever.
void Machine::report(const Error& error) {
  if (error_depth_ == 1) return later_errors_.push_back(error);
  if (error_depth_ > 1) return print_error(error.message);

  const HookScope hook(*this);
  const BanScope ban(*this, 0);
  const Override depth(error_depth_, 1);
  // If the handler throws, those that it has not heard of are not lost.
  const Finally tidy([this] {
    for (const Error& left : std::exchange(later_errors_, {})) print_error(left.message);
  });
  const auto hand_over = [this](const Error& one) {
    notify(&Observer::on_error, one);
    if (const auto handler = error_handler) {
      (*handler)(one);
    } else if (owner) {
      parent->report(one);
    } else {
      print_error(one.message);
    }
  };
  hand_over(error);
  error_depth_ = 2;
  while (!later_errors_.empty()) {
    const Error later = std::move(later_errors_.front());
    later_errors_.erase(later_errors_.begin());
    hand_over(later);
  }
}

const State* Machine::state_in_hook() const {
  const State* found = top_;
  for (const State* state = top_; state; state = state->record_.below) {
    if (state->record_.phase != Phase::active) return state;
    if (state == last_called_ && (status_ & (layered | watched))) found = state;
  }
  return found;
}

void Machine::report_reentry(const char* call) {
  const State* state = state_in_hook();
  report(ErrorCode::reentered, state,
         std::string(state ? state->state_name() : "A hook") + " called Stack::" + call +
             " from a hook, which was ignored. Requests are applied when the hook returns; use "
             "post to send an event from a hook.");
}

}  // namespace entracte::detail
