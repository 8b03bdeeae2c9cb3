#include "play.hpp"

#include <algorithm>
#include <cmath>

#include "narration.hpp"
#include "sounds.hpp"

namespace quayside {
using namespace entracte;
using namespace std::chrono_literals;

namespace {

constexpr float slide_seconds = 0.12f;
constexpr float ending_seconds = 0.6f;
constexpr float square_side = 3 * tile_side;

struct Hint {
  std::string_view action;
  const char* text;
  Rect box;
};

constexpr Hint hints[] = {
    {"undo", "{key} Undo", {0, 322, 200, 38}},
    {"restart", "{key} Restart", {200, 322, 240, 38}},
    {menu_action::pause, "{key} Menu", {440, 322, 200, 38}},
};

constexpr std::pair<std::string_view, Cell> ways[] = {
    {"step_up", {0, -1}}, {"step_down", {0, 1}}, {"step_left", {-1, 0}}, {"step_right", {1, 0}}};

}  // namespace

Play::Play(int level)
    : number_(level + 1),
      level_(levels.at(static_cast<std::size_t>(level))),
      difficulty_(difficulties.at(static_cast<std::size_t>(use<screens::Shell>().difficulty()))),
      board_(level_.map) {}

void Play::fields(Archive& archive) {
  archive("board", board_)("moves", moves_)("facing", motion_.facing)("seconds", seconds_);
}

void Play::on_enter() {
  add_check(*this, "no move is made past the limit",
            [this] { return moves_left().value_or(0) >= 0; });
  // An undo constructs this state afresh, and leaves a way forward.
  const bool undone = restored() && use<Rewind>().steps_forward() > 0;
  const auto opening = ui::Text("{level}. Par {par}. {key} describes the board.")
                           .with("level", level_.name)
                           .with("par", level_.par)
                           .with("key", ui::control("describe"));
  use<ui::Narrator>().say(undone ? "Undone." : opening, true);
  say_position();
}

void Play::on_resume() {
  if (is_over()) return;
  use<ui::Narrator>().say(level_.name, true);
  say_position();
}

void Play::on_event(Event& event) {
  const auto* press = event.get<MouseDown>();
  if (press && press->button == MouseButton::left && !is_over()) click(press->position);
}

void Play::on_update(const Tick& tick) {
  seconds_ += tick.seconds();
  since_step_ += tick.seconds();
  if (is_over()) {
    if (since_step_ >= ending_seconds) end_level();
    return;
  }
  const Input in = input(*this);
  for (const auto* action : {"undo", "restart", "describe"}) {
    if (in.pressed(action)) return act(action);
  }
  for (const auto& [action, way] : ways) {
    if (in.pressed(action) && !is_over()) step(way);
  }
}

void Play::click(Vec2 at) {
  for (const Hint& hint : hints) {
    if (hint.box.contains(at)) return act(hint.action);
  }
  const Vec2 docker = to_vec(board_.docker()) + Vec2{0.5f, 0.5f};
  const Vec2 to = (at - board_area().position()) / square_side - docker;
  if (std::max(std::abs(to.x), std::abs(to.y)) < 0.5f) return act("describe");
  step(std::abs(to.x) > std::abs(to.y) ? Cell{to.x < 0 ? -1 : 1, 0} : Cell{0, to.y < 0 ? -1 : 1});
}

void Play::act(std::string_view action) {
  if (action == "undo") undo();
  if (action == "restart") restart();
  if (action == menu_action::pause) use<screens::Shell>().pause();
  if (action == "describe") {
    say_rows(use<ui::Narrator>(), board_);
    say_position();
  }
}

void Play::step(Cell way) {
  const Sounds& sounds = use<Sounds>();
  Board next = board_;
  const Outcome outcome = next.step(way);
  motion_ = {way, outcome};
  since_step_ = 0;
  say_step(use<ui::Narrator>(), next, way, outcome);
  if (outcome == Outcome::blocked) {
    play_sound(*this, sounds.bump);
    return;
  }

  if (const auto kept = use<Rewind>().snapshot(); !kept) return fail(kept.error);
  board_ = next;
  ++moves_;
  if (outcome == Outcome::walked) {
    play_sound(*this, sounds.step);
  } else {
    play_sound(*this, outcome == Outcome::stowed ? sounds.stow : sounds.push);
    rumble(*this, {.low = 0.3f, .high = outcome == Outcome::stowed ? 0.4f : 0, .length = 70ms});
    use<screens::Shell>().achieve(*this, "pushes");
  }
  if (!is_over()) say_position();
}

void Play::undo() {
  if (difficulty_.undo && use<Rewind>().steps_back() > 0 && use<Rewind>().back()) {
    use<Audio>().play_sound(use<Sounds>().undo);  // A sound of this state would end with it.
    return;
  }
  play_sound(*this, use<Sounds>().bump);
  use<ui::Narrator>().say(difficulty_.undo ? "Nothing to undo." : "No undo in a gale.", true);
}

// It is a step like any other, so undo takes it back.
void Play::restart() {
  if (moves_ == 0) return;
  if (const auto kept = use<Rewind>().snapshot(); !kept) return fail(kept.error);
  board_ = Board(level_.map);
  moves_ = 0;
  motion_ = {};
  since_step_ = 1;
  play_sound(*this, use<Sounds>().undo);
  use<ui::Narrator>().say("Restarted.", true);
  say_position();
}

void Play::end_level() {
  auto& shell = use<screens::Shell>();
  const auto number = [](int value) { return ui::verbatim(std::to_string(value)); };
  const int left = board_.crates_left();
  use<Audio>().play_sound(left > 0 ? use<Sounds>().lose : use<Sounds>().win);
  if (left > 0) {
    return shell.finish(*this, {.stats = {{"Level", level_.name}, {"Crates left", number(left)}},
                                .heading = "Out of moves"});
  }
  shell.achieve(*this, "first");
  if (number_ >= 6 && moves_ == level_.par) shell.achieve(*this, "par");
  if (number_ == std::ssize(levels)) shell.achieve(*this, "last");
  if (moves_left() == 0) shell.achieve(*this, "close");
  shell.complete_level(*this, {.score = moves_, .stats = {{"Par", number(level_.par)}}});
}

void Play::say_position() {
  say_places(use<ui::Narrator>(), board_);
  use<ui::Narrator>().say(moves_text());
}

std::optional<int> Play::moves_left() const {
  if (!difficulty_.spare_moves) return std::nullopt;
  return level_.par + *difficulty_.spare_moves - moves_;
}

ui::Text Play::moves_text() const {
  if (const auto left = moves_left())
    return ui::plural("{count} move left", "{count} moves left", *left);
  return ui::plural("{count} move", "{count} moves", moves_);
}

Rect Play::board_area() const {
  return Rect::centered({320, 186}, to_vec(board_.size()) * square_side);
}

void Play::on_draw(const Frame& /*frame*/) {
  const auto& look = use<ui::Look>();
  Motion motion = motion_;
  if (!look.accessibility().reduced_motion) {
    motion.left = 1 - ease::out_quad(since_step_ / slide_seconds);
  }
  use<Art>().draw_sea(use<Canvas>(), look, seconds_);
  use<Art>().draw_board(use<Canvas>(), board_, board_area(), motion);
  draw_hud();
}

void Play::draw_hud() {
  auto& canvas = use<Canvas>();
  const auto& look = use<ui::Look>();
  const auto write = [&](const ui::Text& text, Vec2 at, Align align, ui::Size size, ui::Tone tone) {
    TextStyle style = look.text_style(size, tone);
    style.align = align;
    style.valign = VAlign::middle;
    canvas.draw_text(use<ui::Translator>().translate(text), at, style);
  };
  using enum ui::Tone;
  using enum ui::Size;

  const float line = look.text_style(body).size;
  const float upper = 3 + line / 2;
  const float lower = upper + line * 0.9f;
  canvas.fill_rect({0, 0, 640, 1.8f * line + 6}, look.colors().background);
  const auto name = ui::Text("{number}. {name}").with("number", number_).with("name", level_.name);
  const auto crates =
      ui::plural("{count} crate to stow", "{count} crates to stow", board_.crates_left());
  const auto par = ui::Text("Par {par}").with("par", level_.par);
  // The margins leave room for the pause button of a touch screen.
  write(name, {48, upper}, Align::left, body, accent);
  write(crates, {48, lower}, Align::left, caption, muted);
  write(moves_text(), {592, upper}, Align::right, body,
        moves_left().value_or(4) < 4 ? danger : normal);
  write(par, {592, lower}, Align::right, caption, muted);

  if (is_paused()) return;  // A menu has its own prompts here.
  for (const Hint& hint : hints) {
    canvas.fill_rect(hint.box, look.colors().background);
    if (hint.action == "undo" && !difficulty_.undo) {
      write("No undo", hint.box.center(), Align::center, body, muted);
    } else {
      const auto text = ui::Text(hint.text).with("key", ui::control(hint.action));
      write(text, hint.box.center(), Align::center, body, normal);
    }
  }
}

}  // namespace quayside
