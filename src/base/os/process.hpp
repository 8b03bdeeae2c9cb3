#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

// What a program on Windows must do for itself. Other systems need none of it.
namespace entracte::os {

/// The arguments as UTF-8. Windows gives `main` its own in a code page that lacks most letters.
/// Any that did not come from the command line stay as they are.
std::vector<std::string> utf8_arguments(int argc, const char* const* argv);

/// Has stdout and stderr print to the terminal that started the program, unless they lead
/// somewhere already, and has that terminal read UTF-8.
void attach_terminal();

/// If stderr leads nowhere, has `show_error` open a message box with this title from now on, and
/// gives true.
bool show_errors_in_boxes(std::string_view title);
/// For an error that ends the program, after it has been printed. It waits for the player.
void show_error(std::string_view message);

/// For as long as the result lives, calls `notice` on another thread when the user logs off, the
/// system shuts down or the console closes. The system is then kept waiting for the program to end.
std::shared_ptr<void> watch_for_session_end(void (*notice)());

}  // namespace entracte::os
