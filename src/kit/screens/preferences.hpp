#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/app/window.hpp>
#include <entracte/audio/audio.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/storage/settings.hpp>

namespace entracte::detail {

/// Joins the settings file to the window, the mouse, the buses and the bindings. What the game has
/// chosen by the time that it is made are the defaults.
class Preferences {
 public:
  /// The one of that stack's game, which is made and applied on first use.
  static Preferences& of(Stack& stack);

  explicit Preferences(Stack& game);

  const Setting<float>& volume(Bus bus) const { return volumes_[static_cast<std::size_t>(bus)]; }
  const Setting<float>& sensitivity() const { return sensitivity_; }
  const Setting<bool>& invert() const { return invert_; }
  void keep_video(const VideoSettings& video);
  /// Reads the bindings of actions that are new, and writes those that have changed.
  void sync_bindings();

 private:
  struct KeptBinding {
    std::string action;
    int player;
    Setting<std::string> setting;
    std::string text;  ///< As last seen; "=" stands for the defaults.
  };

  void apply_video(Stack& game);
  void adopt(const std::string& action, int player);
  std::string present_text(const KeptBinding& kept) const;

  Settings& settings_;
  Actions& actions_;
  Setting<WindowMode> mode_;
  Setting<int> width_;
  Setting<int> height_;
  Setting<bool> vsync_;
  Setting<int> frame_cap_;
  Setting<float> sensitivity_;
  Setting<bool> invert_;
  std::vector<Setting<float>> volumes_;
  std::vector<Settings::Watch> watches_;
  std::vector<KeptBinding> bindings_;
  std::uint64_t revision_ = 0;
};

}  // namespace entracte::detail
