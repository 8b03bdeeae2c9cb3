#include "ui/menu/menu_pointer.hpp"

#include <algorithm>
#include <cmath>

#include <entracte/input/events.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

// How far a press may wander, in units, and still be a tap.
constexpr float tap_slop = 6;

}  // namespace

bool MenuPointer::take(const Event& event) {
  const auto follows = [this](std::optional<std::int64_t> finger) {
    return press_ && press_->finger == finger;
  };
  // Mouse events that the system makes from touches would do everything twice.
  if (const auto* down = event.get<MouseDown>(); down && down->button == MouseButton::left) {
    if (down->from_touch) return widget_at(down->position) != nullptr;
    return press_at(down->position, std::nullopt);
  }
  if (const auto* move = event.get<MouseMove>(); move && !move->from_touch) {
    if (follows(std::nullopt)) {
      drag_to(move->position);
    } else if (move->delta != Vec2{}) {
      // A window that opens beneath a resting mouse reports a move of nothing.
      hover(move->position);
    }
    return false;
  }
  if (const auto* up = event.get<MouseUp>(); up && up->button == MouseButton::left) {
    if (up->from_touch || !follows(std::nullopt)) return false;
    up->cancelled ? press_.reset() : release_at(up->position);
    return true;
  }
  if (const auto* wheel = event.get<MouseWheel>(); wheel && menu_.scroll.possible()) {
    menu_.scroll.to(menu_.scroll.goal - wheel->scroll.y * 40 * menu_.place.look().unit());
    return true;
  }
  if (const auto* down = event.get<TouchDown>()) {
    return (press_ && press_->finger && !follows(down->finger)) ||
           press_at(down->position, down->finger);
  }
  if (const auto* move = event.get<TouchMove>(); move && follows(move->finger)) {
    drag_to(move->position);
    return true;
  }
  if (const auto* up = event.get<TouchUp>(); up && follows(up->finger)) {
    if (up->cancelled) {
      press_.reset();
    } else {
      release_at(up->position);
    }
    return true;
  }
  return false;
}

Widget* MenuPointer::widget_at(Vec2 point) const {
  if (!menu_.tab_bar->tabs.empty() && menu_.tab_bar->rect.contains(point))
    return menu_.tab_bar.get();
  const bool in_view = menu_.frame.view.contains(point);
  for (Widget* widget : menu_.placed) {
    if (widget->focusable() && (widget->pinned || in_view) &&
        menu_.screen_rect(*widget).contains(point)) {
      return widget;
    }
  }
  return nullptr;
}

void MenuPointer::hover(Vec2 point) {
  Widget* widget = widget_at(point);
  // A nudge of the mouse does not take the keyboard from a text field.
  if (!widget || widget == menu_.tab_bar.get() ||
      (menu_.focus.widget() && menu_.focus.widget()->caret()))
    return;
  menu_.focus.move(widget);
  widget->hover(menu_.to_local(*widget, point));
}

bool MenuPointer::press_at(Vec2 point, std::optional<std::int64_t> finger) {
  const float unit = menu_.place.look().unit();
  const bool scrolls = menu_.scroll.possible();
  Press press{.finger = finger, .start = point, .last = point};
  press_.reset();
  if (const std::string* action = menu_.prompts.bar().action_at(point)) {
    press.action = *action;
  } else if (scrolls && !menu_.rolls() &&
             Rect{menu_.frame.view.right(), menu_.frame.view.y, 16 * unit, menu_.frame.view.h}
                 .contains(point)) {
    press.drag = Press::Drag::scroll_bar;
  } else if (Widget* widget = widget_at(point)) {
    press.widget = widget->weak_from_this();
    press.label = widget->text;
    press.had_focus = widget == menu_.focus.widget();
    press.track = widget->track().moved(menu_.screen_rect(*widget).position());
    // A finger may be about to scroll, so it takes nothing until it has moved or lifted.
    if (!finger && widget != menu_.tab_bar.get()) menu_.focus.move(widget);
    if (!finger && widget->grabs(menu_.to_local(*widget, point))) press.drag = Press::Drag::widget;
  } else if (!scrolls || !menu_.frame.view.contains(point)) {
    return false;
  }
  press_ = std::move(press);
  if (press_->drag != Press::Drag::none) drag_to(point);
  return true;
}

void MenuPointer::drag_to(Vec2 point) {
  using Drag = Press::Drag;
  Press& press = *press_;
  const auto widget = press.widget.lock();
  const Vec2 way = point - press.start;
  const float slop = tap_slop * menu_.place.look().unit();
  if (press.drag == Drag::none && press.action.empty()) {
    if (widget && std::abs(way.x) > std::max(slop, std::abs(way.y)) &&
        widget->grabs(menu_.to_local(*widget, press.start))) {
      press.drag = Drag::widget;
      if (!widget->removed) menu_.focus.move(widget.get());
    } else if (std::abs(way.y) > slop && menu_.scroll.possible() &&
               menu_.frame.view.contains(press.start)) {
      press.drag = Drag::list;
      menu_.scroll.goal = menu_.scroll.position;
    }
  }

  if (press.drag == Drag::list) {
    press.fling += press.last.y - point.y;
    menu_.scroll.to(menu_.scroll.goal + press.last.y - point.y);
    menu_.scroll.position = menu_.scroll.goal;
    press.last = point;
  } else if (press.drag == Drag::scroll_bar) {
    const float thumb = menu_.scroll.thumb(menu_.skin()).h;
    menu_.scroll.to(menu_.scroll.most * (point.y - menu_.frame.view.y - thumb / 2) /
                    std::max(menu_.frame.view.h - thumb, 1e-3f));
  } else if (press.drag == Drag::widget) {
    // If the slider's callback has rebuilt the menu, the drag goes on with its successor.
    const auto target = widget && !widget->removed ? widget
                        : menu_.focus.widget()     ? menu_.focus.widget()->shared_from_this()
                                                   : nullptr;
    if (target) target->drag((point.x - press.track.x) / std::max(press.track.w, 1e-3f));
  }
}

void MenuPointer::release_at(Vec2 point) {
  const Press press = *std::exchange(press_, std::nullopt);
  if (press.drag == Press::Drag::list && press.finger &&
      !menu_.context.accessibility.reduced_motion) {
    menu_.scroll.to(menu_.scroll.goal + 2 * press.fling);
  }
  if (press.drag != Press::Drag::none) return;

  // The first touch or click changes the prompts, and so may move what was under it.
  const Vec2 way = point - press.start;
  const bool stayed = std::hypot(way.x, way.y) <= tap_slop * menu_.place.look().unit();
  if (!press.action.empty()) {
    const std::string* action = menu_.prompts.bar().action_at(point);
    if (stayed || (action && *action == press.action)) menu_.keys.perform(press.action, false);
    return;
  }
  auto widget = press.widget.lock();
  if (!widget || widget->removed) {
    Widget* successor = widget_at(point);
    if (!successor || press.label.empty() || successor->text != press.label) return;
    widget = successor->shared_from_this();
  }
  if (!widget->focusable() || (widget == menu_.tab_bar && menu_.tab_bar->tabs.empty())) return;
  if (!stayed && widget_at(point) != widget.get()) return;
  const Vec2 local = menu_.to_local(*widget, point);
  if (widget != menu_.tab_bar) menu_.focus.move(widget.get());
  if (!widget->pinned) {
    // Only as far as it takes to show it whole, so that it stays under the pointer.
    menu_.scroll.to(std::min(
        std::max(menu_.scroll.goal, widget->rect.bottom() - menu_.frame.view.h), widget->rect.y));
  }
  menu_.prompts.invalidate();
  widget->click(local, press.had_focus);
}

}  // namespace entracte::detail
