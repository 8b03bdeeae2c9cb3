#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "os/apart.hpp"

namespace entracte::detail {

/// This many states of one name count as a stack that keeps growing.
inline constexpr std::size_t growth_limit = 8;

struct Fault {
  enum class Kind : std::uint8_t { crash, exception, error, growth, check };
  Kind kind = Kind::crash;
  std::string state;  ///< Where it happened.
  std::string what;
  std::size_t depth = 0;  ///< For growth: how many states there were.

  /// Equal for two finds of one fault.
  std::string signature() const;
};

/// What a run in another process tells: a letter and some fields.
struct Report {
  char topic = 0;
  std::vector<std::string> fields{};

  std::string encode() const;
  static Report decode(std::string_view message);
  std::uint64_t number(std::size_t field) const;
};
using Reporter = std::function<void(const Report&)>;

/// The files of a data folder, by relative path in UTF-8.
using DataFiles = std::map<std::string, std::string>;
DataFiles read_data_files(const std::string& folder);
/// Makes the folder hold just these. Throws `UsageError`.
void write_data_files(const std::string& folder, const DataFiles& files);

struct RunOutcome {
  std::optional<Fault> fault;
  std::uint64_t ticks = 0;
};

/// Starts the game, in a process of its own unless it has made its window, with the stages that
/// `prepare` adds, and runs it until it ends or its first fault. What those report goes to
/// `listen`. Throws `StartError`.
RunOutcome run_watched(const Program& program, const Launch& launch, bool silent,
                       const std::function<void(App&, const Reporter&)>& prepare,
                       const Reporter& listen);

}  // namespace entracte::detail
