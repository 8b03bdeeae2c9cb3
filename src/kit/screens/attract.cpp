#include <entracte/screens/attract.hpp>

#include <utility>

#include <entracte/app/system.hpp>
#include <entracte/graphics/canvas.hpp>
#include <entracte/input.hpp>
#include <entracte/ui.hpp>

#include "app/characters.hpp"
#include "screens/shell/shell_flow.hpp"
#include "screens/style.hpp"

namespace entracte::screens {

Attract::Attract(std::string recording) : recording_(std::move(recording)) {}

void Attract::on_enter() {
  hint_ = use<ui::Translator>().translate("Press any key or button");
  if (auto* playbacks = try_use<Playbacks>()) playback_ = playbacks->start(recording_);
  if (playback_ && playback_->stack()) skip_to_play();
}

void Attract::skip_to_play() {
  Stack& copy = *playback_->stack();
  auto* const shell = copy.try_use<Shell>();
  if (!shell) return;
  const auto is_in_play = [&] {
    const State* play = detail::ShellFlow::of(*shell).run.playing();
    return play && play->takes_input() && !transition_progress(copy);
  };
  while (!is_in_play() && playback_->advance()) continue;
}

void Attract::on_event(Event& event) {
  if (!detail::is_sign_of_life(*this, event)) return;
  event.consume();
  leave();
}

void Attract::on_update(const Tick& /*tick*/) {
  if (leaving_) return;
  const bool plays = playback_ && playback_->advance();
  if (!plays && playback_ && !playback_->error().empty()) {
    detail::print_message("the attract mode has stopped: " + playback_->error());
  }
  // A replay of this run lasts as long, whatever has become of the file.
  if (use<System>().ask("entracte.attract", [plays] { return plays ? "plays" : ""; }).empty())
    leave();
}

void Attract::leave() {
  if (!std::exchange(leaving_, true)) pop().with(detail::page_transition(*this));
}

void Attract::on_draw(const Frame& frame) {
  Canvas& canvas = use<Canvas>();
  if (playback_) {
    const auto saved = canvas.save();
    playback_->draw(frame);
  }
  const ui::Look& look = use<ui::Look>();
  TextStyle style = look.text_style(ui::Size::body);
  style.align = Align::center;
  style.valign = VAlign::middle;
  const Vec2 size = canvas.measure_text(hint_, style) + Vec2{32, 16} * look.unit();
  const Vec2 middle{canvas.size().x / 2, canvas.size().y - 10 * look.unit() - size.y / 2};
  look.draw_panel(Rect::centered(middle, size));
  canvas.draw_text(hint_, middle, style);
}

}  // namespace entracte::screens
