#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <entracte/core/basics.hpp>
#include <entracte/input/binding.hpp>
#include <entracte/input/vec2.hpp>

namespace entracte::detail {

class MenuModel;
struct UiContext;

/// Tells the presses that were meant for another screen than the one that would get them.
class StrayInput {
 public:
  explicit StrayInput(const UiContext& context) : context_(context) {}

  /// Give it every press, with the menu that it would reach, if any.
  bool is_stray(const Event& press, const MenuModel* menu);

  /// For scripts, which mean every press: whether that menu would take any now, and a click there.
  bool takes_presses(const MenuModel* menu) const;
  bool takes_click(const MenuModel* menu, Vec2 position) const;

 private:
  /// Quick taps of one control.
  struct Streak {
    Binding control;
    Duration last{};
    int taps_in_play = 0;
  };
  struct Click {
    Vec2 position;
    Duration time;
    std::uint64_t menu;
  };

  bool is_mashed(Binding control, const MenuModel* menu);
  bool goes_on(const Streak& streak, const MenuModel& menu) const;
  bool has_just_ended_play(const MenuModel& menu) const;

  const UiContext& context_;
  std::vector<Streak> streaks_;
  std::optional<Click> click_;
};

}  // namespace entracte::detail
