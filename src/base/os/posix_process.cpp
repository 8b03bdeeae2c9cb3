#ifndef _WIN32

#include "os/process.hpp"

namespace entracte::os {

std::vector<std::string> utf8_arguments(int argc, const char* const* argv) {
  return {argv, argv + argc};
}

void attach_terminal() {}
bool show_errors_in_boxes(std::string_view /*title*/) { return false; }
void show_error(std::string_view /*message*/) {}

// The system sends signals.
std::shared_ptr<void> watch_for_session_end(void (* /*notice*/)()) { return nullptr; }

}  // namespace entracte::os

#endif
