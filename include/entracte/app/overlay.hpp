#pragma once

namespace entracte {

class Stack;

/// The runner's second stack, for toasts and debug displays that outlive any screen:
/// `use<Overlay>().stack().push<Toast>("Saved")`.
///
/// It is drawn over the game's stack and offered input before it, and it has the same services.
/// Input that none of its states consumes goes on to the game, unless one lacks `input_below`.
/// It never pauses the game and never keeps it running.
class Overlay {
 public:
  Overlay(Stack& overlay, Stack& game) : overlay_(&overlay), game_(&game) {}

  Stack& stack() const { return *overlay_; }
  /// The game's stack, for a state of the overlay to look at or make requests on.
  Stack& game() const { return *game_; }

 private:
  Stack* overlay_;
  Stack* game_;
};

}  // namespace entracte
