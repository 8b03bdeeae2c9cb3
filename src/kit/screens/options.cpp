#include <entracte/screens/options.hpp>

#include <algorithm>
#include <cmath>

#include <entracte/flow/provide.hpp>
#include <entracte/flow/timers.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/screens/shell.hpp>
#include <entracte/ui.hpp>

#include "screens/preferences.hpp"
#include "screens/style.hpp"
#include "screens/video_tab.hpp"

namespace entracte::screens {
namespace {

/// Fills the menu of an `Options`, for as long as that is on the stack.
class OptionsMenu {
 public:
  OptionsMenu(State& screen, const OptionsConfig& config)
      : screen_(screen),
        config_(config),
        menu_(ui::menu(screen)),
        preferences_(detail::Preferences::of(screen.stack(), config)),
        video_(screen, [this] { build(); }) {
    preferences_.sync();
    every(screen, Duration::zero(), [this] { video_.follow_window(); });
    menu_.page("Options").on_back([this] { leave(); });
    build();
  }

 private:
  void build() {
    menu_.clear();
    if (config_.video) video_.add_to(menu_);
    if (config_.sound) add_sound();
    if (config_.controls) add_controls();
    if (config_.language) add_language();
    if (config_.accessibility) add_accessibility();
    if (!config_.game.empty()) menu_.tab("Game");
    for (const SettingRow& row : config_.game) row.add_to(screen_);
  }

  void leave() {
    if (video_.has_draft()) toast(screen_, "Your video changes were not applied.");
    detail::close_page(screen_)();
  }

  void add_sound() {
    menu_.tab("Sound");
    SettingRow("Master", preferences_.volume("master")).add_to(screen_);
    SettingRow("Music", preferences_.volume("music")).add_to(screen_);
    SettingRow("Effects", preferences_.volume("effects")).add_to(screen_);
    for (const std::string& bus : config_.buses) {
      SettingRow(bus == "speech" ? "Speech" : detail::label_for(bus), preferences_.volume(bus))
          .add_to(screen_);
    }
  }

  void add_controls() {
    menu_.tab("Controls");
    Actions& actions = screen_.use<Actions>();
    const int players = std::clamp(config_.players, 1, max_players);
    for (int player = 0; player < players; ++player) {
      if (players > 1) menu_.section(ui::Text("Player {number}").with("number", player + 1));
      for (const ActionInfo& action : actions.all()) {
        if (!action.reserved) menu_.binding(action.label, action.name, player);
      }
      menu_.binding("Pause", menu_action::pause, player);
    }
    if (screen_.use<Window>().game_captures_mouse()) add_mouse();
    add_gamepad();
    menu_.section("Menus");
    for (const ActionInfo& action : actions.all()) {
      if (action.reserved && action.name != menu_action::pause) {
        menu_.binding(action.label, action.name);
      }
    }
    menu_.space(4);
    const auto reset = [this, &actions] {
      confirm(screen_, "Reset all controls?").then([this, &actions](bool yes) {
        if (!yes) return;
        actions.reset();
        screen_.use<Settings>().reset(preferences_.sensitivity());
        screen_.use<Settings>().reset(preferences_.invert());
      });
    };
    menu_.button("Reset", reset).align(Align::center);
  }

  void add_mouse() {
    menu_.section("Mouse");
    SettingRow("Sensitivity", preferences_.sensitivity(), 0.1f).add_to(screen_);
    SettingRow("Invert up and down", preferences_.invert()).add_to(screen_);
  }

  void add_gamepad() {
    const Window& window = screen_.use<Window>();
    const bool rumbles = window.game_rumbles() && window.features().rumble;
    const bool has_pad = screen_.use<Actions>().has_pad();
    if (rumbles || has_pad) menu_.section("Gamepad");
    if (rumbles) SettingRow("Vibration", preferences_.rumble()).add_to(screen_);
    if (!has_pad) return;
    SettingRow("Confirm button", preferences_.confirm_button(),
               {"Automatic", ui::control(PadButton::south), ui::control(PadButton::east)})
        .add_to(screen_);
  }

  void add_language() {
    menu_.tab("Language");
    ui::Translator& translator = screen_.use<ui::Translator>();
    menu_.table({{.stretch = true}, {.align = Align::right}});
    for (const ui::Language& language : translator.languages()) {
      const bool in_use = language.code == translator.language();
      menu_.row({ui::verbatim(language.name), ui::verbatim(in_use ? "\xE2\x9C\x93" : "")},
                [this, &translator, code = language.code] {
                  translator.set_language(code);
                  build();
                });
    }
  }

  void add_accessibility() {
    menu_.tab("Accessibility");
    ui::Look& look = screen_.use<ui::Look>();
    const auto change = [&look](auto member, auto value) {
      ui::Accessibility needs = look.accessibility();
      needs.*member = value;
      look.set_accessibility(needs);
    };

    // A choice, since a slider would move away from under the pointer as the text grew.
    constexpr int least_quarters = 3;
    constexpr int most_quarters = 8;
    std::vector<ui::Text> sizes;
    for (int quarters = least_quarters; quarters <= most_quarters; ++quarters) {
      sizes.push_back(ui::verbatim(std::to_string(quarters * 25) + '%'));
    }
    const auto size_index = [&look] {
      return static_cast<int>(std::lround(look.accessibility().text_size * 4)) - least_quarters;
    };
    const auto set_size = [change](int index) {
      change(&ui::Accessibility::text_size, static_cast<float>(index + least_quarters) / 4);
    };
    menu_.choice("Text size", std::move(sizes), {size_index, set_size});

    const Actions& actions = screen_.use<Actions>();
    const bool by_pad = actions.last_device() == Device::gamepad;
    const auto toggle = [&](ui::Text label, bool ui::Accessibility::* member) {
      return menu_.toggle(std::move(label),
                          {[&look, member] { return look.accessibility().*member; },
                           [change, member](bool on) { change(member, on); }});
    };
    toggle("Reduced motion", &ui::Accessibility::reduced_motion);
    toggle("High contrast", &ui::Accessibility::high_contrast);
    toggle("Narration", &ui::Accessibility::narration)
        .note(ui::Text("{first} + {second} switches it in any menu.")
                  .with("first", ui::control(by_pad ? Binding(PadButton::back) : Key::left_ctrl))
                  .with("second", ui::control(by_pad ? Binding(PadButton::north) : Key::b)));
    add_pace();
  }

  void add_pace() {
    Settings& settings = screen_.use<Settings>();
    if (config_.game_speed && screen_.try_use<Shell>()) {
      const auto percent = [](float speed) {
        return ui::Text("{percent}%").with("percent", std::lround(speed * 100));
      };
      menu_.slider("Game speed", {settings, detail::game_speed()},
                   {.from = 0.5f, .step = 0.1f, .format = percent});
    }
    for (const ActionInfo& action : screen_.use<Actions>().all()) {
      if (!action.can_toggle) continue;
      menu_.choice(action.label, {"Hold", "Toggle"},
                   {settings, preferences_.bindings().toggles(action.name)});
    }
  }

  State& screen_;
  const OptionsConfig& config_;
  ui::Menu& menu_;
  detail::Preferences& preferences_;
  detail::VideoTab video_;
};

}  // namespace

Options::Options(OptionsConfig config) : config_(std::move(config)) {}

void Options::on_enter() { provide(*this, std::make_unique<OptionsMenu>(*this, config_)); }

}  // namespace entracte::screens
