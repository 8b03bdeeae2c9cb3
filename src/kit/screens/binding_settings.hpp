#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/core/stack.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/storage/settings.hpp>

namespace entracte::detail {

/// Joins the settings file to the actions: their bindings, and whether they toggle.
class BindingSettings {
 public:
  /// A new file shows the controls of that many players.
  BindingSettings(Stack& game, int players);

  /// Reads the bindings of actions that are new, and writes those that have changed.
  void sync();

  Setting<bool> toggles(const std::string& action) const;

 private:
  struct Kept {
    ActionInfo action;
    int player;
    std::vector<Binding> defaults;
    Setting<std::string> setting;
    std::string text{};  ///< As last seen; "=" stands for the defaults.
  };

  void adopt(const ActionInfo& action, int player);
  void give_way(Kept& kept);
  bool is_taken(const Kept& kept, Binding control) const;
  std::string present_text(const Kept& kept) const;

  Stack& game_;
  Settings& settings_;
  Actions& actions_;
  int players_;
  std::vector<Kept> kept_;
  std::vector<Settings::Watch> watches_;
  std::uint64_t revision_ = 0;
};

}  // namespace entracte::detail
