#pragma once

#include <functional>
#include <string>

namespace entracte {
namespace detail {
struct FlagAccess;
}

/// A command-line flag of the game's own, such as `{"--level", level, "start on that level"}`. The
/// variable is set before the game starts, and must outlive the run. `--help` lists the flag, and a
/// recording keeps its value. A name without dashes is a positional argument.
class Flag {
 public:
  /// A switch, which takes no value.
  Flag(std::string name, bool& value, std::string help = {});
  Flag(std::string name, int& value, std::string help = {});
  Flag(std::string name, double& value, std::string help = {});
  Flag(std::string name, std::string& value, std::string help = {});
  /// Calls `take` with each value given. It returns false to refuse one.
  Flag(std::string name, std::function<bool(const std::string&)> take, std::string help = {});

 private:
  friend struct detail::FlagAccess;
  std::string name_;
  std::string value_name_;
  std::string help_;
  std::function<bool(const std::string&)> take_;
};

}  // namespace entracte
