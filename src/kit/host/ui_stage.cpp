#include "host/ui_stage.hpp"

#include <utility>

#include <entracte/input/actions.hpp>

#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {

UiStage::UiStage(App& app, UiContext& context, Settings& settings)
    : Stage({Step::event, Step::before_tick, Step::after_tick, Step::after_draw}),
      app_(app),
      context_(context),
      settings_(settings) {
  if (!app.launch().headless) {
    context_.narrator.set_output([this](const ui::Utterance& utterance) { speak(utterance); });
  }
  const auto read = [this](const auto&) {
    if (writing_) return;
    const auto write = std::exchange(context_.on_accessibility_chosen, nullptr);
    context_.look.set_accessibility({settings_.get(text_size_), settings_.get(reduced_motion_),
                                     settings_.get(high_contrast_), settings_.get(narration_)});
    context_.on_accessibility_chosen = write;
  };
  watches_.push_back(settings_.watch(text_size_, read));
  watches_.push_back(settings_.watch(reduced_motion_, read));
  watches_.push_back(settings_.watch(high_contrast_, read));
  watches_.push_back(settings_.watch(narration_, read));
  watches_.push_back(settings_.watch(language_, [this](const std::string& code) {
    if (writing_) return;
    const auto write = std::exchange(context_.on_language_chosen, nullptr);
    context_.translator.set_language(code);
    context_.on_language_chosen = write;
  }));

  context_.on_accessibility_chosen = [this] {
    const ui::Accessibility chosen = context_.accessibility;
    const auto keep = [this](const auto& setting, auto value) {
      if (settings_.get(setting) != value) settings_.set(setting, value);
    };
    writing_ = true;
    keep(text_size_, chosen.text_size);
    keep(reduced_motion_, chosen.reduced_motion);
    keep(high_contrast_, chosen.high_contrast);
    keep(narration_, chosen.narration);
    writing_ = false;
  };
  context_.on_language_chosen = [this](std::string_view code) {
    if (code.empty()) return settings_.reset(language_);
    settings_.set(language_, std::string(code));
  };
}

void UiStage::before_tick(Duration dt) {
  dt_ = dt;
  if (!std::exchange(language_checked_, true)) check_language();
}

void UiStage::speak(const ui::Utterance& utterance) {
  if (!speech_) speech_ = make_system_speech();
  if (!speech_) return;
  if (utterance.interrupts) speech_->hush();
  speech_->say(utterance.text, utterance.language);
}

// The theme's cursor is part of the picture. Over the bars beside that, the system's shows.
void UiStage::after_draw() {
  if (!context_.canvas || !context_.chosen_theme) return;
  const ui::Pictures& pictures = context_.chosen_theme->pictures;
  Mouse& mouse = app_.mouse();
  const bool stands_in = pictures.cursor && mouse.free_moves() > 0 && app_.window().has_focus() &&
                         mouse.mode() == backend::CursorMode::shown &&
                         context_.canvas->bounds().contains(mouse.position());
  mouse.set_drawn(stands_in);
  const Device device = context_.actions.last_device();
  if (!stands_in || device == Device::touch || device == Device::gamepad) return;
  const float pixel = Skin(*context_.canvas, context_.look).picture_pixel();
  const Vec2 corner = mouse.position() - pictures.cursor_hotspot * pixel;
  const Vec2 size = pictures.cursor.size() * pixel;
  context_.canvas->draw_image(pictures.cursor, {corner.x, corner.y, size.x, size.y},
                              {.smooth = pictures.smooth});
}

// By the first tick, a game has usually added its own catalogues. The translator keeps the
// player's wish, in case one comes later.
void UiStage::check_language() {
  const std::string code = settings_.get(language_);
  if (code.empty()) return;
  std::string known;
  for (const ui::Language& language : context_.translator.languages()) {
    if (closeness(tidy_language_tag(code), language.code) > 0) return;
    known += (known.empty() ? "\"" : ", \"") + language.code + '"';
  }
  writing_ = true;
  settings_.reject(language_, "it must be one of " + known);
  writing_ = false;
}

}  // namespace entracte::detail
