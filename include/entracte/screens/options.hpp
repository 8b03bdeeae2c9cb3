#pragma once

#include <concepts>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>
#include <entracte/storage/settings.hpp>
#include <entracte/ui/menu.hpp>

namespace entracte::screens {

/// One of the game's own settings on the options screen, in one line: `{"Screen shake", shake}`.
class SettingRow {
 public:
  /// A toggle.
  SettingRow(ui::Text label, Setting<bool> setting);

  /// A slider over the setting's range. A whole number moves by 1 and others by a twentieth of the
  /// range, unless `step` says otherwise.
  template <detail::SettingNumber T>
  SettingRow(ui::Text label, const Setting<T>& setting, float step = 0)
      : SettingRow(
            std::move(label), static_cast<double>(setting.lowest()),
            static_cast<double>(setting.highest()), step, std::integral<T>,
            [setting](Settings& all) { return static_cast<double>(all.get(setting)); },
            [setting](Settings& all, double value) { all.set(setting, static_cast<T>(value)); }) {}

  /// A choice. Without `labels`, the setting's word "very_fast" shows as "Very fast".
  template <class T>
    requires std::is_enum_v<T>
  SettingRow(ui::Text label, const Setting<T>& setting, std::vector<ui::Text> labels = {})
      : SettingRow(
            std::move(label), setting.choices(), std::move(labels),
            [setting](Settings& all) { return static_cast<int>(all.get(setting)); },
            [setting](Settings& all, int index) { all.set(setting, static_cast<T>(index)); }) {}

  /// A choice if the setting is one of some words, and otherwise a text field.
  SettingRow(ui::Text label, Setting<std::string> setting, std::vector<ui::Text> labels = {});

  /// Anything else: `add` puts its own items in the screen's menu.
  SettingRow(std::function<void(State& screen, ui::Menu& menu)> add) : add_(std::move(add)) {}

  /// Puts the row in a state's menu, for an options screen of the game's own.
  void add_to(State& screen) const;

 private:
  SettingRow(ui::Text label, double from, double to, float step, bool whole,
             std::function<double(Settings&)> get, std::function<void(Settings&, double)> set);
  SettingRow(ui::Text label, const std::vector<std::string>& words, std::vector<ui::Text> labels,
             std::function<int(Settings&)> get, std::function<void(Settings&, int)> set);

  std::function<void(State&, ui::Menu&)> add_;
};

struct OptionsConfig {
  /// If there are any, they get a tab, "Game".
  ENTRACTE_AWAIT_SAFE std::vector<SettingRow> game{};
  int players = 1;  ///< How many players' controls can be changed, 1 to 4.
  /// The buses that get a slider besides master, music and effects: "speech", or a name that the
  /// game gives to `Audio::bus`.
  ENTRACTE_AWAIT_SAFE std::vector<std::string> buses{};
  /// Whether the player can slow a game on the shell down. A turn-based one has no use for that.
  bool game_speed = true;

  // False leaves a tab out.
  bool video = true;
  bool sound = true;
  bool controls = true;
  bool language = true;
  bool accessibility = true;
};

/// Video, sound, controls, language, accessibility and the game's own settings, a tab each.
/// Changes take effect and are kept at once. Only video waits for Apply, and goes back after 15
/// seconds unless the player confirms it.
class Options : public State {
 public:
  explicit Options(OptionsConfig config = {});

 protected:
  void on_enter() override;

 private:
  OptionsConfig config_;
};

/// Applies the player's saved video, volumes and controls, and keeps later changes of the bindings.
/// A game that uses `Options` without the shell calls it from the runner's `setup`.
void apply_settings(Stack& stack);
/// The same for a game with several players, or with buses of its own.
void apply_options(Stack& stack, const OptionsConfig& config);

}  // namespace entracte::screens
