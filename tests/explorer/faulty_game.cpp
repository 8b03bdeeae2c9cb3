// A game with one planted fault of each kind, each at least three screens deep.

#include <csignal>
#include <stdexcept>
#include <string>

#include <entracte/kit.hpp>

using namespace entracte;

namespace {

// A menu that Back closes.
struct Page : State {
  ui::Menu& page() {
    return ui::menu(*this).page("Page").on_back([this] { pop(); });
  }
};

// An exception, when the gamepad is unplugged here.
struct Calibration : Page {
  void on_enter() override {
    page().button("Done", [this] { pop(); });
  }
  void on_event(Event& event) override {
    if (!event.is<PadDisconnected>()) return;
    // None of this may get into a script as it is.
    throw std::runtime_error("no gamepad \x1B[31mto\nclose\r\xFF" + std::string(70'000, 'x'));
  }
};

// A crash, but only with a setting changed on the screen before.
struct Preview : Page {
  explicit Preview(bool shadows) : crashes(shadows) {}
  void on_enter() override {
    page().button("Done", [this] { pop(); });
  }
  void on_draw(const Frame& /*frame*/) override {
    if (crashes) std::raise(SIGSEGV);
  }
  bool crashes;
};

struct Video : Page {
  void on_enter() override {
    ui::Menu& menu = page();
    menu.button("Shadows", [this] { shadows = true; });
    menu.button("Preview", [this] { push<Preview>(shadows); });
  }
  bool shadows = false;
};

struct Controls : Page {
  void on_enter() override {
    page().button("Calibrate", [this] { push<Calibration>(); });
  }
};

struct Setup : Page {
  void on_enter() override {
    ui::Menu& menu = page();
    menu.button("Video", [this] { push<Video>(); });
    menu.button("Controls", [this] { push<Controls>(); });
  }
};

// Nothing leads out of it.
struct Void : State {};

// The way back pushes, so the stack grows.
struct Shop;
struct Forge : Page {
  void on_enter() override {
    page().button("To the shop", [this] { push<Shop>(); });
  }
};
struct Shop : Page {
  void on_enter() override {
    page().button("To the forge", [this] { push<Forge>(); });
  }
};

// A stack error: the title is no longer beneath.
struct Title;
struct Ending : State {
  void on_update(const Tick& /*tick*/) override {
    if (input(*this).pressed(menu_action::confirm)) pop_to<Title>();
    if (input(*this).pressed(menu_action::back)) change_all<Title>();
  }
};

// A check of the game's own fails: the third drink costs more than is left.
struct Inn : Page {
  void on_enter() override {
    add_check(*this, "gold is never negative", [this] { return gold >= 0; });
    page().button("Drink", [this] { gold -= 4; });
  }
  int gold = 10;
};

struct Town : Page {
  void on_enter() override {
    ui::Menu& menu = page();
    menu.button("Shop", [this] { push<Shop>(); });
    menu.button("Inn", [this] { push<Inn>(); });
    menu.button("Cellar", [this] { push<Void>(); });
  }
};

struct World : State {
  void on_update(const Tick& tick) override {
    if (input(*this).pressed(menu_action::pause)) push<Town>();
    if (tick.index == 1500) change<Ending>();
  }
};

struct Chapters : Page {
  void on_enter() override {
    page().button("First", [this] { change_all<World>(); });
  }
};

struct Title : State {
  void on_enter() override {
    ui::Menu& menu = ui::menu(*this).page("Title");
    menu.button("Play", [this] { push<Chapters>(); });
    menu.button("Setup", [this] { push<Setup>(); });
    menu.button("Quit", [this] { quit(); });
    menu.button("", [] {});  // No script can name these three, and that is no fault of the game.
    menu.button("Two\nlines", [] {});
    menu.button("Not UTF-8: \xFF", [] {});
  }
};

}  // namespace

int main(int argc, char** argv) {
  return Host(program<Title>({.title = "Faulty"}), argc, argv).run();
}
