#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/app/system.hpp>
#include <entracte/core/await_safe.hpp>

namespace entracte {
namespace detail {
class DataFolder;
}

/// Points are better higher; times and strokes are better lower.
enum class Better { higher, lower };

/// Describes one high-score table. A game may have any number.
struct ScoreTable {
  ENTRACTE_AWAIT_SAFE std::string name = "main";  ///< Its name in the file.
  std::size_t size = 10;
  Better better = Better::higher;
  bool keeps_zero = false;  ///< Otherwise, where higher is better, 0 earns no place.
};

struct Score {
  ENTRACTE_AWAIT_SAFE std::string name{};
  std::int64_t value = 0;
  /// Such as "2000-01-31". Empty if the file gives none.
  ENTRACTE_AWAIT_SAFE std::string date{};
  bool operator==(const Score&) const = default;
};

/// The high scores, kept in `scores.toml`: `use<Scores>()`.
///
/// The file is read once, at the start, and new scores are added to it in the background. Two
/// copies of the game that run at once lose none; each sees the other's when it next starts.
/// Places count from 0. Of two equal scores, the older has the better place.
class Scores {
 public:
  /// The runner makes it.
  Scores(detail::DataFolder& folder, std::function<DateTime()> now);
  ~Scores();
  Scores(const Scores&) = delete;
  Scores& operator=(const Scores&) = delete;

  /// The table's entries, best first.
  std::vector<Score> list(const ScoreTable& table = {}) const;

  /// The place that `value` would earn, if any.
  std::optional<std::size_t> place_for(std::int64_t value, const ScoreTable& table = {}) const;

  /// Records a score with today's date if it earns a place, and returns that place. The name may
  /// be any text; invalid UTF-8 becomes a replacement mark.
  std::optional<std::size_t> add(std::string_view name, std::int64_t value,
                                 const ScoreTable& table = {});

  /// Gives another name to an entry that `add` made, so that a score can be stored before the
  /// player has typed. Of equal entries it takes the newest. False if there is none.
  bool rename(const Score& entry, std::string_view name, const ScoreTable& table = {});

  /// The place of the entry that this run added last, for highlighting it.
  std::optional<std::size_t> newest(const ScoreTable& table = {}) const;

  /// Empties every table, for good.
  void clear();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace entracte
