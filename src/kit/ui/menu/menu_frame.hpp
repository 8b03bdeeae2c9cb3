#pragma once

#include "ui/theme/skin.hpp"
#include "ui/widgets/widget.hpp"

namespace entracte::detail {

class MenuModel;

/// Works out where a menu's headings, card and widgets stand.
class MenuFrame {
 public:
  explicit MenuFrame(MenuModel& menu) : menu_(menu) {}

  void arrange(const Skin& skin);

  Vec2 screen;  ///< The size that it was arranged for.
  Caption heading;
  Caption subheading;
  Caption footnote;
  bool shows_logo = false;  ///< In the heading's place.
  Rect heading_rect;
  Rect footnote_rect;
  Rect subheading_rect;
  Rect card;
  Rect view;  ///< Where the list shows.

 private:
  Rect column(const Skin& skin) const;
  float arrange_header(const Skin& skin, Rect area);
  float arrange_list(const Skin& skin, float width);
  void pin_last_buttons(const Skin& skin);

  MenuModel& menu_;
};

}  // namespace entracte::detail
