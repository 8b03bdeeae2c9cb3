#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "storage/data_folder.hpp"

namespace entracte::detail {

/// The files of the saves, by name. What this run has written is known without asking the disk, so
/// the game never waits for a write, and a replay, which writes nothing, sees the same.
class SaveSlots {
 public:
  struct Contents {
    std::string bytes{};
    std::string error{};
  };

  explicit SaveSlots(DataFolder& folder) : folder_(folder) {}

  static bool is_valid_name(std::string_view name) { return !name.empty() && name.size() <= 64; }

  /// The file, for messages.
  std::string describe(std::string_view name) const;

  const std::set<std::string, std::less<>>& names();
  Contents read(std::string_view name);

  /// A file that is damaged or marked is set aside by these two, not lost.
  void write(std::string_view name, std::string bytes);
  void remove(std::string_view name);
  void mark_unreadable(std::string_view name, std::string bytes);

 private:
  using Bytes = std::shared_ptr<const std::string>;

  void replace(std::string_view name, const Bytes& bytes);

  DataFolder& folder_;
  std::optional<std::set<std::string, std::less<>>> names_;
  std::map<std::string, Bytes, std::less<>> written_;  // Null for one that was removed.
  std::map<std::string, Bytes, std::less<>> unreadable_;
};

}  // namespace entracte::detail
