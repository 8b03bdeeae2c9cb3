#include "ui/context.hpp"

#include <entracte/app/window.hpp>
#include <entracte/audio/audio.hpp>

#include "graphics/preferences.hpp"
#include "ui/menu/menu_model.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {

UiContext::UiContext(Canvas* target, Actions& bindings, Audio& speaker, Window& screen,
                     std::string_view system_language)
    : canvas(target),
      actions(bindings),
      audio(speaker),
      window(screen),
      translator(system_language) {
  translator.parts_->on_change = [this] {
    ++revision;
    if (canvas) set_text_language(*canvas, translator.language());
  };
  translator.parts_->on_chosen = [this](std::string_view code) {
    if (on_language_chosen) on_language_chosen(code);
  };
  translator.parts_->on_change();
}

void UiContext::advance(Duration dt) {
  now += dt;
  const float seconds = std::chrono::duration<float>(dt).count();
  for (std::size_t i = 0; i < menus.size(); ++i) {
    menus[i]->place.take_drawn_clip(i);
    menus[i]->painter.animate(seconds);
  }
  sync_text_input();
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
