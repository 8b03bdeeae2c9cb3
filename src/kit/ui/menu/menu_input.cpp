// What keys, buttons and time do to a menu.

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

bool is_from_player(const Event& event) {
  return event.is<KeyDown>() || event.is<KeyUp>() || event.is<TextInput>() ||
         event.is<TextEditing>() || event.is<MouseMove>() || event.is<MouseDown>() ||
         event.is<MouseUp>() || event.is<MouseWheel>() || event.is<TouchDown>() ||
         event.is<TouchMove>() || event.is<TouchUp>() || event.is<PadDown>() || event.is<PadUp>() ||
         event.is<PadAxisMove>();
}

}  // namespace

void MenuModel::on_entered() {
  refresh();
  context.sync_text_input();
}

void MenuModel::on_pause() {
  let_go();
  // It may stay in sight, and must not be caught halfway through a move.
  animate(1e3f);
}

void MenuModel::on_resume() {
  stirred = true;
  for (std::size_t i = 0; i < widgets_.size(); ++i) std::shared_ptr(widgets_[i])->poll();
}

void MenuModel::let_go() {
  press_.reset();
  repeating_ = {};
  if (focus_) focus_->disengage();
  prompts_stale_ = true;
}

void MenuModel::on_event(Event& event, bool broadcast) {
  if (broadcast) {
    const auto* focus = event.get<FocusChanged>();
    if ((focus && !focus->focused) || event.is<PadDisconnected>()) let_go();
    return;
  }
  if (!is_from_player(event)) return;
  stirred = true;
  refresh(false);
  if (take_input(event)) event.consume();
  refresh();
}

bool MenuModel::take_input(const Event& event) {
  if (!repeating_.empty() && input(state).released(repeating_, event)) repeating_ = {};
  if (focus_) {
    const auto widget = focus_->shared_from_this();
    // A click on "Cancel" is not the control that the row waits for.
    const auto* click = event.get<MouseDown>();
    if (click && click->button == MouseButton::left && !click->from_touch && widget->capturing() &&
        prompt_bar_.action_at(click->position)) {
      return perform(menu_action::back, false);
    }
    if (widget->intercept(event)) return true;
  }
  if (take_pointer(event)) return true;
  // Alt with Enter belongs to the window.
  if (const auto* key = event.get<KeyDown>(); key && key->mods.alt && key->key == Key::enter) {
    return false;
  }

  const Input controls = input(state);
  for (const std::string_view action : directions) {
    if (!controls.pressed(action, event)) continue;
    repeating_ = action;
    next_repeat_ = context.now + repeat_delay;
    if (perform(action, false)) return true;
  }
  for (const std::string_view action : other_menu_actions) {
    if (!controls.pressed(action, event)) continue;
    repeating_ = {};
    if (perform(action, false)) return true;
  }
  for (const Command& one : commands) {
    if (one.action == menu_action::confirm || one.action == menu_action::back) continue;
    if (controls.pressed(one.action, event)) return perform(std::string(one.action), false);
  }
  return take_key(event);
}

/// The keys that move through any form or list.
bool MenuModel::take_key(const Event& event) {
  const auto* key = event.get<KeyDown>();
  if (!key || key->mods.alt || key->mods.ctrl) return false;
  if (key->key == Key::tab && focusable_count_ > 1) {
    const int direction = key->mods.shift ? -1 : 1;
    const Widget* before = focus_;
    step_sideways(direction);
    if (focus_ == before) step_focus(direction, !key->repeat);
    return true;
  }
  if (key->key != Key::home && key->key != Key::end) return false;
  const bool home = key->key == Key::home;
  Widget* edge = neighbor(home ? 1 : -1, nullptr);
  move_focus(edge);
  return scroll_to(edge && !edge->pinned ? scroll_to_show(*edge)
                   : home                ? scroll_min_
                                         : scroll_max_) ||
         edge;
}

bool MenuModel::perform(std::string_view action, bool repeat) {
  const auto widget = focus_ ? focus_->shared_from_this() : nullptr;
  const bool vertical = action == menu_action::up || action == menu_action::down;
  (vertical ? focus_stirred_ : prompts_stale_) = true;

  if (vertical) {
    const int direction = action == menu_action::up ? -1 : 1;
    if (!widget || !widget->spin(direction)) step_focus(direction, !repeat);
    return widget || scroll_max_ > scroll_min_;
  }
  if (action == menu_action::left || action == menu_action::right) {
    const int direction = action == menu_action::left ? -1 : 1;
    if (widget && !widget->adjust(direction, repeat)) step_sideways(direction);
    return widget != nullptr;
  }
  if (action == menu_action::previous_tab || action == menu_action::next_tab) {
    const int direction = action == menu_action::previous_tab ? -1 : 1;
    if (tab_bar->count() > 1) {
      turn_tab(direction, true);
      return true;
    }
    if (!command(action) && scroll_max_ > scroll_min_) {
      turn_page(direction);
      return true;
    }
  }
  if (action == menu_action::back && widget && widget->engaged()) {
    widget->disengage();
    context.play(&ui::Sounds::back);
    return true;
  }

  const Command* found = command(action);
  if (action == menu_action::confirm && widget && (widget->verb() || !found)) {
    widget->activate();
    return true;
  }
  if (!found) return false;
  const auto callback = found->callback;
  context.play(action == menu_action::back ? &ui::Sounds::back : &ui::Sounds::confirm);
  callback();
  return true;
}

void MenuModel::on_tick(const Tick& tick) {
  refresh();
  // A getter may clear the menu.
  for (std::size_t i = 0; i < widgets_.size(); ++i) std::shared_ptr(widgets_[i])->poll();
  stirred = false;
  if (!notice_.empty() && context.now >= notice_until_) notify({});
  refresh();

  if (!state.takes_input()) {
    if (press_ || !repeating_.empty() || (focus_ && focus_->engaged())) let_go();
  } else if (!repeating_.empty() && context.now >= next_repeat_) {
    next_repeat_ = std::max(next_repeat_ + repeat_interval, context.now);
    stirred = true;
    if (input(state).held(repeating_) && !(focus_ && focus_->capturing())) {
      perform(repeating_, true);
    } else {
      repeating_ = {};
    }
  }
  if (rolls()) roll_on(tick);
  refresh();
}

void MenuModel::roll_on(const Tick& tick) {
  const bool held = press_ || context.accessibility.reduced_motion;
  const float before = scroll_goal_;
  if (!held) scroll_to(scroll_goal_ + roll_speed * context.look.unit() * tick.seconds());
  roll_step_ = scroll_goal_ - before;
  scroll_ += roll_step_;
  rolled_ = true;
  if (held || scroll_goal_ < scroll_max_) return;
  if (const auto callback = std::exchange(on_roll_end, nullptr)) callback();
}

std::optional<Rect> MenuModel::typing_caret() {
  if (!focus_ || !focus_->caret() || !state.takes_input()) return std::nullopt;
  return focus_->caret()->moved(screen_rect(*focus_).position());
}

}  // namespace entracte::detail
