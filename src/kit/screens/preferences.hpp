#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <entracte/app/window.hpp>
#include <entracte/screens/options.hpp>
#include <entracte/storage/settings.hpp>

#include "screens/binding_settings.hpp"

namespace entracte::detail {

/// Joins the settings file to the window, the mouse, the gamepads, the buses and the bindings. What
/// the game has chosen by the time that it is made are the defaults.
class Preferences {
 public:
  /// The one of that stack's game, which is made and applied on first use.
  static Preferences& of(Stack& stack, const screens::OptionsConfig& config = {});

  Preferences(Stack& game, int players);

  /// It is applied from the first call on.
  const Setting<float>& volume(const std::string& bus);
  const Setting<float>& sensitivity() const { return sensitivity_; }
  const Setting<bool>& invert() const { return invert_; }
  const Setting<bool>& rumble() const { return rumble_; }
  const Setting<ConfirmButton>& confirm_button() const { return confirm_button_; }
  BindingSettings& bindings() { return bindings_; }

  void keep_video(const VideoSettings& video);

  /// Keeps what the player has changed elsewhere than in a setting: bindings, and the window.
  void sync();

 private:
  void apply_video();
  void keep_window(const VideoSettings& video);

  Stack& game_;
  Settings& settings_;
  Window& window_;
  Setting<WindowMode> mode_;
  Setting<int> width_;
  Setting<int> height_;
  Setting<int> window_width_;
  Setting<int> window_height_;
  Setting<bool> vsync_;
  Setting<int> frame_cap_;
  Setting<float> sensitivity_;
  Setting<bool> invert_;
  Setting<bool> rumble_;
  Setting<ConfirmButton> confirm_button_;
  std::map<std::string, Setting<float>> volumes_;
  std::vector<Settings::Watch> watches_;
  BindingSettings bindings_;
  std::uint64_t adjustments_ = 0;
};

/// The player's factor on the speed of a game on the shell.
inline Setting<float> game_speed() { return {"accessibility.game_speed", 1, 0.5f, 1}; }

}  // namespace entracte::detail
