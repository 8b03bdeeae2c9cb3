#pragma once

#include <entracte/core/basics.hpp>

#include "ui/theme/skin.hpp"
#include "ui/widgets/widget.hpp"

namespace entracte::detail {

class MenuModel;

/// How far a menu's list has scrolled, or its credits have rolled.
class MenuScroll {
 public:
  explicit MenuScroll(MenuModel& menu) : menu_(menu) {}

  /// For a list of the height `content`, of which `shown` is in view.
  void set_range(float content, float shown, const Skin& skin);
  void keep_in_range();
  bool possible() const { return most > least; }
  /// Sets the goal, within the range. False if that changes nothing.
  bool to(float wanted);
  float goal_to_show(const Widget& widget) const;
  void roll_on(const Tick& tick);
  Rect thumb(const Skin& skin) const;

  float position = 0;  ///< It eases towards the goal.
  float goal = 0;
  float least = 0;
  float most = 0;
  float roll_step = 0;  ///< How far the last tick rolled.

 private:
  MenuModel& menu_;
  bool rolled_ = false;
};

}  // namespace entracte::detail
