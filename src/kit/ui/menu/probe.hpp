#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/core/event.hpp>
#include <entracte/input/buttons.hpp>
#include <entracte/input/vec2.hpp>

namespace entracte {
class Stack;
class State;
}  // namespace entracte

/// How scripts and the explorer find their way through menus. Nothing here changes a menu: the
/// caller presses the keys, so a recording holds only real input.
namespace entracte::detail {

struct MenuEntry {
  enum class Kind { button, toggle, slider, choice, text_field, binding, tab, prompt };

  std::string label;  ///< In English.
  std::string shown;  ///< In the language in use.
  Kind kind = Kind::button;
  bool enabled = true;
  bool focused = false;
};

/// What can be chosen in the menu that takes input, on all its tabs. Empty if there is no such
/// menu. `stack` is either of the app's stacks: the overlay and child stacks are searched too.
/// In a split screen it is the menu of whoever has `pad`, or else the Enter key.
std::vector<MenuEntry> menu_entries(Stack& stack, std::optional<int> pad = {});

class MenuModel;

/// The frontmost menu that a press would reach, if there is anything to do in it.
MenuModel* menu_that_takes(Stack& stack, const Event& press);
/// The frontmost menu of the player who pressed last. One that only labels a HUD does not count.
MenuModel* menu_to_read(Stack& stack);

/// False while a press, or a click there, would be taken for one that was meant for another screen.
bool takes_presses(Stack& stack, std::optional<int> pad = {});
bool takes_click(Stack& stack, Vec2 position);
/// Whether the menu that takes presses has come within the last twentieth of a second.
bool has_new_menu(Stack& stack, std::optional<int> pad = {});

/// Whether the state has a menu to point at. One that only labels a HUD does not count.
bool has_menu_to_point_at(State& state);

/// One more than the highest player who has a part of a split screen, or 0.
int players_on_screen(Stack& stack);

struct MenuStep {
  enum class Kind {
    move,     ///< Press, release and ask again.
    finish,   ///< Press and release: that activates the item.
    arrived,  ///< There is nothing left to press: the tab is open, or the text field has the focus.
    failed,
  };

  Kind kind = Kind::failed;
  Key key{};              ///< A key that cannot be bound away.
  PadButton button{};     ///< What does the same on a gamepad.
  std::size_t items = 0;  ///< How many the menu has.
  std::string error{};    ///< Why it failed, with the labels that there are.
};

/// The next press on the way to the item with that label, in English or in the language in use.
/// An exact match wins over one that differs in letter case, and the open tab over the others.
MenuStep step_towards(Stack& stack, std::string_view label, std::optional<int> pad = {});

}  // namespace entracte::detail
