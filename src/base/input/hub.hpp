#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/input/actions.hpp>

#include "input/devices.hpp"

namespace entracte {
class State;
}

namespace entracte::detail {

class Translation;

using BindingList = std::vector<Binding>;

struct ActionBindings {
  std::array<BindingList, max_players> defaults;
  std::array<BindingList, max_players> current;
  BindingList fallbacks;  ///< Of a reserved action: these work whatever is bound.
  bool toggles = false;
};

struct AxisDefinition {
  std::string name;
  std::size_t negative;
  std::size_t positive;
  std::optional<float> dead_zone;
};

/// Everything behind an `Actions`. The stacks that follow it share it, so it does not matter which
/// of them is destroyed first.
struct InputHub {
  struct Usage {
    Device device = Device::keyboard;
    std::optional<int> pad;

    friend bool operator==(const Usage&, const Usage&) = default;
  };

  static const std::shared_ptr<InputHub>& of(const Actions& actions) { return actions.hub_; }

  /// Updates the devices. Only a `Translation` calls it.
  void observe(const Event& event, Changes& changes);

  /// The index of an action, with no complaint if there is none.
  std::optional<std::size_t> index_of(std::string_view action) const;
  /// As above, but a wrong name or player is reported.
  std::optional<std::size_t> find(std::string_view action, int player,
                                  const State* asker = nullptr);
  const AxisDefinition* find_axis(std::string_view axis, int player, const State* asker);
  bool check_player(int player, bool allow_any, const State* asker = nullptr);
  void complain(const std::string& message, const State* asker = nullptr);

  /// The bindings through which a pad works an action for `player`, or null if it is not theirs.
  const BindingList* pad_bindings(std::size_t action, int pad, int player) const;
  bool triggers(std::size_t action, Control control, int player) const;
  /// Whether one player has both controls on one action.
  bool share_an_action(Control a, Control b) const;

  /// Whether it is Alt, Super or a chord with one, and no action has that modifier.
  bool belongs_to_system(const KeyDown& key) const;
  bool confirms_with_east(int pad) const;
  /// Between what a menu's action is bound to and what the player presses for it on that pad.
  Binding as_marked(std::size_t action, Binding binding, int pad) const;
  /// The pad whose marks a player should see: the one last used, or else one that they have.
  int pad_in_hand(int player) const;

  Usage& usage_of(int player) { return usage[player + 1]; }

  std::vector<ActionInfo> infos;
  std::vector<ActionBindings> actions;  ///< In step with `infos`.
  std::vector<AxisDefinition> axes;
  std::array<int, max_pads> pad_owners{0, 1, 2, 3, any_player, any_player, any_player, any_player};

  Devices devices;
  std::array<Usage, max_players + 1> usage{};

  std::function<char32_t(Key)> layout;
  std::array<char32_t, key_count> symbols_seen{};
  ConfirmButton confirm_button = ConfirmButton::automatic;
  bool any_toggles = false;
  std::uint64_t revision = 1;

  const Translation* translation = nullptr;  ///< Of the event that the stacks are handling.
  Changes spare_changes;                     ///< Keeps its memory from one event to the next.

  std::vector<Stack*> stacks;

 private:
  void note_use(Device device, int player, std::optional<int> pad = {});
  void note_press(Control control);
  bool is_bound(Binding binding, const std::string* group = nullptr) const;
  /// A key of the keypad that the action's group has no use for counts as its twin.
  Binding stand_in(std::size_t action, Key key) const;

  std::vector<std::string> complaints_;
  float mouse_travel_ = 0;
};

}  // namespace entracte::detail
