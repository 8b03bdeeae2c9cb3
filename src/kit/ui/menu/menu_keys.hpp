#pragma once

#include <array>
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
  void let_go() {
    repeating_ = {};
    tilts_ = {};
  }

  /// A stick has been pushed in a direction that has not been acted on.
  bool has_tilt() const { return tilts_ != std::array<Tilt, 4>{}; }
  void follow_stick();

 private:
  enum class Tilt : std::uint8_t { none, fresh, outweighed };

  bool take_key(const Event& event);
  bool press_direction(std::string_view action);

  MenuModel& menu_;
  std::string_view repeating_;
  Duration next_repeat_{};
  std::array<Tilt, 4> tilts_{};  // Up, down, left and right.
};

}  // namespace entracte::detail
