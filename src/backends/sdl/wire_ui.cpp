#include <entracte/audio/audio.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/storage/settings.hpp>

#include "sdl/wiring.hpp"
#include "ui/context.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {
namespace {

/// Runs the menus' clock, and keeps the player's language and needs in the settings.
class UiStage final : public Stage {
 public:
  UiStage(UiContext& context, Settings* settings) : context_(context), unchecked_(settings) {
    if (!settings) return;
    const auto read = [this, settings](const auto&) {
      if (writing_) return;
      const auto write = std::exchange(context_.on_accessibility_chosen, nullptr);
      context_.look.set_accessibility({settings->get(text_size_), settings->get(reduced_motion_),
                                       settings->get(high_contrast_)});
      context_.on_accessibility_chosen = write;
    };
    watches_.push_back(settings->watch(text_size_, read));
    watches_.push_back(settings->watch(reduced_motion_, read));
    watches_.push_back(settings->watch(high_contrast_, read));
    watches_.push_back(settings->watch(language_, [this](const std::string& code) {
      if (writing_) return;
      const auto write = std::exchange(context_.on_language_chosen, nullptr);
      context_.translator.set_language(code);
      context_.on_language_chosen = write;
    }));

    context_.on_accessibility_chosen = [this, settings] {
      const ui::Accessibility chosen = context_.accessibility;
      const auto keep = [settings](const auto& setting, auto value) {
        if (settings->get(setting) != value) settings->set(setting, value);
      };
      writing_ = true;
      keep(text_size_, chosen.text_size);
      keep(reduced_motion_, chosen.reduced_motion);
      keep(high_contrast_, chosen.high_contrast);
      writing_ = false;
    };
    context_.on_language_chosen = [this, settings](std::string_view code) {
      if (code.empty()) return settings->reset(language_);
      settings->set(language_, std::string(code));
    };
  }

 private:
  void before_tick(Duration dt) override {
    dt_ = dt;
    if (Settings* settings = std::exchange(unchecked_, nullptr)) check_language(*settings);
  }
  void after_tick() override { context_.advance(dt_); }

  // By the first tick, a game has usually added its own catalogues. The translator keeps the
  // player's wish, in case one comes later.
  void check_language(Settings& settings) {
    const auto first_part = [](const std::string& tag) { return tag.substr(0, tag.find('-')); };
    const std::string code = settings.get(language_);
    if (code.empty()) return;
    std::string known;
    for (const ui::Language& language : context_.translator.languages()) {
      if (first_part(language.code) == first_part(tidy_language_tag(code))) return;
      known += (known.empty() ? "\"" : ", \"") + language.code + '"';
    }
    writing_ = true;
    settings.reject(language_, "it must be one of " + known);
    writing_ = false;
  }

  UiContext& context_;
  Settings* unchecked_;
  const Setting<std::string> language_{"language", ""};
  const Setting<float> text_size_{"accessibility.text_size", 1, 0.75f, 2};
  const Setting<bool> reduced_motion_{"accessibility.reduced_motion", false};
  const Setting<bool> high_contrast_{"accessibility.high_contrast", false};
  std::vector<Settings::Watch> watches_;
  bool writing_ = false;
  Duration dt_{};
};

}  // namespace

void wire_ui(const Wiring& wiring) {
  App& app = wiring.app;
  Stack& stack = app.stack();
  auto& context =
      app.add_service<UiContext>(stack.try_use<Canvas>(), stack.use<Actions>(), stack.use<Audio>(),
                                 app.window(), app.system().language());
  app.provide(context.look);
  app.provide(context.translator);
  app.add_stage<UiStage>(context, stack.try_use<Settings>());
}

}  // namespace entracte::detail
