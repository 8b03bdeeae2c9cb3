#include <entracte/screens/game_over.hpp>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

namespace {

ui::Menu& show_result(State& screen, const GameOverConfig& config, const ui::Text& usual_heading,
                      const std::function<void()>& close) {
  ui::Menu& menu = ui::menu(screen).panel(config.heading.empty() ? usual_heading : config.heading);
  menu.follows_play();
  if (config.on_back) {
    menu.on_back([&] { config.on_back(screen); });
  } else {
    menu.on_back(close);
  }

  if (!config.score.empty()) {
    menu.label(config.score).size(ui::Size::title).tone(ui::Tone::accent).align(Align::center);
  }
  if (!config.remark.empty()) menu.label(config.remark).align(Align::center);
  if (!config.stats.empty()) {
    menu.space(1);
    menu.table({{.stretch = true}, {.align = Align::right}});
    for (const Stat& stat : config.stats) menu.row({stat.label, stat.value});
  }

  if (config.items.empty()) return menu.on_confirm(close);
  menu.space(4);
  menu.columns(static_cast<int>(config.items.size()));
  detail::add_items(screen, config.items);
  return menu;
}

}  // namespace

LevelComplete::LevelComplete(GameOverConfig config)
    : State(layer::modal), config_(std::move(config)) {}

void LevelComplete::on_enter() {
  show_result(*this, config_, "Level complete", detail::close_panel(*this));
}

GameOver::GameOver(GameOverConfig config) : config_(std::move(config)) {}

Victory::Victory(GameOverConfig config) : GameOver(std::move(config)) { won_ = true; }

void GameOver::on_enter() {
  detail::start_background(*this, config_.background);
  show_result(*this, config_, won_ ? "Victory" : "Game over", detail::close_page(*this))
      .backdrop(false);
}

void GameOver::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

}  // namespace entracte::screens
