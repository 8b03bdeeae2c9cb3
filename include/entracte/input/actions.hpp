#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/input/binding.hpp>
#include <entracte/input/events.hpp>

namespace entracte {

class Stack;

namespace detail {
struct InputHub;
}

/// Players count from 0.
inline constexpr int max_players = 4;
inline constexpr int any_player = -1;

/// The actions that every `Actions` starts with. They can be rebound like any other, but the
/// controls named here always work as well, so no player is ever locked out of the menus.
namespace menu_action {
inline constexpr std::string_view up = "menu_up";  ///< The arrows, the D-pad, the left stick.
inline constexpr std::string_view down = "menu_down";
inline constexpr std::string_view left = "menu_left";
inline constexpr std::string_view right = "menu_right";
inline constexpr std::string_view confirm = "menu_confirm";  ///< Enter, south.
inline constexpr std::string_view back = "menu_back";        ///< Escape, east.
/// Page Up and Page Down, the shoulder buttons.
inline constexpr std::string_view previous_tab = "menu_previous_tab";
inline constexpr std::string_view next_tab = "menu_next_tab";
/// Escape, start. It is used during play, so it is in the default group; the rest are in "menu".
inline constexpr std::string_view pause = "menu_pause";
}  // namespace menu_action

struct ActionOptions {
  /// What a controls screen shows. By default "move_left" shows as "Move left".
  std::string_view label{};
  /// Only actions of one group conflict. Give walking and driving a group each.
  std::string_view group{};
  /// For an action that is held, such as aiming or crouching: the player may choose that one press
  /// turns it on and the next turns it off.
  bool can_toggle = false;
};

struct ActionInfo {
  std::string name;
  std::string label;
  std::string group;
  bool reserved = false;  ///< One of `menu_action`.
  bool can_toggle = false;
};

/// Which of a gamepad's south and east buttons confirms in menus. The other one goes back.
enum class ConfirmButton : std::uint8_t {
  automatic,  ///< The one marked A: east on a Nintendo pad, and south on the others.
  south,
  east,
};

/// What `Actions::rebind` does when another action already has the control.
enum class OnConflict : std::uint8_t {
  swap,    ///< The other action gets the control that is given up, if there is one.
  take,    ///< The other action loses it.
  share,   ///< Both have it.
  refuse,  ///< Nothing changes.
};

struct RebindOptions {
  /// Which binding to replace. Gamepad bindings are counted apart from those of the keyboard and
  /// mouse. A slot past the last adds a binding.
  int slot = 0;
  int player = 0;
  OnConflict on_conflict = OnConflict::swap;
};

struct RebindResult {
  /// False if refused: by `OnConflict::refuse`, or because the menus must keep that control.
  bool done = false;
  /// The other actions that had the control.
  std::vector<std::string> conflicts{};
};

/// The game's named actions and axes, and what they are bound to. States read them with `input`.
/// The runner provides one; in a loop of your own, make one for your stack.
///
/// A name that was never defined, or a player out of range, is reported once and does nothing.
class Actions {
 public:
  Actions();
  /// Same as `attach(stack)`.
  explicit Actions(Stack& stack);
  Actions(const Actions&) = delete;
  Actions& operator=(const Actions&) = delete;
  ~Actions();

  /// Provides this object as a service of `stack`, and follows the events given to that stack and
  /// its child stacks. Two stacks can share one `Actions`: `deliver` gives an event to both.
  void attach(Stack& stack);

  // Defining

  /// Defines an action and its default bindings. Keys and the mouse go to player 0, and gamepad
  /// bindings to every player, each on their own pad. Defining it again changes the defaults, and
  /// keeps what a player has chosen.
  void define(std::string_view action, std::vector<Binding> defaults, ActionOptions options = {});

  /// Gives one player other defaults for an action: a second player's share of the keyboard, say.
  /// If there is no gamepad binding among them, those from `define` stay.
  void define_for(int player, std::string_view action, std::vector<Binding> defaults);

  /// Names an axis that one action pulls to -1 and another to 1. `dead_zone` overrides the
  /// general one.
  void define_axis(std::string_view axis, std::string_view negative, std::string_view positive,
                   std::optional<float> dead_zone = {});

  /// Every action: the reserved ones, then the game's in order of definition.
  std::span<const ActionInfo> all() const;
  bool has(std::string_view action) const;

  /// How much of a stick's or trigger's travel counts as none, 0 to 0.9. The default is 0.2.
  void set_dead_zone(float fraction);
  float dead_zone() const;

  // Rebinding

  /// Valid until the next change.
  std::span<const Binding> bindings(std::string_view action, int player = 0) const;

  /// Replaces an action's bindings, ignoring conflicts. Controls that the menus must keep are
  /// left out.
  void set_bindings(std::string_view action, std::vector<Binding> bindings, int player = 0);

  /// Gives an action a control in place of one that it has, and settles conflicts. Another
  /// player's keys always conflict, because there is one keyboard.
  RebindResult rebind(std::string_view action, Binding binding, RebindOptions options = {});

  /// Puts back the defaults of every action and player, or of one.
  void reset();
  void reset(std::string_view action, int player = 0);
  bool is_default(std::string_view action, int player = 0) const;

  /// An action's bindings for a settings file, such as `space, pad.south`.
  std::string to_text(std::string_view action, int player = 0) const;

  /// The reverse. Returns what is wrong, in which case nothing changes, or an empty string.
  [[nodiscard]] std::string from_text(std::string_view action, std::string_view text,
                                      int player = 0);

  /// Has one press turn the action on and the next turn it off. `Input` then reports it as held in
  /// between, so the game's code stays the same.
  void set_toggles(std::string_view action, bool toggles);
  bool toggles(std::string_view action) const;

  void set_confirm_button(ConfirmButton button);
  ConfirmButton confirm_button() const;

  /// True for Alt, Super and a chord with one, such as Alt+Tab, unless an action is bound to that
  /// modifier. Such a chord presses no action.
  bool belongs_to_system(const KeyDown& key) const;

  // Players and devices

  /// Gives a gamepad to a player. At first pad 0 is player 0's, and so on; further pads, up to
  /// eight in all, count only for `any_player`.
  void assign_pad(int pad, int player);

  /// The player who has that pad, if any has.
  std::optional<int> player_of(int pad) const;
  bool has_pad(int player = any_player) const;

  /// The device last pressed or moved. The drift of a stick does not count.
  Device last_device(int player = any_player) const;

  /// The gamepad last used, connected or not; none if no gamepad was ever used.
  std::optional<int> last_pad(int player = any_player) const;

  /// Of the gamepad last used, or else of one that the player has.
  PadStyle pad_style(int player = any_player) const;

  // Prompts

  /// A control as the player sees it, in English: the letter of their layout, or what is printed
  /// on their gamepad. "Z", "Ц", "Space", "Left Click", "Cross".
  std::string label(Binding binding, int player = any_player) const;

  /// An action's first binding on the device last used, or else any that it has.
  std::optional<Binding> prompt_binding(std::string_view action, int player = any_player) const;

  /// What the player presses for one of an action's bindings. That is the binding itself, except
  /// where `ConfirmButton` swaps south and east.
  Binding as_marked(std::string_view action, Binding binding, int player = any_player) const;

  /// The label of the `prompt_binding`.
  std::string prompt(std::string_view action, int player = any_player) const;

  /// Tells which character the player's layout has on a key, or 0. Without this, a key is labelled
  /// as on a US keyboard until it has been pressed once.
  void set_layout(std::function<char32_t(Key)> symbol_of);

  /// Changes whenever a binding, label or prompt may have, so that they can be cached.
  std::uint64_t revision() const;

 private:
  friend struct detail::InputHub;
  std::shared_ptr<detail::InputHub> hub_;
};

}  // namespace entracte
