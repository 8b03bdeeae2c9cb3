#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>
#include <entracte/storage/saves.hpp>

namespace entracte::screens {

/// The note of a save, in whole seconds, that the slots show as the time played.
inline constexpr std::string_view time_played_note = "played";

/// A save that the game writes by itself, such as its autosave.
struct OwnSlot {
  ENTRACTE_AWAIT_SAFE ui::Text label{};
  ENTRACTE_AWAIT_SAFE std::string name{};
};

struct SaveSlotsConfig {
  /// They are the saves "slot-1", "slot-2" and so on; at most 10,000.
  int slots = 6;
  bool can_save = true;  ///< False where there is no game to save.
  /// Those that exist stand first. They can be loaded and deleted, and not saved over.
  ENTRACTE_AWAIT_SAFE std::vector<OwnSlot> own{};
  /// The words for a save. By default its label.
  ENTRACTE_AWAIT_SAFE std::function<ui::Text(const SaveInfo&)> describe{};
  /// By default `Saves::save`, with a thumbnail of the highest `Saveable` state.
  ENTRACTE_AWAIT_SAFE std::function<SaveResult(State& screen, const std::string& name)> save{};
  /// By default `Saves::restore`, with a message if that fails.
  ENTRACTE_AWAIT_SAFE std::function<void(State& screen, const std::string& name)> load{};
};

/// Saves, loads and deletes. It asks before it overwrites or deletes, and reads only the slots that
/// come into view.
class SaveSlots : public State {
 public:
  explicit SaveSlots(SaveSlotsConfig config = {});

 protected:
  void on_enter() override;

 private:
  void build();
  void choose(const OwnSlot& slot, bool writable);
  void save(const std::string& name);
  void load(const std::string& name);

  SaveSlotsConfig config_;
  bool opened_ = false;
};

}  // namespace entracte::screens
