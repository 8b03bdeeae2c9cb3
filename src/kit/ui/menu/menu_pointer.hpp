#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "ui/widgets/widget.hpp"

namespace entracte::detail {

class MenuModel;

/// What the mouse and fingers do to a menu.
class MenuPointer {
 public:
  explicit MenuPointer(MenuModel& menu) : menu_(menu) {}

  /// True if it has used the event.
  bool take(const Event& event);

  bool pressed() const { return press_.has_value(); }
  /// Whether a press rests on that widget, and has not become a drag.
  bool rests_on(const Widget* widget) const {
    return press_ && press_->drag == Press::Drag::none && press_->widget.lock().get() == widget;
  }
  /// A finger that stops before it lifts flings nothing.
  void slow_fling(float share) {
    if (press_) press_->fling *= 1 - share;
  }
  void let_go() { press_.reset(); }

 private:
  /// A mouse button or finger that is down.
  struct Press {
    enum class Drag : std::uint8_t { none, widget, list, scroll_bar };
    std::optional<std::int64_t> finger;
    Vec2 start;
    Vec2 last;
    std::weak_ptr<Widget> widget{};
    ui::Text label{};  // Of the widget, which a rebuild may replace.
    std::string action{};
    bool had_focus = false;
    Drag drag = Drag::none;
    float fling = 0;
    Rect track{};  // As it was at the start: a slider for the text size moves itself.
  };

  Widget* widget_at(Vec2 point) const;
  void hover(Vec2 point);
  bool press_at(Vec2 point, std::optional<std::int64_t> finger);
  void drag_to(Vec2 point);
  void release_at(Vec2 point);

  MenuModel& menu_;
  std::optional<Press> press_;
};

}  // namespace entracte::detail
