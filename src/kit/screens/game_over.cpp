#include <entracte/screens/game_over.hpp>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

GameOver::GameOver(GameOverConfig config) : config_(std::move(config)) {}

Victory::Victory(GameOverConfig config) : GameOver(std::move(config)) { won_ = true; }

void GameOver::on_enter() {
  detail::start_background(*this, config_.background);
  const ui::Text usual = won_ ? "Victory" : "Game over";
  ui::Menu& menu = ui::menu(*this).panel(config_.heading.empty() ? usual : config_.heading);
  menu.backdrop(false);
  if (config_.on_back) {
    menu.on_back([this] { config_.on_back(*this); });
  } else {
    menu.on_back(detail::close_page(*this));
  }

  if (!config_.score.empty()) {
    menu.label(config_.score).size(ui::Size::title).tone(ui::Tone::accent).align(Align::center);
  }
  if (!config_.remark.empty()) menu.label(config_.remark).align(Align::center);
  if (!config_.stats.empty()) {
    menu.space(1);
    menu.table({{.stretch = true}, {.align = Align::right}});
    for (const Stat& stat : config_.stats) menu.row({stat.label, stat.value});
  }

  if (config_.items.empty()) {
    menu.on_confirm(detail::close_page(*this));
    return;
  }
  menu.space(4);
  menu.columns(static_cast<int>(config_.items.size()));
  detail::add_items(*this, config_.items);
}

void GameOver::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

}  // namespace entracte::screens
