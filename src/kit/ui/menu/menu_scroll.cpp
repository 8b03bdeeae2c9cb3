#include "ui/menu/menu_scroll.hpp"

#include <algorithm>
#include <utility>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

void MenuScroll::set_range(float content, float shown, const Skin& skin) {
  least = 0;
  most = content > shown + 0.01f * skin.unit ? content - shown : 0;
  if (!menu_.rolls() || skin.still) return;
  least = -0.3f * shown;
  most = content;
  if (!rolled_) position = goal = least;
}

void MenuScroll::keep_in_range() {
  to(goal);
  position = std::clamp(position, least, most);
}

bool MenuScroll::to(float wanted) {
  const float before = goal;
  goal = wanted > least ? std::min(wanted, most) : least;
  if (menu_.context.accessibility.reduced_motion) position = goal;
  return goal != before;
}

/// The nearest position at which the widget shows, with a glimpse of what is around it.
float MenuScroll::goal_to_show(const Widget& widget) const {
  if (widget.pinned) return goal;
  const Rect rect = widget.rect;
  const float spare = std::max(0.0f, menu_.frame.view.h - rect.h);
  const float glimpse = std::min(spare / 2, 26 * menu_.place.look().unit());
  const bool takes_focus = widget.focusable();
  const float above = takes_focus && !menu_.focus.neighbor(-1, &widget) ? spare : glimpse;
  const float below = takes_focus && !menu_.focus.neighbor(1, &widget) ? spare : glimpse;
  const float low_enough = std::max(goal, rect.bottom() + below - menu_.frame.view.h);
  return std::clamp(std::min(low_enough, rect.y - above), least, most);
}

void MenuScroll::roll_on(const Tick& tick) {
  const bool held = menu_.pointer.pressed() || menu_.context.accessibility.reduced_motion;
  const float before = goal;
  if (!held) to(goal + menu_.roll_speed * menu_.place.look().unit() * tick.seconds());
  roll_step = goal - before;
  position += roll_step;
  rolled_ = true;
  if (held || goal < most) return;
  if (const auto callback = std::exchange(menu_.on_roll_end, nullptr)) callback();
}

Rect MenuScroll::thumb(const Skin& skin) const {
  const Rect view = menu_.frame.view;
  const float height = std::max(view.h * view.h / (view.h + most), 14 * skin.unit);
  return {view.right() + 6 * skin.unit, view.y + (view.h - height) * position / most, 3 * skin.unit,
          height};
}

}  // namespace entracte::detail
