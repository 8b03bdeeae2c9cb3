#include "game.hpp"

namespace entracte::testing::game {
namespace {

struct Host : State {
  void on_draw(const Frame& /*frame*/) override { use<ui::Look>().draw_background(); }
};

}  // namespace

Play::Play(int first_level) : level(first_level) {
  Loads& loads = use<Loads>();
  if (!loads.wanted) return;
  load(*this, [&loads](LoadProgress& progress) {
    progress.report(0.6f);
    if (loads.fails) progress.fail("levels/harbour.map: no such file");
  });
}

void Play::fields(Archive& archive) {
  archive("level", level)("shots", shots)("updates", updates)("hash", hash);
}

void Play::on_update(const Tick& tick) {
  ++updates;
  hash = hash * 31 + use<Random>().next() + static_cast<std::uint64_t>(tick.time.count());
  if (input(*this).pressed("fire")) ++shots;
}

void Play::on_draw(const Frame& /*frame*/) {
  Canvas& canvas = use<Canvas>();
  canvas.clear(vertical_gradient(rgb(0x1B4F72), rgb(0xF5B971)));
  canvas.fill_circle({470, 250}, 60, rgb(0xFFE8A3));
  canvas.fill_polygon(
      {{0, 360}, {0, 250}, {130, 170}, {300, 290}, {420, 240}, {640, 320}, {640, 360}},
      rgb(0x14304A));
}

screens::ShellConfig config() {
  return {.name = "Lighthouse",
          .tagline = "Keep the ships off the rocks",
          .levels = {{"Harbour"}, {"Reef"}, {"Fog bank"}, {"Narrows"}, {"Gale"}, {"Open sea"}},
          .scores = {{.label = "Arcade"},
                     {.label = "Sprint",
                      .table = {"sprint", 3, Better::lower},
                      .heading = "Time",
                      .format = screens::format_time},
                     {.table = {"endless"}}},
          .options = {.game = {{"Screen shake", shake}, {"Lives", lives}, {"Pace", pace}}},
          .credits = {{"Made with", {"Entracte", "SDL"}}, {"Typefaces", {"Inter", "Noto"}}}};
}

ProgramOptions options(std::function<void(Stack&)> more) {
  const auto setup = [more = std::move(more)](Stack& stack) {
    Actions& actions = stack.use<Actions>();
    actions.define("fire", {Key::space, Key::enter, PadButton::south});
    actions.define("move_left", {Key::left, Key::a, Analog::left_stick_left});
    actions.define("move_right", {Key::right, Key::d, Analog::left_stick_right});
    stack.provide<detail::LoadGate>(stack.provide(std::make_unique<Loads>()));
    if (more) more(stack);
  };
  return {.title = "Lighthouse", .width = 640, .height = 360, .setup = setup};
}

Driver start(screens::ShellConfig shell, const DriverOptions& driver) {
  const auto add = [shell = std::move(shell)](Stack& stack) {
    screens::add_shell<Play>(stack, shell);
  };
  return Driver(program<screens::Intro>(options(add)), driver);
}

Driver playing(screens::ShellConfig shell, const DriverOptions& driver) {
  Driver game = start(std::move(shell), driver);
  game.choose("Play");
  return game;
}

void finish(Driver& driver, screens::Result result) {
  driver.use<screens::Shell>().finish(*driver.find<Play>(), std::move(result));
  driver.wait();
}

Driver bare(const DriverOptions& driver) {
  return Driver(program<Host>(options(screens::apply_settings)), driver);
}

}  // namespace entracte::testing::game
