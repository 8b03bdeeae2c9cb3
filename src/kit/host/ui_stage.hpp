#pragma once

#include <memory>
#include <string>
#include <vector>

#include <entracte/storage/settings.hpp>

#include "app/app.hpp"
#include "app/stage.hpp"
#include "backend/speech.hpp"
#include "ui/context.hpp"

namespace entracte::detail {

/// Runs the menus' clock, their voice and their cursor, and keeps the player's language and needs
/// in the settings.
class UiStage final : public Stage {
 public:
  UiStage(App& app, UiContext& context, Settings& settings);

 private:
  void before_tick(Duration dt) override;
  bool keeps_back(const Event& event) override { return context_.keeps_back(app_.stack(), event); }
  void after_tick() override { context_.advance(app_.stack(), dt_); }
  void after_draw() override;
  void speak(const ui::Utterance& utterance);
  void check_language();

  App& app_;
  UiContext& context_;
  Settings& settings_;
  const Setting<std::string> language_{"language", ""};
  const Setting<float> text_size_{"accessibility.text_size", 1, 0.75f, 2};
  const Setting<bool> reduced_motion_{"accessibility.reduced_motion", false};
  const Setting<bool> high_contrast_{"accessibility.high_contrast", false};
  const Setting<bool> narration_{"accessibility.narration", false};
  std::vector<Settings::Watch> watches_;
  std::unique_ptr<Speech> speech_;  ///< Made for the first utterance.
  bool language_checked_ = false;
  bool writing_ = false;
  Duration dt_{};
};

}  // namespace entracte::detail
