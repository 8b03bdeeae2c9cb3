// Which widget has the focus, and how far the list has scrolled.

#include <algorithm>
#include <cmath>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

/// After a layout: finds the focus a home if it has lost its own, and shows what was asked for.
void MenuModel::settle_focus() {
  const auto is_placed = [this](const Widget* widget) {
    return widget->visible && (widget->tab < 0 || widget->tab == tab_);
  };
  // What was asked for may be on another tab.
  const bool misses = to_reveal_ && !is_placed(to_reveal_);
  if (misses) to_reveal_ = nullptr;
  const bool tabbed = !tab_bar->tabs.empty();
  const bool keeps =
      focus_ == tab_bar.get() ? tabbed : focus_ && focus_->focusable() && is_placed(focus_);
  if (!keeps) {
    std::size_t near_index = bookmark_ ? bookmark_->index : 0;
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
      if (widgets_[i].get() == focus_) near_index = i;
    }
    // The same label wins; otherwise the nearest, and of two the later.
    Widget* best = nullptr;
    std::size_t best_cost = SIZE_MAX;
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
      Widget& widget = *widgets_[i];
      if (!widget.focusable() || !is_placed(&widget)) continue;
      const bool named = bookmark_ && ui::Translator::in_english(widget.text) == bookmark_->label;
      const std::size_t cost =
          (named ? 0 : widgets_.size()) + std::max(i, near_index) - std::min(i, near_index);
      if (cost > best_cost) continue;
      best = &widget;
      best_cost = cost;
    }
    set_focus(best ? best : tabbed ? tab_bar.get() : nullptr);
    if (!to_reveal_) to_reveal_ = best;
  }
  if (std::exchange(tab_turned_, false) || misses) {
    for (Widget* widget : placed_) {
      if (widget->highlighted && !to_reveal_) to_reveal_ = widget;
    }
  }
  bookmark_.reset();
  if (const std::any left = std::exchange(handed_over_, {}); focus_) focus_->take_over(left);
  if (Widget* widget = std::exchange(to_reveal_, nullptr); widget && !rolls()) {
    scroll_to(scroll_to_show(*widget));
  }
}

void MenuModel::set_focus(Widget* widget) {
  if (widget == focus_) return;
  if (focus_) focus_->disengage();
  focus_ = widget;
  focus_stirred_ = true;
}

/// The player's own move: the mark glides over, with a sound.
void MenuModel::move_focus(Widget* widget) {
  if (!widget || widget == focus_) return;
  const Skin skin = context.skin();
  const Rect from = focus_mark(skin);
  set_focus(widget);
  glide_ = {};
  pulse_ = shake_ = 0;
  const Rect to = focus_mark(skin);
  if (!skin.still && !from.empty()) {
    glide_ = {from.x - to.x, from.y - to.y, from.w - to.w, from.h - to.h};
  }
  context.play(&ui::Sounds::move);
}

/// In the nearest line above or below that has anything to focus, what is most in line with `from`.
/// With no `from`, the search starts outside the list.
Widget* MenuModel::neighbor(int direction, const Widget* from) const {
  const float x = focus_ && focus_ != tab_bar.get() && focus_->columns > 1
                      ? screen_rect(*focus_).center().x
                      : view_.x;
  Widget* best = nullptr;
  for (Widget* widget : placed_) {
    if (!widget->focusable() || (from && (widget->line - from->line) * direction <= 0)) continue;
    const auto distance = [&](const Widget* one) {
      return std::pair(one->line * direction, std::abs(screen_rect(*one).center().x - x));
    };
    if (!best || distance(widget) < distance(best)) best = widget;
  }
  return best;
}

void MenuModel::step_focus(int direction, bool wrap) {
  Widget* const bar = tab_bar->tabs.empty() ? nullptr : tab_bar.get();
  const Widget* from = focus_ == bar ? nullptr : focus_;
  Widget* next = from || direction > 0 ? neighbor(direction, from) : nullptr;

  // Text that lies between here and there is scrolled through, so that all of it can be read.
  const float end = direction > 0 ? scroll_max_ : scroll_min_;
  const float goal = next ? scroll_to_show(*next) : end;
  const float way = (goal - scroll_goal_) * static_cast<float>(direction);
  const bool adjacent = next && from && std::abs(next->line - from->line) == 1;
  if (way > (next ? view_.h : 0) && !adjacent) {
    scroll_to(scroll_goal_ + static_cast<float>(direction) * view_.h / 3);
    return;
  }

  if (!next && !wrap && (direction > 0 || !bar)) return;
  if (!next) next = bar && (from || direction > 0) ? bar : neighbor(direction, nullptr);
  if (!next || next == focus_) return;
  move_focus(next);
  scroll_to(next == bar ? scroll_min_ : scroll_to_show(*next));
}

void MenuModel::step_sideways(int direction) {
  const auto here = std::find(placed_.begin(), placed_.end(), focus_);
  if (here == placed_.end() || focus_->columns == 1) return;
  for (auto i = here - placed_.begin() + direction; i >= 0 && i < std::ssize(placed_);
       i += direction) {
    Widget* next = placed_[i];
    if (next->grid != focus_->grid || next->columns == 1) return;
    if (!next->focusable()) continue;
    move_focus(next);
    scroll_to(scroll_to_show(*next));
    return;
  }
}

void MenuModel::turn_page(int direction) {
  const float page = static_cast<float>(direction) * view_.h * 0.8f;
  if (!focus_ || focus_->pinned) {
    scroll_to(scroll_goal_ + page);
    return;
  }
  Widget* reached = focus_;
  while (Widget* next = neighbor(direction, reached)) {
    if (reached != focus_ && std::abs(next->rect.y - focus_->rect.y) > std::abs(page)) break;
    reached = next;
  }
  scroll_to(scroll_goal_ + reached->rect.y - focus_->rect.y);
  move_focus(reached);
  scroll_to(scroll_to_show(*reached));
}

void MenuModel::turn_tab(int by, bool wrap) {
  const int count = tab_bar->count();
  const int wanted = current_tab() + by;
  if (count < 2 || by == 0 || (!wrap && (wanted < 0 || wanted >= count))) return;
  open_tab((wanted + count) % count);
  // On the way through a tab with nothing to focus, the bar had the focus only for want of better.
  if (focusable_count_ == 1 && repeating_.empty()) set_focus(nullptr);
  glide_ = {};
  slide_ = context.accessibility.reduced_motion ? 0.0f : by > 0 ? 1.0f : -1.0f;
  context.play(&ui::Sounds::adjust);
}

/// The nearest position at which the widget shows, with a glimpse of what is around it.
float MenuModel::scroll_to_show(const Widget& widget) const {
  if (widget.pinned) return scroll_goal_;
  const Rect rect = widget.rect;
  const float spare = std::max(0.0f, view_.h - rect.h);
  const float glimpse = std::min(spare / 2, 26 * context.look.unit());
  const bool takes_focus = widget.focusable();
  const float above = takes_focus && !neighbor(-1, &widget) ? spare : glimpse;
  const float below = takes_focus && !neighbor(1, &widget) ? spare : glimpse;
  float goal = std::max(scroll_goal_, rect.bottom() + below - view_.h);
  goal = std::min(goal, rect.y - above);
  return std::clamp(goal, scroll_min_, scroll_max_);
}

bool MenuModel::scroll_to(float position) {
  const float before = scroll_goal_;
  scroll_goal_ = position > scroll_min_ ? std::min(position, scroll_max_) : scroll_min_;
  if (context.accessibility.reduced_motion) scroll_ = scroll_goal_;
  return scroll_goal_ != before;
}

}  // namespace entracte::detail
