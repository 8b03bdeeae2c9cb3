#pragma once

#include <cstddef>
#include <optional>

#include <entracte/core/state.hpp>
#include <entracte/input/actions.hpp>

#include "ui/context.hpp"

namespace entracte::detail {

/// Where a menu lies and whose it is: the whole screen, a player's part of it, or the clip in which
/// the game draws its child stack.
class MenuPlace {
 public:
  MenuPlace(State& state, UiContext& context) : state_(state), context_(context) {}

  /// Follows the player's part, if the state is in one.
  void refresh();
  int player() const { return player_; }
  /// The menu's corner: in the coordinates of its state, and on the screen.
  Vec2 origin() const { return clip_ ? clip_->position() : Vec2{}; }
  Vec2 screen_origin() const { return area_ ? area_->position() : Vec2{}; }
  const ui::Look& look() const { return look_; }

  /// Notes the clip, as the menu is about to be drawn. False if its first clip is yet to count.
  bool note_drawn_clip();
  /// Has that clip count, from the end of a tick. `number` tells the game's menus apart.
  void take_drawn_clip(std::size_t number);

 private:
  State& state_;
  UiContext& context_;
  int player_ = any_player;
  bool follows_clip_ = false;
  std::optional<Rect> area_;
  std::optional<Rect> clip_;
  std::optional<Rect> drawn_clip_;
  bool drawn_ = false;
  bool settled_ = false;  ///< A tick has ended since it was first drawn.
  ui::Look look_ = context_.look_within(area_);
};

}  // namespace entracte::detail
