#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <entracte/app/program.hpp>
#include <entracte/backend/backend.hpp>

namespace entracte {
namespace detail {

class App;
class Journal;

/// How one run of a program differs from another.
struct Launch {
  /// No window, no sound and virtual time.
  bool headless = false;
  /// A made-up date and language, as tests want.
  bool fixed_world = false;
  /// A script plays, so the player is shut out, but for closing the window.
  bool scripted = false;
  /// How many ticks each load takes in a headless or scripted run, which then waits for it.
  int load_ticks = 1;
  /// The frame cap, or the display rate that a headless run simulates. 0 for neither.
  double fps = 0;
  /// False leaves out every draw that nobody asks for.
  bool draw = true;
  /// False if nobody can ever ask for a screenshot of a headless run.
  bool pictures = true;
  /// Gives a headless run's window that size for good, whatever the game is told.
  std::optional<WindowSize> picture_size{};
  /// Ends the run after that many ticks.
  std::optional<std::uint64_t> ticks{};
  std::optional<std::uint64_t> seed{};
  /// In UTF-8. Empty means the platform's usual folder, or memory if the run is headless.
  std::string data_dir{};
  /// The game is being worked on, so any build reloads its themes and catalogues.
  bool watched = false;
  std::shared_ptr<Journal> journal{};
};

using backend::StartError;

struct ProgramAccess {
  static const Program::Parts& parts(const Program& program) { return *program.parts_; }
};

}  // namespace detail

struct Program::Parts {
  /// Gives an app that is wired but not started, so that more stages can be added. Throws
  /// `StartError`.
  std::unique_ptr<detail::App> build(const detail::Launch& launch) const;

  ProgramOptions options;
  detail::FirstState first;
  backend::Backend backend{};
};

}  // namespace entracte
