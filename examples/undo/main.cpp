// A crate puzzle with undo and redo. The game only says when a move is about to be made.

#include <algorithm>
#include <string>
#include <vector>

#include <entracte/sdl.hpp>

using namespace entracte;

namespace {

constexpr int columns = 9;
constexpr std::string_view room =
    "#########"
    "#...#...#"
    "#.o...o.#"
    "#...#...#"
    "#...o...#"
    "#########";

Rect tile(int place) {
  const int row = place / columns;
  return {122 + 44 * static_cast<float>(place % columns), 48 + 44 * static_cast<float>(row), 44,
          44};
}

class Play : public State, public Saveable {
 public:
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override {
    archive("keeper", keeper_)("crates", crates_)("moves", moves_);
  }

 private:
  void on_update(const Tick& /*tick*/) override {
    const Input in = input(*this);
    auto& rewind = use<Rewind>();
    if (in.pressed("undo") && rewind.back()) return;
    if (in.pressed("redo") && rewind.forward()) return;
    if (in.repeated("left")) return move(-1);
    if (in.repeated("right")) return move(1);
    if (in.repeated("up")) return move(-columns);
    if (in.repeated("down")) return move(columns);
  }

  void move(int way) {
    const auto crate = std::ranges::find(crates_, keeper_ + way);
    if (!is_free(keeper_ + (crate == crates_.end() ? way : 2 * way))) return;
    if (const auto kept = use<Rewind>().snapshot(); !kept) return fail(kept.error);
    keeper_ += way;
    if (crate != crates_.end()) *crate += way;
    ++moves_;
    if (std::ranges::all_of(crates_, [](int place) { return room[place] == 'o'; })) {
      use<screens::Shell>().finish(*this, {.won = true, .score = moves_});
    }
  }

  bool is_free(int place) const {
    return room[place] != '#' && std::ranges::count(crates_, place) == 0;
  }

  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    const auto& look = use<ui::Look>();
    const ui::Palette& colors = look.colors();
    look.draw_background();
    for (int place = 0; place < std::ssize(room); ++place) {
      const bool wall = room[place] == '#';
      canvas.fill_rounded_rect(tile(place).inset(1), 4, wall ? colors.line : colors.surface);
      if (room[place] == 'o') canvas.stroke_circle(tile(place).center(), 8, colors.accent, 2);
    }
    for (const int place : crates_) {
      const Color wood = room[place] == 'o' ? colors.accent : rgb(0xB9814F);
      canvas.fill_rounded_rect(tile(place).inset(5), 4, wood);
      canvas.stroke_rect(tile(place).inset(11), colors.surface.faded(0.5f), 2);
    }
    canvas.fill_circle(tile(keeper_).center(), 14, colors.text);

    const auto hint = [&](const char* action, int steps) {
      return use<Actions>().prompt(action) + ' ' + action + " (" + std::to_string(steps) + ')';
    };
    const auto& rewind = use<Rewind>();
    TextStyle style = look.text_style(ui::Size::lead);
    style.align = Align::center;
    canvas.draw_text("Moves: " + std::to_string(moves_), {320, 14}, style);
    style.size = 14;
    style.color = colors.muted;
    canvas.draw_text(hint("undo", rewind.steps_back()), {250, 326}, style);
    canvas.draw_text(hint("redo", rewind.steps_forward()), {390, 326}, style);
  }

  int keeper_ = 19;
  std::vector<int> crates_{22, 29, 39};
  int moves_ = 0;
};

void set_up(Stack& stack) {
  auto& actions = stack.use<Actions>();
  actions.define("left", {Key::left, PadButton::left});
  actions.define("right", {Key::right, PadButton::right});
  actions.define("up", {Key::up, PadButton::up});
  actions.define("down", {Key::down, PadButton::down});
  actions.define("undo", {Key::z, PadButton::left_shoulder});
  actions.define("redo", {Key::y, PadButton::right_shoulder});
  screens::add_shell<Play>(
      stack, {.name = "Crates",
              .tagline = "Push each one onto a ring",
              .scores = {{.table = {"moves", 10, Better::lower}, .heading = "Moves"}}});
}

}  // namespace

int main(int argc, char** argv) {
  return sdl::run<screens::Intro>(
      {.title = "Crates", .id = "entracte-crates", .width = 640, .height = 360, .setup = set_up},
      argc, argv);
}
