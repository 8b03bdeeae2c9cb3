#pragma once

#include <optional>
#include <string>
#include <vector>

#include <entracte/adapters/sfml.hpp>
#include <entracte/sfml.hpp>

namespace entracte::detail {

class SfmlPlatform final : public backend::Platform {
 public:
  SfmlPlatform(sf::RenderWindow& window, const ProgramOptions& options, sfml::OnReopen on_reopen);

  void poll(backend::EventSink& sink) override;
  /// An event that the game has polled.
  void take(const sf::Event& event, backend::EventSink& sink);

  WindowSize size() const override;
  WindowFeatures features() const override;
  bool visible() const override { return window_.isOpen(); }
  bool present() override;
  void set_title(const std::string& title) override;
  void set_cursor(backend::CursorMode mode) override;

  WindowMode mode() const override { return mode_; }
  WindowSize desktop() const override { return desktop_; }
  std::vector<WindowSize> display_sizes() const override;
  void set_windowed(WindowSize wanted) override;
  bool set_borderless() override;
  bool set_fullscreen(WindowSize wanted) override;
  void set_vsync(bool on) override;

  void start_text_input(Vec2 /*caret*/, float /*height*/) override { takes_text_ = true; }
  void stop_text_input() override { takes_text_ = false; }
  std::string clipboard() const override;
  void set_clipboard(const std::string& text) override;
  char32_t key_symbol(Key key) const override { return SfmlTranslator::symbol(key); }

 private:
  void hand_over(const sf::Event& event, backend::EventSink& sink);
  void send_captured_motion(backend::EventSink& sink);
  void reopen(WindowMode mode, WindowSize size);

  sf::RenderWindow& window_;
  sfml::OnReopen on_reopen_;
  SfmlTranslator translator_;
  bool polled_ = false;
  bool polled_elsewhere_ = false;
  bool reopened_ = false;
  bool takes_text_ = false;
  bool text_just_started_ = false;  ///< By the last event.

  // What a new window needs, and SFML cannot tell of the old one.
  std::string title_;
  bool resizable_;
  bool vsync_ = false;
  backend::CursorMode cursor_ = backend::CursorMode::shown;
  WindowSize desktop_;  ///< SFML gives the size of a fullscreen mode in its place.
  WindowMode mode_ = WindowMode::windowed;

  sf::Vector2i captured_at_;             ///< Where the cursor comes back.
  std::optional<sf::Vector2i> pointer_;  ///< Where the captured cursor was last seen or put.
};

}  // namespace entracte::detail
