#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "storage/files/data_folder.hpp"

namespace entracte::detail {

/// The files of the saves, by name. Each call gives what is on the disk now, or else what this run
/// has yet to put there, so the game never waits for a write. A replay sees the same.
class SaveSlots {
 public:
  using Names = std::set<std::string, std::less<>>;
  struct Contents {
    std::string bytes{};
    std::string error{};
  };
  using Summarise = std::function<std::string(Contents)>;

  explicit SaveSlots(DataFolder& folder) : folder_(folder) {}

  static bool is_valid_name(std::string_view name) { return !name.empty() && name.size() <= 64; }

  /// The file, for messages.
  std::string describe(std::string_view name) const;

  Names names();
  bool exists(std::string_view name);
  Contents read(std::string_view name);
  /// What `summarise` makes of the file. It is called again only once the file has changed.
  std::string summary(std::string_view name, const Summarise& summarise);
  DataFolder::Progress progress(std::string_view name) const;

  /// A file that is damaged or marked is set aside by these two, not lost.
  void write(std::string_view name, std::string bytes);
  void remove(std::string_view name);
  void mark_unreadable(std::string_view name, std::string_view bytes);

 private:
  /// A save's new bytes, or nothing for its removal.
  using Change = std::optional<std::string>;

  /// This run's last change to a save.
  struct LastChange {
    std::weak_ptr<const Change> waiting;  ///< Its job owns it, so it expires once it is done.
    std::shared_ptr<const Change> kept;   ///< In a replay, which has no disk to read it back from.
    std::optional<std::uint64_t> hash;    ///< Of the bytes, if there are any.
  };
  struct Summary {
    std::string stamp;
    std::string text;
  };

  void change(std::string_view name, Change bytes);
  std::shared_ptr<const Change> waiting(std::string_view name) const;
  Answer look_at(const Files& files, std::string_view name) const;
  Names unrecorded_names();

  DataFolder& folder_;
  std::map<std::string, LastChange, std::less<>> changed_;
  std::map<std::string, Summary, std::less<>> summaries_;
  std::map<std::string, std::uint64_t, std::less<>> unreadable_;  // Hashes.
};

}  // namespace entracte::detail
