// Every widget, in the three layouts: a title menu, a page with tabs, and a panel.

#include <cmath>

#include <entracte/sdl.hpp>
#include <entracte/ui.hpp>

using namespace entracte;

struct AreYouSure : State {
  AreYouSure() : State(layer::modal) {}

  void on_enter() override {
    auto& menu = ui::menu(*this).panel("Leave the expedition?").on_back([this] { pop(); });
    menu.label("The others will go on without you.").tone(ui::Tone::muted);
    menu.columns(2);
    menu.button("Stay", [this] { pop(); });
    menu.button("Leave", [this] { quit(); }).tone(ui::Tone::danger);
  }
};

struct Outfit : State {
  void on_enter() override {
    auto& menu = ui::menu(*this).page("Outfit").on_back([this] { pop(); });

    menu.tab("Traveller");
    menu.text_field("Name", name_, {.max_length = 12});
    menu.choice("Pace", {"Steady", "Brisk", "Reckless"}, pace_);
    menu.slider("Rations", rations_, {.from = 1, .to = 30, .step = 1});
    menu.toggle("Hire a guide", guide_).note("Guides know the passes, and eat for two.");

    menu.tab("Route").columns(3);
    for (int camp = 1; camp <= 9; ++camp) {
      menu.button(ui::Text("Camp {number}").with("number", camp), [this] { pop(); }).lock(camp > 4);
    }

    menu.tab("Records");
    menu.table({{"#", Align::right}, {.heading = "Name", .stretch = true}, {"Days", Align::right}});
    int place = 0;
    for (const char* name : {"Zoë", "さくら", "Даша", "Björn", "Ada"}) {
      ++place;
      menu.row({std::to_string(place), ui::verbatim(name), std::to_string(18 + 7 * place)})
          .highlight(place == 3);
    }

    menu.tab("Controls");
    menu.binding("Climb", "climb");
    menu.binding("Rest", "rest");
    menu.section("Menus");
    menu.binding("Confirm", menu_action::confirm);
    menu.binding("Back", menu_action::back);
    menu.button("Reset", [this] { use<Actions>().reset(); });

    menu.tab("Look");
    add_look(menu);
  }

  void add_look(ui::Menu& menu) {
    auto& look = use<ui::Look>();
    menu.choice("Theme", {"Midnight", "Paper"}, theme_).on_change([this, &look] {
      look.set_theme(theme_ == 0 ? ui::Theme::midnight() : ui::Theme::paper());
    });
    needs_ = look.accessibility();
    const auto apply = [this, &look] { look.set_accessibility(needs_); };
    menu.slider("Text size", needs_.text_size, {.from = 1, .to = 2, .step = 0.25f})
        .on_change(apply);
    menu.toggle("High contrast", needs_.high_contrast).on_change(apply);
    menu.toggle("Reduced motion", needs_.reduced_motion).on_change(apply);
  }

  std::string name_ = "Ada";
  int pace_ = 0;
  float rations_ = 12;
  bool guide_ = true;
  int theme_ = 0;
  ui::Accessibility needs_;
};

struct Camp : State {
  void on_enter() override {
    auto& menu = ui::menu(*this).title("High Pass").subheading("A tour of the widgets");
    menu.button("Outfit", [this] { push<Outfit>(); });
    menu.button("Set out", {}).enable(false);
    menu.button("Quit", [this] { push<AreYouSure>(); });
  }

  void on_update(const Tick& tick) override { time_ += tick.seconds(); }

  void on_draw(const Frame&) override {
    auto& canvas = use<Canvas>();
    const auto& look = use<ui::Look>();
    look.draw_background();
    canvas.fill_circle({500, 110 + 6 * std::sin(time_)}, 44, look.colors().accent);
    canvas.fill_polygon({{180, 360}, {420, 120}, {660, 360}}, look.colors().line);
    canvas.fill_polygon({{380, 360}, {570, 180}, {760, 360}}, look.colors().control);
  }

  float time_ = 0;
};

int main(int argc, char** argv) {
  const auto setup = [](Stack& stack) {
    stack.use<Actions>().define("climb", {Key::up, Key::w, PadButton::north});
    stack.use<Actions>().define("rest", {Key::left_shift, Analog::left_trigger});
  };
  return sdl::run<Camp>({.title = "High Pass",
                         .id = "entracte-high-pass",
                         .width = 640,
                         .height = 360,
                         .setup = setup},
                        argc, argv);
}
