#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include <entracte/backend/platform.hpp>

namespace entracte::detail {

/// The platform of a game that has none: a window that nobody can change.
class AbsentPlatform final : public backend::Platform {
 public:
  explicit AbsentPlatform(WindowSize size) : size_(size) {}

  void poll(backend::EventSink& /*sink*/) override {}
  WindowSize size() const override { return size_; }

 private:
  WindowSize size_;
};

/// A made-up desktop that answers the same on every machine, so that a script's run depends on
/// none. If the back end has a `real` window for the game to draw in, that gets its size.
class HeadlessPlatform final : public backend::Platform {
 public:
  HeadlessPlatform(WindowSize size, std::shared_ptr<backend::Platform> real,
                   std::optional<WindowSize> fixed_size)
      : size_(size), real_(std::move(real)) {
    if (real_) real_->set_vsync(false);  // The game's own loop may go on presenting.
    if (fixed_size) set_windowed(*fixed_size);
    fixed_ = fixed_size.has_value();
  }

  void poll(backend::EventSink& /*sink*/) override {}
  WindowSize size() const override { return real_ ? real_->size() : size_; }
  backend::PixelSize pixel_size() const override {
    return real_ ? real_->pixel_size() : backend::PixelSize{size_.width, size_.height};
  }
  WindowFeatures features() const override {
    return {.modes = true, .sizes = true, .vsync = true, .mouse_capture = true, .rumble = true};
  }
  bool visible() const override { return false; }
  bool present() override { return real_ && real_->present(); }

  WindowSize desktop() const override { return {3840, 2160}; }
  std::vector<WindowSize> display_sizes() const override {
    return {{3840, 2160}, {2560, 1440}, {1920, 1080}, {1600, 900},
            {1280, 720},  {1024, 768},  {800, 600},   {640, 360}};
  }
  double refresh_rate() const override { return 60; }
  void set_windowed(WindowSize wanted) override {
    if (fixed_) return;
    size_ = {std::clamp(wanted.width, 1, 16384), std::clamp(wanted.height, 1, 16384)};
    if (real_) real_->set_windowed(size_);
  }
  bool set_borderless() override { return true; }
  bool set_fullscreen(WindowSize wanted) override {
    return std::ranges::count(display_sizes(), wanted) > 0;
  }
  std::string language() const override { return {}; }

 private:
  WindowSize size_;
  std::shared_ptr<backend::Platform> real_;
  bool fixed_ = false;
};

}  // namespace entracte::detail
