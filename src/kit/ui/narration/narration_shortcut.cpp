#include "ui/narration/narration_shortcut.hpp"

#include <entracte/input/events.hpp>

namespace entracte::detail {

bool NarrationShortcut::completed_by(const Event& event) {
  if (const auto* key = event.get<KeyDown>()) {
    // On a layout without Latin letters, it is the key in B's place.
    const bool is_b =
        key->symbol >= U'a' && key->symbol <= U'z' ? key->symbol == U'b' : key->key == Key::b;
    return is_b && key->mods == Modifiers{.ctrl = true} && !key->repeat;
  }
  if (const auto* button = event.get<PadDown>()) {
    if (button->button == PadButton::back) pad_holding_back_ = button->pad;
    return button->button == PadButton::north && pad_holding_back_ == button->pad;
  }
  if (const auto* touch = event.get<TouchDown>()) {
    return fingers_.insert(touch->finger).second && fingers_.size() == 3;
  }
  const auto* released = event.get<PadUp>();
  if (released && released->button == PadButton::back) pad_holding_back_.reset();
  if (const auto* lifted = event.get<TouchUp>()) fingers_.erase(lifted->finger);
  if (event.is<FocusChanged>() || event.is<PadDisconnected>()) *this = {};
  return false;
}

}  // namespace entracte::detail
