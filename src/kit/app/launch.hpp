#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <entracte/app/flag.hpp>
#include <entracte/app/program.hpp>

namespace entracte {
namespace detail {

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
  /// Ends the run after that many ticks.
  std::optional<std::uint64_t> ticks{};
  std::optional<std::uint64_t> seed{};
  /// In UTF-8. Empty means the platform's usual folder, or memory if the run is headless.
  std::string data_dir{};
  std::shared_ptr<Journal> journal{};
};

/// The game could not be started. The message says why and what to do.
class StartError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct ProgramAccess {
  static const Program::Parts& parts(const Program& program) { return *program.parts_; }
};

}  // namespace detail

struct Program::Parts {
  std::string title;
  std::string version;
  std::string id;
  std::vector<Flag> flags;
  int sdl_major;
  /// Gives an app that is wired but not started, so that more stages can be added. Throws
  /// `StartError`.
  std::function<std::unique_ptr<detail::App>(const detail::Launch&)> build;
};

}  // namespace entracte
