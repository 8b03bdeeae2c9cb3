#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace entracte {
namespace detail {
class App;
}

/// A moment in the player's time zone.
struct DateTime {
  int year = 1970;
  int month = 1;  ///< 1 to 12.
  int day = 1;    ///< 1 to 31.
  int hour = 0;
  int minute = 0;
  int second = 0;
  std::int64_t unix_time = 0;  ///< Seconds since 1970 began in UTC.
  bool operator==(const DateTime&) const = default;
};

/// The world outside the game: `use<System>()`. Its answers are recorded, and a replay gives the
/// same ones.
class System {
 public:
  /// The date and time. A test driver's clock starts at noon on 1 January 2000 and follows the
  /// ticks.
  DateTime now() const;
  /// The player's language as a tag such as "en" or "pt-BR". It is "en" for a test driver.
  std::string language() const;
  /// All that the player has asked their system for, the favourite first. It is never empty.
  std::vector<std::string> languages() const;
  /// The seed that `use<Random>()` started from.
  std::uint64_t seed() const;

  /// Takes any other value from the world, such as a user name or a file's content: calls `read`
  /// and records what it gives. A replay gives that back and does not call `read`.
  std::string ask(std::string_view name, const std::function<std::string()>& read) const;

  bool headless() const;
  /// True while a recording plays, when the game should leave networks and files alone.
  bool replaying() const;

 private:
  friend class detail::App;
  explicit System(detail::App& app) : app_(&app) {}

  detail::App* app_;
};

}  // namespace entracte
