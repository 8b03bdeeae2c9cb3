#include "host/error_output.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>

#include "app/characters.hpp"
#include "os/process.hpp"

namespace entracte::detail {
namespace {

std::terminate_handler earlier_terminate_handler = nullptr;

std::string uncaught_message() {
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    return printable(error.what());
  } catch (...) {
    return "An exception was not caught.";
  }
  return "The game cannot go on.";
}

[[noreturn]] void show_uncaught() {
  os::show_error(uncaught_message());
  if (earlier_terminate_handler) earlier_terminate_handler();
  std::abort();
}

}  // namespace

void prepare_error_output(const std::string& title, const std::vector<std::string>& arguments) {
  // A game that is attached to a terminal ends when that is closed, so one without flags is not.
  if (arguments.size() > 1) os::attach_terminal();
  // Nobody would close the box.
  if (std::ranges::count(arguments, "--headless") > 0) return;
  if (os::show_errors_in_boxes(title) && std::get_terminate() != show_uncaught) {
    earlier_terminate_handler = std::set_terminate(show_uncaught);
  }
}

}  // namespace entracte::detail
