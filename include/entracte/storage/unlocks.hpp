#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace entracte {
namespace detail {
class DataFolder;
}

/// The levels, or anything else, that the player has earned, kept by name in `unlocks.toml`:
/// `use<Unlocks>()`.
class Unlocks {
 public:
  /// The runner makes it.
  explicit Unlocks(detail::DataFolder& folder);
  ~Unlocks();
  Unlocks(const Unlocks&) = delete;
  Unlocks& operator=(const Unlocks&) = delete;

  bool has(std::string_view name) const;
  /// Returns true if it was not unlocked before.
  bool add(std::string_view name);
  void remove(std::string_view name);

  /// A count on the way to something, such as the coins of all games so far. It starts at 0.
  std::int64_t progress(std::string_view name) const;
  void set_progress(std::string_view name, std::int64_t count);

  /// Forgets all that was unlocked, and all progress.
  void clear();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace entracte
