#pragma once

#include <string_view>

#include <entracte/core/basics.hpp>
#include <entracte/core/event.hpp>

namespace entracte::detail {

class MenuModel;

/// What keys and buttons do to a menu.
class MenuKeys {
 public:
  explicit MenuKeys(MenuModel& menu) : menu_(menu) {}

  /// Offers input to the focus, the pointer and the menu's actions in turn. True if one took it.
  bool take_input(const Event& event);
  bool perform(std::string_view action, bool repeat);

  /// A direction that is held repeats.
  bool repeating() const { return !repeating_.empty(); }
  void repeat_if_due();
  void let_go() { repeating_ = {}; }

 private:
  bool take_key(const Event& event);

  MenuModel& menu_;
  std::string_view repeating_;
  Duration next_repeat_{};
};

}  // namespace entracte::detail
