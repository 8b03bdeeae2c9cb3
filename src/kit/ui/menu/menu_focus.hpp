#pragma once

#include <any>
#include <optional>
#include <string>

#include "ui/widgets/widget.hpp"

namespace entracte::detail {

class MenuModel;

/// Which of a menu's widgets has the focus, and how that moves.
class MenuFocus {
 public:
  explicit MenuFocus(MenuModel& menu) : menu_(menu) {}

  Widget* widget() const { return widget_; }

  /// These take effect at the next layout.
  void ask_for(Widget& widget);
  void ask_to_reveal(Widget& widget);
  void reveal_again() {
    if (!to_reveal_) to_reveal_ = widget_;
  }

  /// Notes where it is, to come back there once the menu has been filled again.
  void before_clear();
  void tab_opened();
  void settle();

  void set(Widget* widget);
  void move(Widget* widget);
  void step(int direction, bool wrap = true);
  void step_sideways(int direction);
  void turn_page(int direction);
  Widget* neighbor(int direction, const Widget* from) const;

 private:
  /// Where the focus was when its widget went.
  struct Bookmark {
    std::string label;
    std::size_t index = 0;
  };

  MenuModel& menu_;
  Widget* widget_ = nullptr;
  Widget* to_reveal_ = nullptr;
  std::optional<Bookmark> bookmark_;
  std::any handed_over_;
  bool tab_turned_ = false;  // Since the last layout.
};

}  // namespace entracte::detail
