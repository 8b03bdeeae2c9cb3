#include <entracte/screens/title.hpp>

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
    config_ = detail::title_config(*shell, *this);
  }
  detail::start_background(*this, config_.background);
  if (config_.music || !config_.music.error().empty()) play_music(*this, config_.music);

  ui::Menu& menu = ui::menu(*this).title(config_.name);
  if (!config_.tagline.empty()) menu.subheading(config_.tagline);
  detail::add_items(*this, config_.items);
}

void Title::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

}  // namespace entracte::screens
