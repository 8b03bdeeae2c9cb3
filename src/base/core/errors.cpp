// Reporting errors, and the few faults that cannot be survived.

#include <bit>
#include <cstdio>
#include <cstdlib>

#include "core/machine.hpp"
#include "os/process.hpp"

namespace entracte::detail {
namespace {

// The bytes of the first character. Zero if it is not UTF-8, steers a terminal, ends the line or
// reorders the text after it.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  if (length < 2 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  const char32_t lowest = length == 2 ? 0xA0 : length == 3 ? 0x800 : 0x10000;
  const bool valid = code >= lowest && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return valid && !reorders ? length : 0;
}

}  // namespace

void print_error(std::string_view message) {
  std::string line;
  while (!message.empty()) {
    const std::size_t length = printable_length(message);
    line += length > 0 ? message.substr(0, length) : " ";
    message.remove_prefix(std::max<std::size_t>(length, 1));
  }
  std::fputs(("entracte: " + line + '\n').c_str(), stderr);
}

void abort_with(std::string_view message) {
  print_error(message);
  os::show_error(message);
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

void Machine::report(ErrorCode code, const State* state, std::string message) {
  report({code, std::string(state ? state->state_name() : ""), std::move(message)});
}

// The handler is never entered twice at once. It hears of the errors that it causes when it has
// returned; those that it causes then go to stderr, so that it cannot feed itself for ever.
void Machine::report(const Error& error) {
  if (error_depth_ == 1) return later_errors_.push_back(error);
  if (error_depth_ > 1) return print_error(error.message);

  const Override hook(in_hook, true);
  const Override any_request(allowed, Allowed::any);
  const Override depth(error_depth_, 1);
  // If the handler throws, those that it has not heard of are not lost.
  const Finally tidy([this] {
    for (const Error& left : std::exchange(later_errors_, {})) print_error(left.message);
  });
  const auto hand_over = [this](const Error& one) {
    observers.tell_all(&Observer::on_error, one);
    if (const auto handler = error_handler) {
      (*handler)(one);
    } else if (parent) {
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

// R13: the first exception goes to the caller, and any other to the error handler.
void Machine::keep_exception(const State* state) {
  unsettle();
  if (!thrown_ && !closing) {
    thrown_ = std::current_exception();
    return;
  }
  const std::string message = std::string(state ? state->state_name() : "A hook") +
                              " threw an exception " +
                              (closing ? "while the stack was being destroyed"
                                       : "while another was on its way to the caller") +
                              ": " + describe_exception() + ". Catch it inside the hook.";
  attempt([&] { report(ErrorCode::exception, state, message); }, [&] { print_error(message); });
}

// The state whose hook is running, as far as that is known.
const State* Machine::hooked_state() const {
  for (const State* state = states.top(); state; state = inspect(*state).below) {
    if (state == last_called_) return state;
  }
  return states.top();
}

void Machine::report_reentry(const char* call) {
  const State* state = hooked_state();
  report(ErrorCode::reentered, state,
         std::string(state ? state->state_name() : "A hook") + " called Stack::" + call +
             " from a hook, which was ignored. Requests are applied when the hook returns; use "
             "post to send an event from a hook.");
}

}  // namespace entracte::detail
