#pragma once

#include <string>
#include <vector>

#include <entracte/screens/shell.hpp>

namespace entracte::detail {

class ShellFlow;

inline constexpr const char* quick_save_action = "quick_save";
inline constexpr const char* quick_load_action = "quick_load";

/// The saves that a player can go back to: the autosave, the quick save and the slots.
class PlayerSaves {
 public:
  explicit PlayerSaves(ShellFlow& flow) : flow_(flow) {}

  bool any() const { return !names().empty(); }
  /// The words for the save that Continue will most likely take. It reads at most three.
  ui::Text describe_newest() const;
  std::uint64_t newest_stamp() const;
  screens::SaveSlotsConfig slots_config();

  void continue_newest(State& asker);
  void quick_save();
  void quick_load();
  /// Tells the player of a quick save once it is on the disk.
  void end_tick();

 private:
  /// Those that exist.
  std::vector<std::string> names() const;
  /// Of those that exist, the ones that the player has used last.
  std::vector<std::string> likely_names() const;
  /// Those whose time cannot be read come first, as they may be the newest.
  void sort_newest_first(std::vector<std::string>& names) const;
  ui::Text describe(const SaveInfo& info) const;
  SaveResult save(std::string_view name);
  SaveResult restore(const std::string& name, bool paused);
  void load_slot(State& screen, const std::string& name);

  ShellFlow& flow_;
  bool quick_save_waits_ = false;
};

}  // namespace entracte::detail
