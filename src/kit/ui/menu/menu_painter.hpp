#pragma once

#include "ui/theme/skin.hpp"

namespace entracte::detail {

class MenuModel;

/// How a menu looks and moves.
class MenuPainter {
 public:
  explicit MenuPainter(MenuModel& menu) : menu_(menu) {}

  void draw(float alpha);
  void animate(float seconds);

  /// A sound and a move of the focus mark, for yes and for no.
  void acknowledge();
  void deny();

  Rect focus_mark(const Skin& skin) const;
  /// The focus has moved, and its mark follows from there.
  void glide_from(Rect from, const Skin& skin);
  void stop_gliding() { glide_ = {}; }
  /// A tab has been turned.
  void slide_in(int direction);

 private:
  void draw_backdrop(const Skin& skin) const;
  void draw_heading(const Skin& skin) const;
  void draw_marker(const Skin& skin, Rect mark) const;
  void draw_widgets(const Skin& skin, bool pinned, Vec2 shift);

  MenuModel& menu_;
  Rect glide_;  // How far the focus mark still is from its place, side by side.
  float pulse_ = 0;
  float shake_ = 0;
  float slide_ = 0;
};

}  // namespace entracte::detail
