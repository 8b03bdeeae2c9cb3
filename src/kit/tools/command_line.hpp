#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/launch.hpp"

namespace entracte::detail {

/// A bad flag, or a file named by one that cannot be used: exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A value given for one of the game's own flags.
struct FlagValue {
  std::string name;
  std::string value;
  bool operator==(const FlagValue&) const = default;
};

/// The flags that were given. A file's name is empty if its flag was not.
struct CommandLine {
  bool headless = false;
  std::optional<std::uint64_t> ticks{};
  double fps = 0;
  std::string script{};
  std::string screenshot{};
  std::string trace{};
  std::string data_dir{};
  std::optional<std::uint64_t> seed{};
  std::string record{};
  std::string replay{};
  std::string replay_to{};
  std::optional<WindowSize> replay_size{};
  std::optional<std::uint64_t> explore{};
  std::string graph{};
  std::string missing_strings{};  ///< A language.
  std::string resume{};
  std::vector<FlagValue> game_flags{};
  /// What `--help` or `--version` asks to have printed, in place of a run.
  std::string information{};
};

/// Throws `UsageError`.
CommandLine parse_command_line(const Program::Parts& program, int argc, const char* const* argv);

/// Hands the values to the game's flags. Throws `UsageError` if one is refused.
void apply_game_flags(const Program::Parts& program, const std::vector<FlagValue>& values);

}  // namespace entracte::detail
