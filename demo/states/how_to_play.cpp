#include "states/how_to_play.hpp"

#include <algorithm>

#include <entracte/input/actions.hpp>
#include <entracte/ui/menu.hpp>
#include <entracte/ui/translator.hpp>

#include "art/pieces.hpp"

namespace limelight {

using namespace entracte;

void HowToPlay::on_enter() {
  const auto prompt = [this](std::string_view action) { return use<Actions>().prompt(action); };
  auto& menu = ui::menu(*this).page("How to play").on_back([this] { pop(); });
  menu.on_confirm([this] { pop(); });
  menu.label(ui::Text("Move with {left} and {right}, or with the mouse. Break every brick but the "
                      "golden ones. A streak of bricks multiplies their points.")
                 .with("left", prompt("move_left"))
                 .with("right", prompt("move_right")));
  menu.label(ui::Text("When the paddle glows green, {button} turns on the limelight, which burns "
                      "through anything.")
                 .with("button", prompt("fire")));

  menu.section("What falls from above");
  menu.space(78, [this](Rect row) {
    constexpr std::array captions{"More balls", "Wide paddle",   "Fireball",
                                  "Safety net", "An extra life", "Avoid!"};
    auto& canvas = use<Canvas>();
    TextStyle style = use<ui::Look>().text_style(ui::Size::caption);
    style.align = Align::center;
    const float width = row.w / captions.size();
    style.size = std::min(style.size, width / 6);
    for (int i = 0; i < std::ssize(captions); ++i) {
      const Rect cell{row.x + width * real(i), row.y + 82, width, row.h - 82};
      canvas.draw_text_in(use<ui::Translator>().translate(captions[i]), cell.inset(3, 0), style);
      const auto saved = canvas.save();
      canvas.translate({cell.center().x, row.y + 44});
      canvas.scale(1.4f);
      draw_drop(canvas, static_cast<DropKind>(i), {});
    }
  });
}

}  // namespace limelight
