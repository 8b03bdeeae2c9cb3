#include "host/ui_stage.hpp"

#include <utility>

#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {

UiStage::UiStage(UiContext& context, Settings& settings)
    : Stage({Step::before_tick, Step::after_tick}), context_(context), settings_(settings) {
  const auto read = [this](const auto&) {
    if (writing_) return;
    const auto write = std::exchange(context_.on_accessibility_chosen, nullptr);
    context_.look.set_accessibility(
        {settings_.get(text_size_), settings_.get(reduced_motion_), settings_.get(high_contrast_)});
    context_.on_accessibility_chosen = write;
  };
  watches_.push_back(settings_.watch(text_size_, read));
  watches_.push_back(settings_.watch(reduced_motion_, read));
  watches_.push_back(settings_.watch(high_contrast_, read));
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

// By the first tick, a game has usually added its own catalogues. The translator keeps the
// player's wish, in case one comes later.
void UiStage::check_language() {
  const auto first_part = [](const std::string& tag) { return tag.substr(0, tag.find('-')); };
  const std::string code = settings_.get(language_);
  if (code.empty()) return;
  std::string known;
  for (const ui::Language& language : context_.translator.languages()) {
    if (first_part(language.code) == first_part(tidy_language_tag(code))) return;
    known += (known.empty() ? "\"" : ", \"") + language.code + '"';
  }
  writing_ = true;
  settings_.reject(language_, "it must be one of " + known);
  writing_ = false;
}

}  // namespace entracte::detail
