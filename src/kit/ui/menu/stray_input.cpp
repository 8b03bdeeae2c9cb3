#include "ui/menu/stray_input.hpp"

#include <algorithm>
#include <cmath>

#include <entracte/input/actions.hpp>
#include <entracte/input/events.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

// Presses that follow each other within this are one gesture: a double click, or mashing.
constexpr Duration gesture_gap = std::chrono::milliseconds(400);
// No thumb is quicker than this.
constexpr Duration quickest_tap = std::chrono::milliseconds(50);
// Whoever goes on tapping for this long has seen the menu, and means it.
constexpr Duration longest_mashing = std::chrono::milliseconds(1500);
constexpr float double_click_reach = 8;  // In units.

std::uint64_t serial_of(const MenuModel* menu) { return menu ? menu->serial : 0; }

}  // namespace

bool StrayInput::has_just_ended_play(const MenuModel& menu) const {
  return menu.follows_play && context_.now - menu.came_to_front < gesture_gap;
}

bool StrayInput::goes_on(const Streak& streak, const MenuModel& menu) const {
  return streak.taps_in_play >= 2 && context_.now - streak.last < gesture_gap &&
         context_.now - menu.came_to_front < longest_mashing;
}

bool StrayInput::is_mashed(Binding control, const MenuModel* menu) {
  const Duration now = context_.now;
  std::erase_if(streaks_, [now](const Streak& one) { return now - one.last >= gesture_gap; });
  auto streak = std::ranges::find(streaks_, control, &Streak::control);
  if (streak == streaks_.end()) streak = streaks_.insert(streak, {control, now - quickest_tap});
  if (!menu && now - streak->last >= quickest_tap) ++streak->taps_in_play;
  if (menu && has_just_ended_play(*menu) && context_.plays_the_game(control))
    streak->taps_in_play = 2;
  streak->last = now;
  return menu && goes_on(*streak, *menu);
}

bool StrayInput::takes_click(const MenuModel* menu, Vec2 position) const {
  if (!click_ || click_->menu == serial_of(menu) || context_.now - click_->time >= gesture_gap)
    return true;
  const Vec2 way = position - click_->position;
  return std::hypot(way.x, way.y) > double_click_reach * context_.look.unit();
}

bool StrayInput::takes_presses(const MenuModel* menu) const {
  return !menu ||
         !(menu->is_hidden() || has_just_ended_play(*menu) ||
           std::ranges::any_of(streaks_, [&](const Streak& one) { return goes_on(one, *menu); }));
}

bool StrayInput::is_stray(const Event& press, const MenuModel* menu) {
  const auto* click = press.get<MouseDown>();
  const auto* touch = press.get<TouchDown>();
  bool stray = menu && menu->is_hidden();
  if (touch || (click && click->button == MouseButton::left && !click->from_touch)) {
    const Vec2 position = touch ? touch->position : click->position;
    const bool is_second_half = !takes_click(menu, position);
    click_ = is_second_half ? std::nullopt
                            : std::optional(Click{position, context_.now, serial_of(menu)});
    stray = stray || is_second_half;
  }
  const std::optional<Binding> control = touch ? MouseButton::left : Binding::from(press);
  return (control && is_mashed(*control, menu)) || stray;
}

}  // namespace entracte::detail
