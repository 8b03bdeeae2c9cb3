#include "ui/menu/menu_keys.hpp"

#include <algorithm>
#include <array>

#include <entracte/input/events.hpp>
#include <entracte/input/state_input.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

constexpr Duration repeat_delay = std::chrono::milliseconds(400);
constexpr Duration repeat_interval = std::chrono::milliseconds(80);

constexpr std::array directions = {menu_action::up, menu_action::down, menu_action::left,
                                   menu_action::right};
constexpr std::array other_menu_actions = {menu_action::confirm, menu_action::back,
                                           menu_action::previous_tab, menu_action::next_tab};

}  // namespace

bool MenuKeys::take_input(const Event& event) {
  if (!repeating_.empty() && input(menu_.state).released(repeating_, event)) repeating_ = {};
  if (menu_.focus.widget()) {
    const auto widget = menu_.focus.widget()->shared_from_this();
    // A click on "Cancel" is not the control that the row waits for.
    const auto* click = event.get<MouseDown>();
    if (click && click->button == MouseButton::left && !click->from_touch && widget->capturing() &&
        menu_.prompts.bar().action_at(click->position)) {
      return perform(menu_action::back, false);
    }
    if (widget->intercept(event)) return true;
  }
  if (menu_.pointer.take(event)) return true;
  // Alt with Enter belongs to the window.
  if (const auto* key = event.get<KeyDown>(); key && key->mods.alt && key->key == Key::enter) {
    return false;
  }

  const Input controls = input(menu_.state);
  for (const std::string_view action : directions) {
    if (!controls.pressed(action, event)) continue;
    repeating_ = action;
    next_repeat_ = menu_.context.now + repeat_delay;
    if (perform(action, false)) return true;
  }
  for (const std::string_view action : other_menu_actions) {
    if (!controls.pressed(action, event)) continue;
    repeating_ = {};
    if (perform(action, false)) return true;
  }
  for (const MenuModel::Command& one : menu_.commands) {
    if (one.action == menu_action::confirm || one.action == menu_action::back) continue;
    if (controls.pressed(one.action, event)) return perform(std::string(one.action), false);
  }
  return take_key(event);
}

/// The keys that move through any form or list.
bool MenuKeys::take_key(const Event& event) {
  const auto* key = event.get<KeyDown>();
  if (!key || key->mods.alt || key->mods.ctrl) return false;
  if (key->key == Key::tab && menu_.focusable_count() > 1) {
    const int direction = key->mods.shift ? -1 : 1;
    const Widget* before = menu_.focus.widget();
    menu_.focus.step_sideways(direction);
    if (menu_.focus.widget() == before) menu_.focus.step(direction, !key->repeat);
    return true;
  }
  if (key->key != Key::home && key->key != Key::end) return false;
  const bool home = key->key == Key::home;
  Widget* edge = menu_.focus.neighbor(home ? 1 : -1, nullptr);
  menu_.focus.move(edge);
  return menu_.scroll.to(edge && !edge->pinned ? menu_.scroll.goal_to_show(*edge)
                         : home                ? menu_.scroll.least
                                               : menu_.scroll.most) ||
         edge;
}

bool MenuKeys::perform(std::string_view action, bool repeat) {
  const auto widget = menu_.focus.widget() ? menu_.focus.widget()->shared_from_this() : nullptr;
  const bool vertical = action == menu_action::up || action == menu_action::down;
  vertical ? menu_.prompts.focus_moved() : menu_.prompts.invalidate();

  if (vertical) {
    const int direction = action == menu_action::up ? -1 : 1;
    if (!widget || !widget->spin(direction)) menu_.focus.step(direction, !repeat);
    return widget || menu_.scroll.possible();
  }
  if (action == menu_action::left || action == menu_action::right) {
    const int direction = action == menu_action::left ? -1 : 1;
    if (widget && !widget->adjust(direction, repeat)) menu_.focus.step_sideways(direction);
    return widget != nullptr;
  }
  if (action == menu_action::previous_tab || action == menu_action::next_tab) {
    const int direction = action == menu_action::previous_tab ? -1 : 1;
    if (menu_.tab_bar->count() > 1) {
      menu_.turn_tab(direction, true);
      return true;
    }
    if (!menu_.command(action) && menu_.scroll.possible()) {
      menu_.focus.turn_page(direction);
      return true;
    }
  }
  if (action == menu_action::back && widget && widget->engaged()) {
    widget->disengage();
    menu_.context.play(&ui::Sounds::back);
    return true;
  }

  const MenuModel::Command* found = menu_.command(action);
  if (action == menu_action::confirm && widget && (widget->verb() || !found)) {
    widget->activate();
    return true;
  }
  if (!found) return false;
  const auto callback = found->callback;
  menu_.context.play(action == menu_action::back ? &ui::Sounds::back : &ui::Sounds::confirm);
  callback();
  return true;
}

void MenuKeys::repeat_if_due() {
  if (repeating_.empty() || menu_.context.now < next_repeat_) return;
  next_repeat_ = std::max(next_repeat_ + repeat_interval, menu_.context.now);
  menu_.stirred = true;
  if (input(menu_.state).held(repeating_) &&
      !(menu_.focus.widget() && menu_.focus.widget()->capturing())) {
    perform(repeating_, true);
  } else {
    repeating_ = {};
  }
}

}  // namespace entracte::detail
