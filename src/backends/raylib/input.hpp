#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include <entracte/input/deliver.hpp>
#include <entracte/input/pad_slots.hpp>

namespace entracte::detail {

/// Makes events from the changes in raylib's input, which the game can still poll as before.
class RaylibInput {
 public:
  /// Typed characters are taken from raylib's queue only if `takes_text`.
  std::vector<InputEvent> read(bool takes_text);
  /// The cursor was moved for the player, so its next position is no motion.
  void forget_pointer() { pointer_.reset(); }

  static char32_t symbol(Key key);

 private:
  static constexpr int key_codes = 350;
  static constexpr int pad_count = 4;

  struct Pad {
    std::bitset<pad_button_count> down;
    std::array<float, pad_axis_count> axes{};
  };

  void read_window();
  void read_keys();
  void set_key(int code, bool down);
  void read_mouse();
  void read_pad(int device);
  Modifiers modifiers() const;

  std::vector<InputEvent> events_;
  std::bitset<key_codes> keys_;
  std::bitset<mouse_button_count> buttons_;
  std::optional<Vec2> pointer_;
  std::array<Pad, pad_count> pads_{};
  PadSlots slots_;
  Resized size_;
  bool focused_ = true;
  bool visible_ = true;
  bool closing_ = false;
};

}  // namespace entracte::detail
