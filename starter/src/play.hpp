#pragma once

#include <entracte/sdl.hpp>

/// The game itself. The shell starts it, pauses it and saves it.
class Play : public entracte::State, public entracte::Saveable {
 public:
  static constexpr int width = 1280;
  static constexpr int height = 720;
  static constexpr entracte::SavedAs saved_as{"Play"};

  /// What the autosave keeps, and Continue brings back.
  void fields(entracte::Archive& archive) override;

 private:
  void on_update(const entracte::Tick& tick) override;
  void on_draw(const entracte::Frame& frame) override;

  entracte::Image coin_image_ = entracte::Image::load(entracte::asset_path("coin.png"));
  entracte::Vec2 player_{400, 360};
  entracte::Vec2 coin_{800, 360};
  int score_ = 0;
  float seconds_left_ = 20;
};
