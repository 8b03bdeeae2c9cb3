#include "ui/context.hpp"

#include <algorithm>

#include <entracte/app/window.hpp>
#include <entracte/audio/audio.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/input/events.hpp>

#include "graphics/preferences.hpp"
#include "ui/menu/menu_model.hpp"
#include "ui/menu/probe.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {

UiContext::UiContext(Canvas* target, Actions& bindings, Audio& speaker, Window& screen,
                     std::string_view system_languages)
    : canvas(target),
      actions(bindings),
      audio(speaker),
      window(screen),
      translator(system_languages) {
  translator.parts_->picture_of = [this](std::string_view action, std::optional<Binding> binding,
                                         int player) {
    if (!binding) binding = actions.prompt_binding(action, player);
    return binding ? control_pictures.character(*binding, player) : std::string();
  };
  translator.parts_->on_change = [this] {
    ++revision;
    if (canvas) set_text_language(*canvas, translator.language());
  };
  translator.parts_->on_chosen = [this](std::string_view code) {
    if (on_language_chosen) on_language_chosen(code);
  };
  translator.parts_->on_change();
}

void UiContext::advance(Stack& game, Duration dt) {
  for (std::size_t i = 0; i < menus.size(); ++i) {
    MenuModel& menu = *menus[i];
    if (menu.keys.has_tilt()) run_as_hook(menu.state.stack(), [&menu] { menu.follow_stick(); });
  }
  now += dt;
  const float seconds = std::chrono::duration<float>(dt).count();
  for (std::size_t i = 0; i < menus.size(); ++i) {
    menus[i]->place.take_drawn_clip(i);
    menus[i]->painter.animate(seconds);
  }
  sync_text_input();
  if (accessibility.narration) {
    const bool had_menu = reader.has_menu();
    for (const std::string& line : reader.news(menu_to_read(game))) narrator.add(line, true);
    if (had_menu && !reader.has_menu()) narrator.outdated_ = true;
  }
  narrator.flush();
}

bool UiContext::plays_the_game(Binding control) const {
  for (const ActionInfo& action : actions.all()) {
    for (int player = 0; player < max_players && !action.reserved; ++player) {
      if (std::ranges::count(actions.bindings(action.name, player), control) > 0) return true;
    }
  }
  return false;
}

bool UiContext::keeps_back(Stack& game, const Event& event) {
  const bool is_shortcut = shortcut.completed_by(event);
  const auto* key = event.get<KeyDown>();
  const bool is_press = key ? !actions.belongs_to_system(*key)
                            : event.is<PadDown>() || event.is<MouseDown>() ||
                                  event.is<TouchDown>() || event.is<TextInput>();
  if (!is_press || !canvas) return false;
  const MenuModel* const menu = menu_that_takes(game, event);

  // In play, fingers and any control that the game has a use for are the game's.

  const auto is_the_games = [&] {
    return key ? plays_the_game(Key::left_ctrl) || plays_the_game(Key::right_ctrl)
               : !event.is<PadDown>() || plays_the_game(PadButton::back);
  };
  if (is_shortcut && (menu || !is_the_games())) {
    for (MenuModel* touched : menus) touched->pointer.let_go();
    ui::Accessibility needs = accessibility;
    needs.narration = !needs.narration;
    look.set_accessibility(needs);
    return true;
  }
  return stray.is_stray(event, menu);
}

void UiContext::announce_narration() {
  reader.start_over();
  narrator.add(translator.translate(accessibility.narration ? "Narration on" : "Narration off"),
               true);
}

void UiContext::sync_text_input() {
  std::optional<Rect> wanted;
  for (MenuModel* menu : menus) {
    if (const auto rect = menu->typing_caret()) wanted = rect;
  }
  if (wanted == caret) return;
  caret = wanted;
  if (caret) {
    window.start_text_input(caret->position(), caret->h);
  } else {
    window.stop_text_input();
  }
}

const ui::Theme& UiContext::theme() {
  if (!chosen_theme) chosen_theme = ui::Theme::midnight();
  return *chosen_theme;
}

void UiContext::play(Sound ui::Sounds::* sound) {
  if (const Sound& cue = theme().sounds.*sound; cue || !cue.error().empty()) audio.play_sound(cue);
}

}  // namespace entracte::detail
