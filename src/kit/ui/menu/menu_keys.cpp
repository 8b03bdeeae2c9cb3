#include "ui/menu/menu_keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

bool MenuKeys::press_direction(std::string_view action) {
  repeating_ = action;
  next_repeat_ = menu_.context.now + repeat_delay;
  return perform(action, false);
}

// One direction at a time: the strongest, once it clearly outweighs one that is being held.
void MenuKeys::follow_stick() {
  const std::array<Tilt, 4> tilts = std::exchange(tilts_, {});
  if (!menu_.state.takes_input() || menu_.is_hidden()) return;
  const Input controls = input(menu_.state);
  std::optional<std::size_t> strongest;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const float push = controls.value(directions[i]);
    if (tilts[i] == Tilt::none || (tilts[i] == Tilt::outweighed && push < 0.25f)) continue;
    tilts_[i] = Tilt::outweighed;
    if (!strongest || push > controls.value(directions[*strongest])) strongest = i;
  }
  if (!strongest) return;
  const std::string_view action = directions[*strongest];
  const bool has_rival = !repeating_.empty() && repeating_ != action;
  if (has_rival && controls.value(action) < 1.4f * controls.value(repeating_)) return;
  tilts_[*strongest] = Tilt::none;
  menu_.stirred = true;
  press_direction(action);
}

bool MenuKeys::take_input(const Event& event) {
  const bool is_tilt = event.is<PadAxisMove>();
  if (has_tilt() && !is_tilt) follow_stick();
  if (const auto* key = event.get<KeyDown>();
      key && menu_.context.actions.belongs_to_system(*key)) {
    // A text field and a binding row each have a use for some of these.
    return menu_.focus.widget() && menu_.focus.widget()->shared_from_this()->take_system_key(*key);
  }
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

  const Input controls = input(menu_.state);
  for (std::size_t i = 0; i < directions.size(); ++i) {
    if (!controls.pressed(directions[i], event)) continue;
    if (is_tilt) tilts_[i] = Tilt::fresh;
    if (is_tilt ? menu_.focus.widget() || menu_.scroll.possible() : press_direction(directions[i]))
      return true;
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
  const bool home = keypad_twin(key->key) == Key::home;
  if (!home && keypad_twin(key->key) != Key::end) return false;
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
    const int direction = (action == menu_action::left) != menu_.mirrored() ? -1 : 1;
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
