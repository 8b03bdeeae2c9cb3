// Pig, the dice game that docs/tutorial.md builds.

#include <entracte/sdl.hpp>

using namespace entracte;
using namespace std::chrono_literals;

constexpr int rounds = 3;
constexpr int goal = 20;

struct Table {
  int round = 1;
  int die = 6;
  int pot = 0;
  int banked = 0;

  void end_round() {
    banked += std::exchange(pot, 0);
    ++round;
  }
  void fields(Archive& archive) {
    archive("round", round)("die", die)("pot", pot)("banked", banked);
  }
};

struct Roll : State {
  void on_enter() override { start_task(*this, roll()); }

  Task roll() {
    Table& table = use<Table>();
    for (int face = 1; face <= 6; ++face) {
      table.die = face;
      co_await delay(70ms);
    }
    table.die = use<Random>().between(1, 6);
    table.pot += table.die;
    if (table.die == 1) {
      table.pot = 0;
      table.end_round();
      co_await screens::message(*this, "A one!", "The pot is lost.");
    }
    pop();
  }
};

struct Choose : State {
  void on_enter() override {
    auto& menu = ui::menu(*this).title("Your turn").backdrop(false);
    menu.button("Roll", [this] { change<Roll>(); });
    menu.button("Bank", [this] {
      if (use<Table>().pot > 0) return bank();
      screens::confirm(*this, "Bank an empty pot?").then([this](bool yes) {
        if (yes) bank();
      });
    });
  }

  void bank() {
    use<Table>().end_round();
    pop();
  }
};

struct Play : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override { archive("table", table); }

  void on_enter() override {
    provide(*this, table);
    child_stack(*this).on_empty([this] { next_phase(); });
    next_phase();
  }

  void next_phase() {
    if (table.round <= rounds) {
      child_stack(*this).push<Choose>();
    } else {
      use<screens::Shell>().finish(*this, {.won = table.banked >= goal, .score = table.banked});
    }
  }

  void on_draw(const Frame&) override {
    auto& canvas = use<Canvas>();
    canvas.clear(vertical_gradient(rgb(0x14382c), rgb(0x0a1f18)));

    const Rect die = Rect::centered({460, 150}, {120, 120});
    canvas.fill_rounded_rect(die, 20, colors::white);
    canvas.draw_text_in(
        std::to_string(table.die), die,
        {.size = 72, .color = colors::black, .align = Align::center, .valign = VAlign::middle});

    const std::string status = "Rounds left: " + std::to_string(rounds + 1 - table.round) +
                               "\nPot: " + std::to_string(table.pot) +
                               "\nBanked: " + std::to_string(table.banked);
    canvas.draw_text(status, {460, 230}, {.size = 18, .align = Align::center});
  }

  Table table;
};

int main(int argc, char** argv) {
  const auto setup = [](Stack& stack) {
    screens::add_shell<Play>(stack, {.name = "Pig", .tagline = "Bank 20 in three rounds"});
  };
  return sdl::run<screens::Title>(
      {.title = "Pig", .id = "org.example.pig", .width = 640, .height = 360, .setup = setup}, argc,
      argv);
}
