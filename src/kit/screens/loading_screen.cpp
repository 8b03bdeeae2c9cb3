#include <entracte/screens/loading_screen.hpp>

#include <entracte/flow/subscribe.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/input/events.hpp>
#include <entracte/screens/shell.hpp>
#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

LoadingScreen::LoadingScreen(LoadStatus loading, bool back_cancels)
    : loading_(std::move(loading)), back_cancels_(back_cancels) {}

void LoadingScreen::on_enter() {
  // Before the menu is made, so that it comes first.
  const auto take_press = [this](bool counts) {
    if (counts && awaits_press_) loading_.proceed();
    return counts && awaits_press_;
  };
  subscribe<KeyDown>(*this, [=, this](const KeyDown& key) {
    return take_press(!key.repeat && !use<Actions>().belongs_to_system(key));
  });
  subscribe<MouseDown>(*this, [=](const MouseDown& /*click*/) { return take_press(true); });
  subscribe<TouchDown>(*this, [=](const TouchDown& /*touch*/) { return take_press(true); });
  subscribe<PadDown>(*this, [=](const PadDown& /*button*/) { return take_press(true); });

  detail::start_background(*this, {});
  failure_ = loading_.failure();
  awaits_press_ = loading_.awaits_press();
  build();
}

void LoadingScreen::on_update(const Tick& /*tick*/) {
  std::optional<std::string> failure = loading_.failure();
  if (failure == failure_ && (awaits_press_ || !loading_.awaits_press())) return;
  awaits_press_ = loading_.awaits_press();
  failure_ = std::move(failure);
  build();
}

void LoadingScreen::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

void LoadingScreen::build() {
  ui::Menu& menu = ui::menu(*this).clear().backdrop(false);
  if (awaits_press_) {
    menu.panel("Ready").label("Press any key or button");
    return;
  }
  if (back_cancels_ && loading_.can_go_back()) menu.on_back(detail::close_page(*this), "Cancel");
  if (!failure_) {
    menu.panel("Loading").progress([this] { return loading_.progress(); });
    return;
  }
  menu.panel("Loading failed");
  menu.label(*failure_).tone(ui::Tone::danger);
  menu.space(4);
  menu.columns(2);
  menu.button("Retry", [this] { loading_.retry(); }).focus();
  menu.button("Cancel", [this] {
    Shell* const shell = loading_.can_go_back() ? nullptr : try_use<Shell>();
    shell ? shell->show_title(*this) : detail::close_page (*this)();
  });
}

}  // namespace entracte::screens
