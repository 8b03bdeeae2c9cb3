#pragma once

#include <string>
#include <vector>

#include <entracte/storage/settings.hpp>

#include "app/stage.hpp"
#include "ui/context.hpp"

namespace entracte::detail {

/// Runs the menus' clock, and keeps the player's language and needs in the settings.
class UiStage final : public Stage {
 public:
  UiStage(UiContext& context, Settings& settings);

 private:
  void before_tick(Duration dt) override;
  void after_tick() override { context_.advance(dt_); }
  void check_language();

  UiContext& context_;
  Settings& settings_;
  const Setting<std::string> language_{"language", ""};
  const Setting<float> text_size_{"accessibility.text_size", 1, 0.75f, 2};
  const Setting<bool> reduced_motion_{"accessibility.reduced_motion", false};
  const Setting<bool> high_contrast_{"accessibility.high_contrast", false};
  std::vector<Settings::Watch> watches_;
  bool language_checked_ = false;
  bool writing_ = false;
  Duration dt_{};
};

}  // namespace entracte::detail
