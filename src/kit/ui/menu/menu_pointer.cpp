// What the mouse and fingers do to a menu.

#include <algorithm>
#include <cmath>

#include <entracte/input/events.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

// How far a press may wander, in units, and still be a tap.
constexpr float tap_slop = 6;

}  // namespace

bool MenuModel::take_pointer(const Event& event) {
  const auto follows = [this](std::optional<std::int64_t> finger) {
    return press_ && press_->finger == finger;
  };
  // Mouse events that the system makes from touches would do everything twice.
  if (const auto* down = event.get<MouseDown>(); down && down->button == MouseButton::left) {
    if (down->from_touch) return widget_at(down->position) != nullptr;
    return pointer_down(down->position, std::nullopt);
  }
  if (const auto* move = event.get<MouseMove>(); move && !move->from_touch) {
    if (follows(std::nullopt)) {
      pointer_move(move->position);
    } else if (move->delta != Vec2{}) {
      // A window that opens beneath a resting mouse reports a move of nothing.
      hover(move->position);
    }
    return false;
  }
  if (const auto* up = event.get<MouseUp>(); up && up->button == MouseButton::left) {
    if (up->from_touch || !follows(std::nullopt)) return false;
    up->cancelled ? press_.reset() : pointer_up(up->position);
    return true;
  }
  if (const auto* wheel = event.get<MouseWheel>(); wheel && scroll_max_ > scroll_min_) {
    scroll_to(scroll_goal_ - wheel->scroll.y * 40 * context.look.unit());
    return true;
  }
  if (const auto* down = event.get<TouchDown>()) {
    return (press_ && press_->finger && !follows(down->finger)) ||
           pointer_down(down->position, down->finger);
  }
  if (const auto* move = event.get<TouchMove>(); move && follows(move->finger)) {
    pointer_move(move->position);
    return true;
  }
  if (const auto* up = event.get<TouchUp>(); up && follows(up->finger)) {
    if (up->cancelled) {
      press_.reset();
    } else {
      pointer_up(up->position);
    }
    return true;
  }
  return false;
}

Widget* MenuModel::widget_at(Vec2 point) const {
  if (!tab_bar->tabs.empty() && tab_bar->rect.contains(point)) return tab_bar.get();
  const bool in_view = view_.contains(point);
  for (Widget* widget : placed_) {
    if (widget->focusable() && (widget->pinned || in_view) &&
        screen_rect(*widget).contains(point)) {
      return widget;
    }
  }
  return nullptr;
}

void MenuModel::hover(Vec2 point) {
  Widget* widget = widget_at(point);
  // A nudge of the mouse does not take the keyboard from a text field.
  if (!widget || widget == tab_bar.get() || (focus_ && focus_->caret())) return;
  move_focus(widget);
  widget->hover(to_local(*widget, point));
}

bool MenuModel::pointer_down(Vec2 point, std::optional<std::int64_t> finger) {
  const float unit = context.look.unit();
  const bool scrolls = scroll_max_ > scroll_min_;
  Press press{.finger = finger, .start = point, .last = point};
  press_.reset();
  if (const std::string* action = prompt_bar_.action_at(point)) {
    press.action = *action;
  } else if (scrolls && !rolls() &&
             Rect{view_.right(), view_.y, 16 * unit, view_.h}.contains(point)) {
    press.drag = Press::Drag::scroll_bar;
  } else if (Widget* widget = widget_at(point)) {
    press.widget = widget->weak_from_this();
    press.label = widget->text;
    press.had_focus = widget == focus_;
    press.track = widget->track().moved(screen_rect(*widget).position());
    // A finger may be about to scroll, so it takes nothing until it has moved or lifted.
    if (!finger && widget != tab_bar.get()) move_focus(widget);
    if (!finger && widget->grabs(to_local(*widget, point))) press.drag = Press::Drag::widget;
  } else if (!scrolls || !view_.contains(point)) {
    return false;
  }
  press_ = std::move(press);
  if (press_->drag != Press::Drag::none) pointer_move(point);
  return true;
}

void MenuModel::pointer_move(Vec2 point) {
  using Drag = Press::Drag;
  Press& press = *press_;
  const auto widget = press.widget.lock();
  const Vec2 way = point - press.start;
  const float slop = tap_slop * context.look.unit();
  if (press.drag == Drag::none && press.action.empty()) {
    if (widget && std::abs(way.x) > std::max(slop, std::abs(way.y)) &&
        widget->grabs(to_local(*widget, press.start))) {
      press.drag = Drag::widget;
      if (!widget->removed) move_focus(widget.get());
    } else if (std::abs(way.y) > slop && scroll_max_ > scroll_min_ && view_.contains(press.start)) {
      press.drag = Drag::list;
      scroll_goal_ = scroll_;
    }
  }

  if (press.drag == Drag::list) {
    press.fling += press.last.y - point.y;
    scroll_to(scroll_goal_ + press.last.y - point.y);
    scroll_ = scroll_goal_;
    press.last = point;
  } else if (press.drag == Drag::scroll_bar) {
    const float thumb = scroll_thumb(context.skin()).h;
    scroll_to(scroll_max_ * (point.y - view_.y - thumb / 2) / std::max(view_.h - thumb, 1e-3f));
  } else if (press.drag == Drag::widget) {
    // If the slider's callback has rebuilt the menu, the drag goes on with its successor.
    const auto target = widget && !widget->removed ? widget
                        : focus_                   ? focus_->shared_from_this()
                                                   : nullptr;
    if (target) target->drag((point.x - press.track.x) / std::max(press.track.w, 1e-3f));
  }
}

void MenuModel::pointer_up(Vec2 point) {
  const Press press = *std::exchange(press_, std::nullopt);
  if (press.drag == Press::Drag::list && press.finger && !context.accessibility.reduced_motion) {
    scroll_to(scroll_goal_ + 2 * press.fling);
  }
  if (press.drag != Press::Drag::none) return;

  // The first touch or click changes the prompts, and so may move what was under it.
  const Vec2 way = point - press.start;
  const bool stayed = std::hypot(way.x, way.y) <= tap_slop * context.look.unit();
  if (!press.action.empty()) {
    const std::string* action = prompt_bar_.action_at(point);
    if (stayed || (action && *action == press.action)) perform(press.action, false);
    return;
  }
  auto widget = press.widget.lock();
  if (!widget || widget->removed) {
    Widget* successor = widget_at(point);
    if (!successor || press.label.empty() || successor->text != press.label) return;
    widget = successor->shared_from_this();
  }
  if (!widget->focusable() || (widget == tab_bar && tab_bar->tabs.empty())) return;
  if (!stayed && widget_at(point) != widget.get()) return;
  const Vec2 local = to_local(*widget, point);
  if (widget != tab_bar) move_focus(widget.get());
  if (!widget->pinned) {
    // Only as far as it takes to show it whole, so that it stays under the pointer.
    scroll_to(std::min(std::max(scroll_goal_, widget->rect.bottom() - view_.h), widget->rect.y));
  }
  prompts_stale_ = true;
  widget->click(local, press.had_focus);
}

}  // namespace entracte::detail
