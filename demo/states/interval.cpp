#include "states/interval.hpp"

#include <entracte/screens/dialogs.hpp>
#include <entracte/ui/menu.hpp>

#include "sound/repertoire.hpp"

namespace limelight {

using namespace entracte;
using namespace std::chrono_literals;

void Interval::on_enter() {
  auto& menu = ui::menu(*this).panel("Interval").subheading("Choose a gift from the audience");
  menu.on_back([this] { pop(); }, "No, thank you");
  menu.button("An extra life", [this] { give(Gift::life); });
  menu.button("A longer paddle", [this] { give(Gift::paddle); });
  menu.button("A longer-lasting beam", [this] { give(Gift::beam); });
  notice_ = menu.label({}).tone(ui::Tone::muted).size(ui::Size::caption);
  show_time_left();

  every(*this, 1s, [this] {
    if (--seconds_left_ <= 3) play_sound(*this, use<Repertoire>().sound(Cue::charged));
    if (seconds_left_ == 0) give(Gift::life);
    show_time_left();
  });

  guard_ = guard(*this, [this] { return screens::confirm(*this, "Go on without a gift?"); });
  // Closing the window loses nothing: a continued game offers the gift again.
  subscribe<CloseRequested>(*this, [this](const CloseRequested& /*close*/) { guard_.cancel(); });
}

void Interval::give(Gift gift) {
  guard_.cancel();
  pop(gift);
}

void Interval::show_time_left() {
  notice_.text(ui::Text("{act} begins in {seconds} s")
                   .with("act", act_names.at(next_act_))
                   .with("seconds", seconds_left_));
}

}  // namespace limelight
