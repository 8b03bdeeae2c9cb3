// Two miners race to 200 coins on a split screen. Each has a shop of their own, and the race goes
// on under the pause menu.

#include <algorithm>
#include <string>

#include <entracte/sdl.hpp>

using namespace entracte;
using namespace std::chrono_literals;

namespace {

constexpr int goal = 200;

struct Miner {
  int player = 0;
  int coins = 0;
  int picks = 1;
  int helpers = 0;
};

struct Shop : State {
  explicit Shop(Miner& customer) : State(layer::modal), miner(customer) {}

  void on_enter() override {
    auto& menu = ui::menu(*this).panel("Shop").on_back([this] { pop(); });
    pick = menu.button("Better pick", [this] { buy(miner.picks, 10); }).note("10 coins");
    helper = menu.button("Helper", [this] { buy(miner.helpers, 5); }).note("5 coins");
    menu.button("Leave", [this] { pop(); });
  }
  void on_update(const Tick& /*tick*/) override {
    pick.lock(miner.coins < 10);
    helper.lock(miner.coins < 5);
  }
  void buy(int& count, int price) {
    if (miner.coins < price) return;
    miner.coins -= price;
    ++count;
    pop();
  }

  Miner& miner;
  ui::Item pick;
  ui::Item helper;
};

/// It gets one player's input, and draws from the corner of that player's half.
struct Mine : State {
  explicit Mine(Miner& owner) : miner(owner) {}

  void on_update(const Tick& /*tick*/) override {
    if (input(*this, miner.player).pressed("dig")) miner.coins += miner.picks;
    if (input(*this, miner.player).pressed("shop")) push<Shop>(miner);
  }

  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    const Vec2 size = use<ui::Look>().size();
    const Color tint = miner.player == 0 ? rgb(0x2E6F95) : rgb(0x953F5B);
    canvas.clear(vertical_gradient(tint, mix(tint, colors::black, 0.7f)));
    for (int i = 0; i < std::min(miner.coins, goal); ++i) {
      const int row = i / 20;
      canvas.fill_circle({size.x / 2 + 14 * (static_cast<float>(i % 20) - 9.5f),
                          size.y - 60 - 14 * static_cast<float>(row)},
                         6, rgb(0xFFC857));
    }
    const auto say = [&](const std::string& text, float y, float height) {
      canvas.draw_text(text, {size.x / 2, y}, {.size = height, .align = Align::center});
    };
    say(std::to_string(miner.coins), 12, 44);
    say("Pick " + std::to_string(miner.picks) + ", helpers " + std::to_string(miner.helpers), 70,
        14);
    if (!takes_input()) return;
    const auto& actions = use<Actions>();
    say(actions.prompt("dig", miner.player) + " dig     " + actions.prompt("shop", miner.player) +
            " shop",
        size.y - 34, 14);
  }

  Miner& miner;
};

struct Race : State {
  void on_enter() override {
    use<screens::Shell>().keep_running(*this);
    ui::player_stack(*this, 0, {0, 0, 319, 360}).push<Mine>(miners[0]);
    ui::player_stack(*this, 1, {321, 0, 319, 360}).push<Mine>(miners[1]);
    every(*this, 1s, [this] {
      for (Miner& miner : miners) miner.coins += miner.helpers;
    });
  }

  void on_update(const Tick& /*tick*/) override {
    for (const Miner& miner : miners) {
      if (miner.coins < goal) continue;
      const std::string name = "Player " + std::to_string(miner.player + 1);
      use<screens::Shell>().finish(*this, {.won = true, .stats = {{"Winner", ui::verbatim(name)}}});
    }
  }

  Miner miners[2] = {{.player = 0}, {.player = 1}};
};

void set_up(Stack& stack) {
  auto& actions = stack.use<Actions>();
  actions.define("dig", {Key::space, PadButton::west});
  actions.define("shop", {Key::tab, PadButton::north});
  // Without a gamepad, the second player has the right of the keyboard.
  actions.define_for(1, "dig", {Key::l});
  actions.define_for(1, "shop", {Key::p});
  actions.define_for(1, menu_action::up, {Key::i});
  actions.define_for(1, menu_action::down, {Key::k});
  actions.define_for(1, menu_action::confirm, {Key::l});
  actions.define_for(1, menu_action::back, {Key::p});
  screens::add_shell<Race>(stack, {.name = "Gold rush",
                                   .tagline = "First to 200 coins",
                                   .scores = {},
                                   .options = {.players = 2}});
}

}  // namespace

int main(int argc, char** argv) {
  return sdl::run<screens::Intro>({.title = "Gold rush",
                                   .id = "entracte-gold-rush",
                                   .width = 640,
                                   .height = 360,
                                   .setup = set_up},
                                  argc, argv);
}
