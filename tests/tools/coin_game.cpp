#include "tools/coin_game.hpp"

namespace entracte::testing::coins {
namespace {

using namespace std::chrono_literals;

bool is_press(const Event& event, Key key) {
  const auto* down = event.get<KeyDown>();
  return down && down->key == key && !down->repeat;
}

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_enter() override {
    auto& menu = ui::menu(*this).panel("Paused").on_back([this] { pop(); });
    menu.button("Resume", [this] { pop(); });
    menu.button("Give up", [this] { quit(5); });
  }
};

struct Play : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override { archive("coins", coins)("x", x)("name", name); }

  void on_event(Event& event) override {
    if (is_press(event, Key::escape) && rules.can_pause) push<Pause>();
    if (is_press(event, Key::q)) quit(7);
    if (const auto* gift = event.get<Gift>()) coins += gift->coins;
    if (const auto* typed = event.get<TextInput>()) name += typed->text;
    if (const auto* click = event.get<MouseDown>()) x = click->position.x;
  }

  void on_update(const Tick& tick) override {
    if (input(*this).pressed("earn")) coins += use<Random>().between(1, 100);
    if (input(*this).held("move")) x += use<Random>().uniform(1, 2);
    if (static_cast<int>(tick.index) == rules.cheat_at_tick) ++coins;
    if (rules.on_play_update) rules.on_play_update(*this, tick);
  }

  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    canvas.clear(rgb(0x204060));
    canvas.fill_rect({x - 10, 170, 20, 20}, rgb(0xffc850));
    canvas.draw_text(name + " has " + std::to_string(coins) + " coins", {8, 8});
    if (rules.on_play_draw) rules.on_play_draw(*this);
  }

  const Rules& rules = use<Rules>();
  int coins = rules.start_coins;
  float x = 20;
  std::string name;
};

struct Title : State {
  void on_update(const Tick& /*tick*/) override {
    if (input(*this).pressed(menu_action::confirm)) change<Play>();
  }
  void on_draw(const Frame& /*frame*/) override { use<Canvas>().clear(rgb(0x603020)); }
};

struct Intro : State {
  void on_enter() override {
    after(*this, 500ms, [this] { change<Title>(); });
  }
};

}  // namespace

Program program(Rules& rules) {
  const auto setup = [&rules](Stack& stack) {
    stack.provide(rules);
    stack.use<Actions>().define("earn", {Key::space, PadButton::west});
    stack.use<Actions>().define("move", {Key::right});
    stack.use<Saves>().add<Play>();
    record_event<Gift>(stack, "gift");
  };
  return entracte::program<Intro>(
      {.title = "Coins",
       .version = "1.2",
       .width = 640,
       .height = 360,
       .flags = {{"--coins", rules.start_coins, "start with that many"}},
       .setup = setup});
}

}  // namespace entracte::testing::coins
