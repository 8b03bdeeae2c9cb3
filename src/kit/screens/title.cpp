#include <entracte/screens/title.hpp>

#include <algorithm>

#include <entracte/audio.hpp>
#include <entracte/screens/shell.hpp>
#include <entracte/ui.hpp>

#include "screens/shell/shell_flow.hpp"
#include "screens/shell/shell_menus.hpp"
#include "screens/style.hpp"

namespace entracte::screens {

Title::Title() : shells_(true) {}

Title::Title(TitleConfig config) : config_(std::move(config)) {}

void Title::on_enter() {
  if (shells_) {
    auto* shell = try_use<Shell>();
    if (!shell) return fail("it needs the shell. Call screens::add_shell<Play> in the setup.");
    detail::ShellFlow::of(*shell).run.title_shown();
    detail::mark_as_title(*this);
    config_ = detail::title_config(*shell, *this);
  }
  detail::start_background(*this, config_.background);
  if (config_.music || !config_.music.error().empty()) play_music(*this, config_.music);

  build();
}

// The player may have deleted saves.
void Title::on_resume() {
  if (!shells_ || use<Shell>().config().saves.slots <= 0) return;
  TitleConfig now = detail::title_config(use<Shell>(), *this);
  const auto same = [](const MenuItem& a, const MenuItem& b) {
    return a.label == b.label && a.note == b.note;
  };
  if (std::ranges::equal(now.items, config_.items, same)) return;
  config_.items = std::move(now.items);
  ui::menu(*this).clear();
  build();
}

void Title::build() {
  ui::Menu& menu = ui::menu(*this).title(config_.name).footnote(config_.version);
  if (!config_.tagline.empty()) menu.subheading(config_.tagline);
  // More than fit beneath each other stand in two columns, but for a first one that has a note.
  const bool centered = use<ui::Look>().theme().centered_title;
  const bool is_long = config_.items.size() > (centered ? 7U : 8U);
  for (const MenuItem& item : config_.items) {
    if (is_long && &item == &config_.items[config_.items.front().note.empty() ? 0 : 1])
      menu.columns(2);
    detail::add_item(*this, item).align(centered ? Align::center : Align::left);
  }
}

void Title::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

}  // namespace entracte::screens
