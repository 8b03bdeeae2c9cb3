#include "game.hpp"

namespace entracte::testing::game {
namespace {

struct Host : State {
  void on_draw(const Frame& /*frame*/) override { use<ui::Look>().draw_background(); }
};

}  // namespace

Play::Play(int first_level)
    : level(first_level),
      difficulty_when_made(try_use<screens::Shell>() ? use<screens::Shell>().difficulty() : 0) {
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

screens::ShellConfig full_config() {
  screens::ShellConfig shell = config();
  shell.version = ui::verbatim("1.4.2");
  shell.modes = {{"Voyage", "Six nights in a row"}, {"Endless", "One night without a dawn"}};
  shell.difficulties = {{"Calm", "Slow ships"},
                        {.name = "Fresh", .note = "As it was meant", .usual = true},
                        {"Storm"}};
  shell.scores = {{.per_difficulty = true}};
  shell.achievements = {
      {"first", "First light", "Save a ship."},
      {"fleet", "A whole fleet", "Save fifty ships, over all your nights.", 50},
      {.id = "whale", .name = "Whale", .description = "See the whale.", .hidden = true}};
  shell.saves = {.slots = 4, .quick = true};
  const auto controls = [] {
    std::string sentence;
    std::vector<Binding> all{Key::a,
                             Key::space,
                             Key::up,
                             Key::left_shift,
                             MouseButton::left,
                             MouseButton::right,
                             MouseButton::middle,
                             MouseButton::back,
                             Wheel::up,
                             Analog::left_stick_left,
                             Analog::right_stick_up,
                             Analog::left_trigger};
    for (int i = 0; i <= static_cast<int>(PadButton::right); ++i)
      all.emplace_back(static_cast<PadButton>(i));
    for (const Binding binding : all) sentence += '{' + to_string(binding) + "} ";
    ui::Text text(sentence);
    for (const Binding binding : all) text = text.with(to_string(binding), ui::control(binding));
    return text;
  };
  shell.how_to_play = {
      {.heading = "The lamp",
       .text = ui::Text("Turn the lamp with {left} and {right}, and press {fire} to flash it.")
                   .with("left", ui::control("move_left"))
                   .with("right", ui::control("move_right"))
                   .with("fire", ui::control("fire")),
       .picture = Image(32, 18, rgb(0x1B4F72))},
      {"Everything", controls()}};
  shell.options.buses = {"speech", "sea"};
  shell.reset_progress = true;
  return shell;
}

ProgramOptions options(std::function<void(Stack&)> more) {
  const auto setup = [more = std::move(more)](Stack& stack) {
    Actions& actions = stack.use<Actions>();
    actions.define("fire", {Key::space, Key::enter, PadButton::south}, {.can_toggle = true});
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

void complete(Driver& driver, screens::Result result) {
  driver.use<screens::Shell>().complete_level(*driver.find<Play>(), std::move(result));
  driver.wait();
}

Driver bare(const DriverOptions& driver) {
  return Driver(program<Host>(options(screens::apply_settings)), driver);
}

}  // namespace entracte::testing::game
