#include "states/hud.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <entracte/input/actions.hpp>
#include <entracte/ui/look.hpp>
#include <entracte/ui/translator.hpp>

#include "art/pieces.hpp"
#include "game/acts.hpp"

namespace limelight {
namespace {

using entracte::ui::Text;
using entracte::ui::verbatim;

class Hud {
 public:
  Hud(const entracte::State& state, const World& world)
      : state_(state),
        world_(world),
        canvas_(state.use<Canvas>()),
        zoom_(std::clamp(state.use<entracte::ui::Look>().accessibility().text_size, 1.0f, 1.3f)) {}

  void draw() {
    draw_score(plaque({16, 56, 152, 96}, "Score"));
    write(act_names.at(world_.run.act), plaque({16, 168, 152, 84}, act_label()), 18, ink::cream);
    if (world_.multiplier() > 1) {
      write(verbatim("×" + std::to_string(world_.multiplier())),
            plaque({16, 268, 152, 96}, "Streak"), 40, ink::lime);
    }
    draw_lives(plaque({1112, 56, 152, 96}, "Lives"));
    draw_charge(plaque({1112, 168, 152, 168}, "Limelight"));
    draw_prizes();
    if (state_.takes_input()) draw_captions();
  }

 private:
  Text act_label() const { return Text("Act {number}").with("number", world_.run.act + 1); }
  Text fire_prompt() const { return state_.use<entracte::Actions>().prompt("fire"); }

  /// One line in the middle of a box, made smaller if it would not fit.
  void write(const Text& text, Rect box, float size, Color color) {
    const std::string words = state_.use<entracte::ui::Translator>().translate(text);
    entracte::TextStyle style{.size = size * zoom_,
                              .color = color,
                              .align = entracte::Align::center,
                              .valign = entracte::VAlign::middle,
                              .bold = true};
    if (canvas_.visible()) {
      style.size *= std::min(1.0f, box.w / std::max(1.0f, canvas_.measure_text(words, style).x));
    }
    canvas_.draw_text(words, box.center(), style);
  }

  /// Returns the room beneath the heading.
  Rect plaque(Rect box, const Text& heading) {
    canvas_.draw_shadow(box.moved({0, 4}), 10, 10, ink::black.faded(0.5f));
    canvas_.fill_rounded_rect(box, 10, entracte::vertical_gradient(rgb(0x22102e), ink::night));
    canvas_.stroke_rounded_rect(box, 10, ink::bronze, 1.5f);
    write(heading, {box.x + 10, box.y + 12, box.w - 20, 20}, 15, ink::gold);
    return {box.x + 10, box.y + 34, box.w - 20, box.h - 44};
  }

  void draw_score(Rect box) {
    write(verbatim(std::to_string(world_.run.score)), box, 34, ink::cream);
  }

  void draw_lives(Rect box) {
    const int places = std::clamp(world_.run.lives, 3, max_lives);
    const float gap = std::min(38.0f, box.w / real(places));
    for (int i = 0; i < places; ++i) {
      draw_heart(canvas_, box.center() + Vec2{gap * (real(i) - real(places - 1) / 2), 0},
                 0.4f * gap, i < world_.run.lives ? ink::of_brick(0) : ink::white.faded(0.14f));
    }
  }

  void draw_dial(Vec2 centre, float radius, float filled, Color color, float width) {
    if (!canvas_.visible()) return;
    canvas_.stroke_circle(centre, radius + width / 2, ink::white.faded(0.12f), width);
    const int steps = static_cast<int>(filled * 40) + 1;
    std::vector<Vec2> arc;
    for (int i = 0; i <= steps; ++i) {
      arc.push_back(centre + heading(filled * real(i) / real(steps) - 0.25f) * radius);
    }
    if (filled > 0.01f) canvas_.draw_lines(arc, color, width);
  }

  void draw_charge(Rect box) {
    const bool ready = world_.charge == full_charge;
    if (ready || world_.beam > 0) canvas_.draw_glow(box.center(), 74, ink::lime.faded(0.45f));
    draw_dial(box.center(), 46, world_.beam > 0 ? 1 : real(world_.charge) / full_charge, ink::lime,
              8);
    if (ready) {
      write(fire_prompt(), Rect::centered(box.center(), {72, 30}), 20, ink::white);
    } else {
      draw_star(canvas_, box.center(), 22, ink::lime.faded(world_.beam > 0 ? 1 : 0.3f));
    }
  }

  void draw_prizes() {
    Vec2 at{1188, 388};
    const auto draw_timed = [&](DropKind kind, int ticks_left, int ticks) {
      if (ticks_left == 0) return;
      canvas_.fill_circle(at, 31, ink::night.faded(0.9f));
      draw_drop(canvas_, kind, at);
      draw_dial(at, 26, real(ticks_left) / real(ticks), ink::of_drop(kind), 4);
      at.y += 72;
    };
    draw_timed(DropKind::wide, world_.wide, wide_ticks);
    draw_timed(DropKind::fire, world_.fire, fire_ticks);
    draw_timed(DropKind::tear, world_.narrow, narrow_ticks);
  }

  void draw_captions() {
    const auto line = [](float y) { return Rect::centered({stage.center().x, y}, {800, 40}); };
    const auto saved = canvas_.save();
    if (world_.phase == Phase::cleared) {
      canvas_.fade(real(world_.phase_ticks()) / 15);
      write("Bravo!", line(360), 84, ink::gold);
    } else if (world_.phase == Phase::serve) {
      canvas_.fade(real(world_.phase_ticks()) / 20);
      if (world_.phase_began == 0) {
        write(act_label(), line(432), 22, ink::gold);
        write(act_names.at(world_.run.act), line(482), 54, ink::white);
      }
      write(Text("{button} to serve").with("button", fire_prompt()), line(598), 19, ink::cream);
    }
  }

  const entracte::State& state_;
  const World& world_;
  Canvas& canvas_;
  float zoom_;
};

}  // namespace

void draw_hud(const entracte::State& state, const World& world) { Hud(state, world).draw(); }

}  // namespace limelight
