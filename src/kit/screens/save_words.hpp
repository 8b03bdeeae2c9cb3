#pragma once

#include <memory>
#include <string>

#include <entracte/app/overlay.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/storage/saves.hpp>
#include <entracte/storage/setting.hpp>

/// What the slots and the shell both know of saves.
namespace entracte::detail {

inline constexpr int most_slots = 10'000;

inline std::string slot_name(int index) { return "slot-" + std::to_string(index + 1); }

/// The slot that the player saved to last.
inline Setting<std::string> last_slot() {
  return Setting<std::string>("player.slot", "").unlisted();
}

ui::Text words_for(SaveResult::Cause cause);

/// Why a save cannot be restored, in the player's language.
std::unique_ptr<screens::Message> make_refusal(const Stack& game, const ui::Text& heading,
                                               const SaveResult& fault);
void tell_refusal(State& asker, const ui::Text& heading, const SaveResult& fault);

/// Tells the player that a save was not made, and the programmer why.
void tell_unsaved(const Overlay& overlay, const SaveResult& fault);

}  // namespace entracte::detail
