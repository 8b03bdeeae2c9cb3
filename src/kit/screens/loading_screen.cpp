#include <entracte/screens/loading_screen.hpp>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

LoadingScreen::LoadingScreen(LoadStatus loading, bool back_cancels)
    : loading_(std::move(loading)), back_cancels_(back_cancels) {}

void LoadingScreen::on_enter() {
  detail::start_background(*this, {});
  failure_ = loading_.failure();
  build();
}

void LoadingScreen::on_update(const Tick& /*tick*/) {
  std::optional<std::string> failure = loading_.failure();
  if (failure == failure_) return;
  failure_ = std::move(failure);
  build();
}

void LoadingScreen::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

void LoadingScreen::build() {
  ui::Menu& menu = ui::menu(*this).clear().backdrop(false);
  if (back_cancels_) menu.on_back(detail::close_page(*this), "Cancel");
  if (!failure_) {
    menu.panel("Loading").progress([this] { return loading_.progress(); });
    return;
  }
  menu.panel("Loading failed");
  menu.label(ui::verbatim(*failure_)).tone(ui::Tone::danger);
  menu.space(4);
  menu.columns(2);
  menu.button("Retry", [this] { loading_.retry(); }).focus();
  menu.button("Cancel", detail::close_page(*this));
}

}  // namespace entracte::screens
