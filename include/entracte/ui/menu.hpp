#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/graphics/rect.hpp>
#include <entracte/ui/item.hpp>
#include <entracte/ui/text.hpp>

namespace entracte {
class Stack;
class State;
}  // namespace entracte
namespace entracte::detail {
class MenuModel;
}

namespace entracte::ui {

struct SliderOptions {
  float from = 0;
  float to = 1;
  float step = 0.05f;
  /// The words for a value. By default a slider from 0 to 1 shows a percentage, others a number.
  ENTRACTE_AWAIT_SAFE std::function<Text(float)> format{};
};

struct TextFieldOptions {
  int max_length = 32;  ///< In characters as a reader counts them: an accent adds nothing.
  /// Called on Enter, or Confirm on a gamepad, once the value is what the field shows. Without it,
  /// the focus moves on.
  ENTRACTE_AWAIT_SAFE std::function<void()> on_submit{};
  /// The characters that a gamepad steps through.
  ENTRACTE_AWAIT_SAFE std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! ";
};

/// A column of a table. Each is as wide as its widest cell.
struct Column {
  ENTRACTE_AWAIT_SAFE Text heading{};
  Align align = Align::left;
  /// Takes the room that is left, and is the first to give it up: a long cell in it shrinks alone.
  bool stretch = false;
};

/// What a card shows besides its label.
struct Card {
  ENTRACTE_AWAIT_SAFE Text note{};
  ENTRACTE_AWAIT_SAFE Text detail{};  ///< A second line of small print.
  Tone tone = Tone::muted;            ///< Of the note.
  ENTRACTE_AWAIT_SAFE Image picture{};
  /// Draws in the picture's place, with the colour of the label.
  ENTRACTE_AWAIT_SAFE std::function<void(Rect, Color)> draw{};
  std::optional<float> progress{};  ///< A bar, filled from 0 to 1.
};

/// A state's menu. Build it once, in `on_enter`; it then takes the input that it has a use for
/// before the state's `on_event` does, and draws over what `on_draw` drew.
///
///     void on_enter() override {
///       auto& menu = ui::menu(*this).panel("Paused").on_back([this] { pop(); });
///       menu.button("Resume", [this] { pop(); });
///       menu.toggle("Hints", hints_);
///     }
///
/// Items stand in the order of their adding, and scroll when they do not fit. A callback may do
/// anything that a hook may, and may clear and rebuild the menu that called it.
class Menu {
 public:
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  /// Fills the screen with the theme's background, under a heading. This is the default layout.
  Menu& page(Text heading = {});
  /// A card in the middle of the screen, which is dimmed: for a state with `layer::modal`.
  Menu& panel(Text heading = {});
  /// A large name, or the theme's logo, and a column of items, over the state's own drawing.
  Menu& title(Text name = {});
  /// A line beneath the heading.
  Menu& subheading(Text text);
  /// Small print in the screen's lower corner, such as the game's version.
  Menu& footnote(Text text);
  /// For a menu that breaks into play, as the end of a game does: the controls that play the game
  /// do nothing in it until they have rested for a moment.
  Menu& follows_play();
  /// False leaves out the page's background, the panel's dimming or the title's shade.
  Menu& backdrop(bool drawn);

  Item button(Text label, std::function<void()> on_press);
  Item toggle(Text label, Value<bool> value);
  Item slider(Text label, Value<float> value, SliderOptions options = {});
  /// One of several options; the value is its index.
  Item choice(Text label, std::vector<Text> options, Value<int> index);
  /// One line of text in any script. It starts selected, so typing replaces it. The system's text
  /// input is on only while it has the focus. With a gamepad or a mouse, letters are picked as in
  /// an arcade.
  Item text_field(Text label, Value<std::string> value, TextFieldOptions options = {});
  /// Shows two keys and one gamepad control of an action, and lets the player change them. A
  /// control that another action had is swapped with it.
  Item binding(Text label, std::string_view action, int player = 0);

  /// A line with a picture, which is `aspect` times as wide as it is high, and small print. `read`
  /// is called once, when the card first comes into view, so a list may have thousands; it must
  /// leave the menu as it is.
  Item card(Text label, std::function<Card()> read, std::function<void()> on_press = {},
            float aspect = 1);

  /// Text, wrapped as needed.
  Item label(Text text);
  /// A small heading over the items that follow.
  Item section(Text text);
  /// A bar that is filled from 0 to 1.
  Item progress(std::function<float()> fraction);
  /// A gap, or room for the game's own drawing. `height` is in the units of `Look::unit`.
  Item space(float height, std::function<void(Rect)> draw = {});
  /// Starts a table. Its headings take a line, unless all are empty.
  Item table(std::vector<Column> columns);
  /// A row of the last table. With `on_press` it takes focus, which makes the table a list.
  Item row(std::vector<Text> cells, std::function<void()> on_press = {});

  /// Puts the buttons, toggles and labels that follow side by side, `count` to a line, or fewer if
  /// their labels need the room. 1 goes back to one item a line.
  Menu& columns(int count);
  /// Starts a tab, which holds the items that follow. Items before the first tab are on every tab.
  Menu& tab(Text label);
  /// The open tab, counted from 0.
  int current_tab() const;
  Menu& open_tab(int index);

  /// What Back does, and its name in the prompt bar. Without it, Back is left to other states.
  Menu& on_back(std::function<void()> callback, Text label = "Back");
  /// What Confirm does when no item has the focus, and its name in the prompt bar.
  Menu& on_confirm(std::function<void()> callback, Text label = "Continue");
  /// Adds one of the game's actions to the prompt bar. Its binding, or a click, calls `callback`.
  Menu& prompt(std::string_view action, Text label, std::function<void()> callback);
  /// False leaves out the prompt bar.
  Menu& prompt_bar(bool shown);

  /// Centres the items and rolls them up the screen as film credits, at `speed` units a second.
  /// `on_end` is called once, when the last has gone. Under reduced motion the player scrolls.
  Menu& roll(float speed, std::function<void()> on_end = {});

  /// Removes the items and tabs. If the menu is filled again before the next tick, it keeps its
  /// tab, its place and its focus, which goes to the item with the same label. Typing goes on
  /// there.
  Menu& clear();

 private:
  friend class detail::MenuModel;
  explicit Menu(detail::MenuModel& model) : model_(&model) {}

  detail::MenuModel* model_;
};

/// The menu of a state, made on first use. It ends with the state.
Menu& menu(State& state);

/// Whether Back is spoken for: by the frontmost menu that takes input, child stacks included, or by
/// a `layer::modal` state in a child stack that has no menu. Escape is both Back and Pause, so code
/// that pauses from the overlay asks this first.
bool takes_back(Stack& stack);

}  // namespace entracte::ui
