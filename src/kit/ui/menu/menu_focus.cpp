#include "ui/menu/menu_focus.hpp"

#include <algorithm>
#include <cmath>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

void MenuFocus::ask_for(Widget& widget) {
  if (!widget.focusable()) return;
  if (widget.tab >= 0) menu_.open_tab(widget.tab);
  set(&widget);
  bookmark_.reset();
  ask_to_reveal(widget);
}

void MenuFocus::ask_to_reveal(Widget& widget) {
  to_reveal_ = &widget;
  menu_.invalidate();
}

void MenuFocus::before_clear() {
  for (std::size_t i = 0; i < menu_.widgets().size(); ++i) {
    if (menu_.widgets()[i].get() != widget_) continue;
    bookmark_ = {ui::Translator::in_english(widget_->text), i};
    handed_over_ = widget_->hand_over();
  }
  if (widget_ != menu_.tab_bar.get()) widget_ = nullptr;
  to_reveal_ = nullptr;
}

void MenuFocus::tab_opened() {
  tab_turned_ = true;
  if (widget_ && widget_->tab >= 0) set(nullptr);
  bookmark_.reset();
}

/// After a layout: finds the focus a home if it has lost its own, and shows what was asked for.
void MenuFocus::settle() {
  // What was asked for may be on another tab.
  const bool misses = to_reveal_ && !menu_.shows(*to_reveal_);
  if (misses) to_reveal_ = nullptr;
  const bool tabbed = !menu_.tab_bar->tabs.empty();
  const bool keeps = widget_ == menu_.tab_bar.get()
                         ? tabbed
                         : widget_ && widget_->focusable() && menu_.shows(*widget_);
  if (!keeps) {
    std::size_t near_index = bookmark_ ? bookmark_->index : 0;
    for (std::size_t i = 0; i < menu_.widgets().size(); ++i) {
      if (menu_.widgets()[i].get() == widget_) near_index = i;
    }
    // The same label wins; otherwise the nearest, and of two the later.
    Widget* best = nullptr;
    std::size_t best_cost = SIZE_MAX;
    for (std::size_t i = 0; i < menu_.widgets().size(); ++i) {
      Widget& widget = *menu_.widgets()[i];
      if (!widget.focusable() || !menu_.shows(widget)) continue;
      const bool named = bookmark_ && ui::Translator::in_english(widget.text) == bookmark_->label;
      const std::size_t cost =
          (named ? 0 : menu_.widgets().size()) + std::max(i, near_index) - std::min(i, near_index);
      if (cost > best_cost) continue;
      best = &widget;
      best_cost = cost;
    }
    set(best ? best : tabbed ? menu_.tab_bar.get() : nullptr);
    if (!to_reveal_) to_reveal_ = best;
  }
  if (std::exchange(tab_turned_, false) || misses) {
    for (Widget* widget : menu_.placed) {
      if (widget->highlighted && !to_reveal_) to_reveal_ = widget;
    }
  }
  bookmark_.reset();
  if (const std::any left = std::exchange(handed_over_, {}); widget_) widget_->take_over(left);
  if (Widget* widget = std::exchange(to_reveal_, nullptr); widget && !menu_.rolls()) {
    menu_.scroll.to(menu_.scroll.goal_to_show(*widget));
  }
}

void MenuFocus::set(Widget* widget) {
  if (widget == widget_) return;
  if (widget_) widget_->disengage();
  widget_ = widget;
  menu_.prompts.focus_moved();
}

/// The player's own move: the mark glides over, with a sound.
void MenuFocus::move(Widget* widget) {
  if (!widget || widget == widget_) return;
  const Skin skin = menu_.skin();
  const Rect from = menu_.painter.focus_mark(skin);
  set(widget);
  menu_.painter.glide_from(from, skin);
  menu_.context.play(&ui::Sounds::move);
}

/// In the nearest line above or below that has anything to focus, what is most in line with `from`.
/// With no `from`, the search starts outside the list.
Widget* MenuFocus::neighbor(int direction, const Widget* from) const {
  const float x = widget_ && widget_ != menu_.tab_bar.get() && widget_->columns > 1
                      ? menu_.screen_rect(*widget_).center().x
                      : menu_.frame.view.x;
  Widget* best = nullptr;
  for (Widget* widget : menu_.placed) {
    if (!widget->focusable() || (from && (widget->line - from->line) * direction <= 0)) continue;
    const auto distance = [&](const Widget* one) {
      return std::pair(one->line * direction, std::abs(menu_.screen_rect(*one).center().x - x));
    };
    if (!best || distance(widget) < distance(best)) best = widget;
  }
  return best;
}

void MenuFocus::step(int direction, bool wrap) {
  Widget* const bar = menu_.tab_bar->tabs.empty() ? nullptr : menu_.tab_bar.get();
  const Widget* from = widget_ == bar ? nullptr : widget_;
  Widget* next = from || direction > 0 ? neighbor(direction, from) : nullptr;

  // Text that lies between here and there is scrolled through, so that all of it can be read.
  const float end = direction > 0 ? menu_.scroll.most : menu_.scroll.least;
  const float goal = next ? menu_.scroll.goal_to_show(*next) : end;
  const float way = (goal - menu_.scroll.goal) * static_cast<float>(direction);
  const bool adjacent = next && from && std::abs(next->line - from->line) == 1;
  if (way > (next ? menu_.frame.view.h : 0) && !adjacent) {
    menu_.scroll.to(menu_.scroll.goal + static_cast<float>(direction) * menu_.frame.view.h / 3);
    return;
  }

  if (!next && !wrap && (direction > 0 || !bar)) return;
  if (!next) next = bar && (from || direction > 0) ? bar : neighbor(direction, nullptr);
  if (!next || next == widget_) return;
  move(next);
  menu_.scroll.to(next == bar ? menu_.scroll.least : menu_.scroll.goal_to_show(*next));
}

void MenuFocus::step_sideways(int direction) {
  const auto here = std::find(menu_.placed.begin(), menu_.placed.end(), widget_);
  if (here == menu_.placed.end() || widget_->columns == 1) return;
  for (auto i = here - menu_.placed.begin() + direction; i >= 0 && i < std::ssize(menu_.placed);
       i += direction) {
    Widget* next = menu_.placed[i];
    if (next->grid != widget_->grid || next->columns == 1) return;
    if (!next->focusable()) continue;
    move(next);
    menu_.scroll.to(menu_.scroll.goal_to_show(*next));
    return;
  }
}

void MenuFocus::turn_page(int direction) {
  const float page = static_cast<float>(direction) * menu_.frame.view.h * 0.8f;
  if (!widget_ || widget_->pinned) {
    menu_.scroll.to(menu_.scroll.goal + page);
    return;
  }
  Widget* reached = widget_;
  while (Widget* next = neighbor(direction, reached)) {
    if (reached != widget_ && std::abs(next->rect.y - widget_->rect.y) > std::abs(page)) break;
    reached = next;
  }
  menu_.scroll.to(menu_.scroll.goal + reached->rect.y - widget_->rect.y);
  move(reached);
  menu_.scroll.to(menu_.scroll.goal_to_show(*reached));
}

}  // namespace entracte::detail
