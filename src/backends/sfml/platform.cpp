#include "sfml/platform.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <variant>

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include "sfml/compat.hpp"
#include "sfml/views.hpp"

namespace entracte::detail {
namespace {

using backend::CursorMode;

sf::String from_utf8(const std::string& text) {
  return sf::String::fromUtf8(text.begin(), text.end());
}

}  // namespace

SfmlPlatform::SfmlPlatform(sf::RenderWindow& window, const ProgramOptions& options,
                           sfml::OnReopen on_reopen)
    : window_(window),
      on_reopen_(std::move(on_reopen)),
      title_(options.title),
      resizable_(options.resizable),
      desktop_(sfml_compat::size_of(sf::VideoMode::getDesktopMode())) {}

void SfmlPlatform::poll(backend::EventSink& sink) {
  if (!std::exchange(polled_, true)) {
    for (const InputEvent& event : translator_.announce_pads()) sink.send(event);
  }
  if (std::exchange(reopened_, false)) {
    // Their releases went with the old window.
    for (const InputEvent& event : translator_.release_held()) sink.send(event);
  }
  if (!polled_elsewhere_) {
    while (const auto event = sfml_compat::next_event(window_)) hand_over(*event, sink);
  }
  if (!window_.isOpen()) return sink.send(Terminating{});
  if (cursor_ == CursorMode::captured) send_captured_motion(sink);
}

void SfmlPlatform::take(const sf::Event& event, backend::EventSink& sink) {
  polled_elsewhere_ = true;
  hand_over(event, sink);
}

void SfmlPlatform::hand_over(const sf::Event& event, backend::EventSink& sink) {
  if (cursor_ == CursorMode::captured && sfml_compat::is_mouse_move(event)) return;
  // The key that opens a text field is not typed into it. Its text is the event that follows it.
  const bool was_on = takes_text_;
  const bool typing = was_on && !text_just_started_;
  sink.send_raw(Event(event));
  for (const InputEvent& translated : translator_.translate(event)) {
    if (typing || !std::holds_alternative<TextInput>(translated)) sink.send(translated);
  }
  text_just_started_ = takes_text_ && !was_on;
}

// SFML has no relative mode that works on every system, so the cursor is kept near the middle. It
// is not put back in every frame, as motion between the reading and the move is lost.
void SfmlPlatform::send_captured_motion(backend::EventSink& sink) {
  const sf::Vector2i now = sf::Mouse::getPosition(window_);
  const sf::Vector2f moved(now - pointer_.value_or(now));
  const sf::Vector2i middle = sf::Vector2i(window_.getSize()) / 2;
  const bool strayed =
      std::abs(now.x - middle.x) > middle.x / 4 || std::abs(now.y - middle.y) > middle.y / 4;
  if (strayed) sf::Mouse::setPosition(middle, window_);
  pointer_ = strayed ? middle : now;
  const sf::Vector2f at(captured_at_);
  if (moved != sf::Vector2f()) sink.send(MouseMove{{at.x, at.y}, {moved.x, moved.y}});
}

void SfmlPlatform::set_cursor(CursorMode mode) {
  const bool was_captured = std::exchange(cursor_, mode) == CursorMode::captured;
  const bool captured = mode == CursorMode::captured;
  if (!window_.isOpen()) return;
  if (captured && !was_captured) {
    captured_at_ = sf::Mouse::getPosition(window_);
    pointer_.reset();
  }
  if (captured != was_captured) window_.setMouseCursorGrabbed(captured);
  if (was_captured && !captured && window_.hasFocus())
    sf::Mouse::setPosition(captured_at_, window_);
  window_.setMouseCursorVisible(mode == CursorMode::shown);
}

WindowSize SfmlPlatform::size() const { return sfml_compat::to_size(window_.getSize()); }

WindowFeatures SfmlPlatform::features() const {
  return {.modes = true, .sizes = true, .vsync = true, .mouse_capture = true};
}

bool SfmlPlatform::present() {
  if (window_.isOpen()) window_.display();
  return window_.isOpen();
}

void SfmlPlatform::set_title(const std::string& title) {
  title_ = title;
  window_.setTitle(from_utf8(title));
}

std::vector<WindowSize> SfmlPlatform::display_sizes() const {
  std::vector<WindowSize> sizes{desktop_};
  for (const sf::VideoMode& mode : sf::VideoMode::getFullscreenModes()) {
    sizes.push_back(sfml_compat::size_of(mode));
  }
  return sizes;
}

void SfmlPlatform::set_windowed(WindowSize wanted) {
  wanted = {std::clamp(wanted.width, 1, 16384), std::clamp(wanted.height, 1, 16384)};
  if (mode_ != WindowMode::windowed) return reopen(WindowMode::windowed, wanted);
  if (wanted == size()) return;
  // SFML cannot tell a window's style, and the game may have made this one fullscreen.
  if (size() == desktop_) return reopen(WindowMode::windowed, wanted);
  window_.setSize(sfml_compat::to_vector(wanted));
  window_.setPosition({(std::max)(0, (desktop_.width - wanted.width) / 2),
                       (std::max)(0, (desktop_.height - wanted.height) / 2)});
}

bool SfmlPlatform::set_borderless() {
  if (mode_ != WindowMode::borderless) reopen(WindowMode::borderless, desktop_);
  return true;
}

bool SfmlPlatform::set_fullscreen(WindowSize wanted) {
  const auto is_wanted = [&](const sf::VideoMode& mode) {
    return sfml_compat::size_of(mode) == wanted && mode.bitsPerPixel == 32;
  };
  if (std::ranges::none_of(sf::VideoMode::getFullscreenModes(), is_wanted)) {
    return wanted == desktop_ && set_borderless();
  }
  if (mode_ != WindowMode::fullscreen || wanted != size()) reopen(WindowMode::fullscreen, wanted);
  return true;
}

void SfmlPlatform::reopen(WindowMode mode, WindowSize size) {
  if (!window_.isOpen()) return;
  const sf::View view = window_.getView();
  const sf::View default_view = window_.getDefaultView();
  const CursorMode cursor = cursor_;
  set_cursor(CursorMode::shown);

  unsigned style = sf::Style::Titlebar | sf::Style::Close;
  if (resizable_) style |= sf::Style::Resize;
  if (mode != WindowMode::windowed) style = sf::Style::None;
  sfml_compat::reopen(window_, size, from_utf8(title_), style, mode == WindowMode::fullscreen);
  if (mode == WindowMode::borderless) window_.setPosition({0, 0});
  mode_ = mode;

  set_default_view(window_, default_view);
  window_.setView(view);
  window_.requestFocus();
  set_vsync(vsync_);
  set_cursor(cursor);
  reopened_ = true;
  if (on_reopen_) on_reopen_(window_);
}

void SfmlPlatform::set_vsync(bool on) {
  vsync_ = on;
  if (window_.isOpen()) window_.setVerticalSyncEnabled(on);
}

std::string SfmlPlatform::clipboard() const {
  const auto text = sf::Clipboard::getString().toUtf8();
  return {text.begin(), text.end()};
}

void SfmlPlatform::set_clipboard(const std::string& text) {
  sf::Clipboard::setString(from_utf8(text));
}

}  // namespace entracte::detail
