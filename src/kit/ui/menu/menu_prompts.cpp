#include "ui/menu/menu_prompts.hpp"

#include <entracte/input/actions.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

void MenuPrompts::notify(ui::Text text, ui::Tone tone, Duration length) {
  notice_ = std::move(text);
  notice_tone_ = tone;
  notice_until_ = menu_.context.now + length;
  stale_ = true;
}

float MenuPrompts::place(float side, float bottom) {
  stale_ = true;
  area_ = {side, bottom, menu_.frame.screen.x - 2 * side, 0};
  if (menu_.shows_prompts) area_.h = PromptBar::height_for(menu_, list(), area_.w);
  area_.y -= area_.h;
  return area_.y;
}

void MenuPrompts::end_old_notice() {
  if (!notice_.empty() && menu_.context.now >= notice_until_) notify({});
}

std::vector<PromptBar::Prompt> MenuPrompts::list() const {
  std::vector<PromptBar::Prompt> shown;
  const bool touch = menu_.device() == Device::touch;
  const char* verb = menu_.focus.widget() ? menu_.focus.widget()->verb() : nullptr;
  const MenuModel::Command* confirm = menu_.command(menu_action::confirm);
  // A finger presses things themselves, but has no Enter with which to finish typing.
  if (verb && (!touch || menu_.focus.widget()->caret())) {
    shown.push_back({std::string(menu_action::confirm), verb});
  } else if (confirm && !verb) {
    shown.push_back({confirm->action, confirm->label, true});
  }
  if (const MenuModel::Command* back = menu_.command(menu_action::back)) {
    shown.push_back({back->action, back->label, true});
  }
  for (const MenuModel::Command& one : menu_.commands) {
    if (one.action == menu_action::confirm || one.action == menu_action::back) continue;
    shown.push_back({one.action, one.label, true});
  }
  const bool typing =
      menu_.focus.widget() && menu_.focus.widget()->caret() && menu_.device() != Device::gamepad;
  if (menu_.tab_bar->count() > 1 && !touch && !typing) {
    shown.push_back({.action = std::string(menu_action::previous_tab),
                     .label = "Switch tab",
                     .second_action = std::string(menu_action::next_tab)});
  }
  return shown;
}

void MenuPrompts::arrange() {
  if (!stale_ && !focus_stirred_) return;
  const char* verb = menu_.focus.widget() ? menu_.focus.widget()->verb() : nullptr;
  const Kind key{verb ? verb : "", menu_.focus.widget() && menu_.focus.widget()->caret()};
  const Kind old_key = std::exchange(key_, key);
  focus_stirred_ = false;
  if (std::exchange(stale_, false) || !notice_.empty()) {
    spare_bars_.clear();
  } else if (key == old_key) {
    return;
  } else {
    for (auto& [spare_key, bar] : spare_bars_) {
      if (spare_key != key) continue;
      spare_key = old_key;
      return std::swap(bar, bar_);
    }
    spare_bars_.emplace_back(old_key, std::exchange(bar_, {}));
  }

  std::vector<PromptBar::Prompt> shown;
  if (menu_.shows_prompts) shown = list();
  if (menu_.shows_prompts && !notice_.empty()) {
    shown = {{.label = notice_, .essential = true, .tone = notice_tone_}};
    if (menu_.focus.widget() && menu_.focus.widget()->capturing() &&
        menu_.device() != Device::gamepad) {
      shown.push_back({std::string(menu_action::back), "Cancel"});
    }
  }
  bar_.arrange(menu_, shown, area_, menu_.alignment());
}

}  // namespace entracte::detail
