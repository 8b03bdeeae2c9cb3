#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include <entracte/core/basics.hpp>
#include <entracte/ui/look.hpp>
#include <entracte/ui/narrator.hpp>
#include <entracte/ui/translator.hpp>

#include "ui/menu/stray_input.hpp"
#include "ui/narration/menu_reader.hpp"
#include "ui/narration/narration_shortcut.hpp"
#include "ui/theme/control_pictures.hpp"
#include "ui/theme/skin.hpp"

namespace entracte {
class Actions;
class Audio;
class Stack;
class Window;
}  // namespace entracte

namespace entracte::detail {

class MenuModel;

/// What the menus of one game share. It outlives them all.
struct UiContext {
  /// `target` is null for a game without a renderer, which has translation but no menus.
  UiContext(Canvas* target, Actions& bindings, Audio& speaker, Window& screen,
            std::string_view system_languages);

  /// Moves the menus on by real time, so that slow motion in the game does not slow them.
  void advance(Stack& game, Duration dt);

  /// Sees each event before the stacks do. True if it is to go no further.
  bool keeps_back(Stack& game, const Event& event);
  /// Whether one of the game's own actions is bound to it.
  bool plays_the_game(Binding control) const;

  /// Has the narrator say that narration is on, or now off.
  void announce_narration();
  ui::Translator::Parts& translator_parts() { return *translator.parts_; }
  /// Turns the system's text input on or off when a text field has gained or lost the keyboard.
  void sync_text_input();

  const ui::Theme& theme();
  /// A look whose measures follow `area`, which must outlive it.
  ui::Look look_within(const std::optional<Rect>& area) { return ui::Look(*this, &area); }
  void play(Sound ui::Sounds::* sound);

  Canvas* canvas;
  Actions& actions;
  Audio& audio;
  Window& window;
  ui::Translator translator;
  ui::Look look{*this};
  ui::Narrator narrator{*this};
  ControlPictures control_pictures{*this};
  StrayInput stray{*this};
  MenuReader reader;
  NarrationShortcut shortcut;

  std::optional<ui::Theme> chosen_theme;  ///< The default is made when it is first needed.
  ui::Accessibility accessibility;
  std::uint64_t revision = 0;  ///< Of all that a layout depends on.
  std::function<void(std::string_view code)> on_language_chosen;
  std::function<void()> on_accessibility_chosen;

  Duration now{};
  std::uint64_t menus_made = 0;
  std::vector<MenuModel*> menus;  ///< The oldest first.
  std::optional<Rect> caret;      ///< Where the system was last told that typing goes.
};

}  // namespace entracte::detail
