#include <entracte/app/window.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "app/app.hpp"
#include "app/numbers.hpp"

namespace entracte {
namespace {

// Asks the gate for a list of numbers.
template <class Read>
std::vector<int> ask_numbers(detail::Gate& gate, std::string_view key, Read read) {
  const auto answer = gate.ask(key, [&] {
    std::string text;
    for (const int number : read()) text += std::to_string(number) + ' ';
    return text;
  });
  std::vector<int> numbers;
  std::istringstream words(answer.value_or(""));
  for (std::string word; words >> word;) {
    numbers.push_back(detail::parse_integer<int>(word).value_or(0));
  }
  return numbers;
}

bool fits(WindowSize size, WindowSize room) {
  return room.width <= 0 || (size.width <= room.width && size.height <= room.height);
}

// A title bar and a task bar take about this much of the desktop's height.
constexpr int desktop_bars = 72;
// A window that is smaller than this on either side is not one to come back to.
constexpr int least_side = 100;

// `size`, or else the same shape with some of the desktop left around it.
WindowSize safe_size(WindowSize size, WindowSize desktop) {
  if (fits({size.width, size.height + desktop_bars}, desktop)) return size;
  desktop.height = (std::max)(desktop.height - desktop_bars / 2, 1);
  const double scale = 0.9 * (std::min)(static_cast<double>(desktop.width) / size.width,
                                        static_cast<double>(desktop.height) / size.height);
  return {(std::max)(1, static_cast<int>(size.width * scale)),
          (std::max)(1, static_cast<int>(size.height * scale))};
}

// The window's size until the player chooses another.
WindowSize usual_size(const detail::App& app) {
  const WindowSize own = app.config().window_size;
  const WindowSize desktop = app.platform().desktop();
  if (app.config().borrows_window) return fits(own, desktop) ? own : safe_size(own, desktop);
  float scale = app.platform().content_scale();
  if (!app.launch().headless) {
    // The largest whole multiple within three quarters of the desktop.
    const int times =
        (std::min)(desktop.width * 3 / 4 / own.width, desktop.height * 3 / 4 / own.height);
    scale = (std::max)(scale, static_cast<float>(times));
  }
  const auto scaled = [scale](int side) {
    return static_cast<int>(static_cast<float>(side) * scale);
  };
  return safe_size({scaled(own.width), scaled(own.height)}, desktop);
}

bool apply_mode(backend::Platform& window, const VideoSettings& settings, WindowSize usual) {
  const bool chosen = settings.size != WindowSize{};
  const WindowSize size = settings.size;
  if (chosen && (size.width <= 0 || size.height <= 0)) return false;
  switch (settings.mode) {
    case WindowMode::windowed:
      if (chosen && !fits(size, window.desktop())) return false;
      window.set_windowed(chosen ? size : usual);
      return true;
    case WindowMode::borderless: return window.set_borderless();
    case WindowMode::fullscreen: return window.set_fullscreen(chosen ? size : window.desktop());
  }
  return false;
}

}  // namespace

void Window::start(VideoSettings settings, bool borrowed) {
  backend::Platform& window = app_->platform();
  follows_mode_ = !features().keeps_mode;
  if (follows_mode_) settings.mode = WindowMode::windowed;
  // A window of the game's making stays as it is, unless the game's options ask for another.
  const bool as_found = settings.mode == WindowMode::windowed && settings.size == WindowSize{};
  const std::vector<int> found = ask_numbers(app_->gate(), "window:found", [&] {
    return std::vector{static_cast<int>(borrowed ? window.mode() : WindowMode::windowed)};
  });
  for (const WindowMode mode : {WindowMode::borderless, WindowMode::fullscreen}) {
    if (as_found && found == std::vector{static_cast<int>(mode)}) settings.mode = mode;
  }
  apply(settings, borrowed && as_found);

  const std::vector<int> sides = ask_numbers(app_->gate(), "window:size", [&] {
    return std::vector{window.size().width, window.size().height};
  });
  if (sides.size() == 2) size_ = {sides[0], sides[1]};
  if (app_->gate().replaying()) window.set_windowed(size_);
}

void Window::follow_mode() {
  if (!follows_mode_) return;
  const auto read = [this] {
    return app_->platform().mode() == WindowMode::windowed ? detail::Answer() : "";
  };
  const bool full = app_->gate().ask("window:full", read).has_value();
  if (full == (video_.mode != WindowMode::windowed)) return;
  video_.mode = full ? WindowMode::borderless : WindowMode::windowed;
}

void Window::resized(WindowSize size) {
  size_ = size;
  if (follows_mode_) return;
  const VideoSettings before = video_;

  // Only a change counts, since a platform may be slow to show the mode that it was asked for.
  const auto read = [this] {
    return app_->platform().mode() == WindowMode::windowed ? detail::Answer() : "";
  };
  const bool full = app_->gate().ask("window:full", read).has_value();
  if (std::exchange(platform_full_, full) != full &&
      full == (video_.mode == WindowMode::windowed)) {
    video_.mode = full ? WindowMode::borderless : WindowMode::windowed;
    video_.size = full ? WindowSize{} : windowed_size_;
  }

  if (video_.mode == WindowMode::windowed && !full && given_size_ != WindowSize{} &&
      (std::min)(size.width, size.height) >= least_side && features().sizes) {
    windowed_size_ = video_.size = size == given_size_ ? asked_size_ : size;
  }
  if (video_ != before) ++adjustments_;
}

void Window::toggle_fullscreen() {
  if (!features().modes) return;
  VideoSettings wanted = video_;
  const bool fills = video_.mode == WindowMode::windowed;
  wanted.mode = fills ? fullscreen_.mode : WindowMode::windowed;
  wanted.size = fills ? fullscreen_.size : windowed_size_;
  set_video(wanted);
  if (!follows_mode_) ++adjustments_;
}

WindowFeatures Window::features() const {
  constexpr std::array members{&WindowFeatures::modes,         &WindowFeatures::sizes,
                               &WindowFeatures::vsync,         &WindowFeatures::frame_cap,
                               &WindowFeatures::mouse_capture, &WindowFeatures::quit,
                               &WindowFeatures::keeps_mode,    &WindowFeatures::rumble};
  const std::vector<int> has = ask_numbers(app_->gate(), "window:features", [&] {
    std::vector<int> each;
    each.reserve(members.size());
    for (const auto member : members) each.push_back(app_->platform().features().*member ? 1 : 0);
    return each;
  });
  // A recording that does not name a feature was made on SDL, which has them all.
  WindowFeatures features;
  for (std::size_t i = 0; i < members.size(); ++i) features.*members[i] = i >= has.size() || has[i];
  return features;
}

bool Window::set_video(const VideoSettings& settings) { return apply(settings, false); }

bool Window::apply(const VideoSettings& settings, bool keep_mode) {
  backend::Platform& window = app_->platform();
  // Changing only vsync or the cap leaves a window that the player has resized as it is.
  const bool same_mode = applied_ && settings.mode == video_.mode && settings.size == video_.size;
  const auto show = [&]() -> detail::Answer {
    if (keep_mode) return "shown";
    const WindowSize usual = usual_size(*app_);
    if (apply_mode(window, settings, usual)) return "shown";
    window.set_windowed(usual);
    return std::nullopt;
  };
  const bool shown = same_mode || app_->gate().ask("window:mode", show).has_value();

  if (!applied_ || settings.vsync != video_.vsync) window.set_vsync(settings.vsync);
  applied_ = true;
  video_ = settings;
  video_.frame_cap = (std::max)(0, settings.frame_cap);
  if (!shown) {
    video_.mode = WindowMode::windowed;
    video_.size = {};
  }
  if (video_.mode != WindowMode::windowed) {
    fullscreen_ = video_;
  } else if (!same_mode) {
    windowed_size_ = asked_size_ = video_.size;
    const std::vector<int> sides = ask_numbers(app_->gate(), "window:given", [&] {
      const WindowSize given = asked_size_ == WindowSize{} ? usual_size(*app_) : asked_size_;
      return std::vector{given.width, given.height};
    });
    if (sides.size() == 2) given_size_ = {sides[0], sides[1]};
  }
  app_->loop().video_changed();
  app_->events().video_changed();
  return shown;
}

std::vector<WindowSize> Window::display_sizes() const {
  const std::vector<int> numbers = ask_numbers(app_->gate(), "window:sizes", [this] {
    std::vector<int> sides;
    for (const WindowSize size : app_->platform().display_sizes()) {
      sides.insert(sides.end(), {size.width, size.height});
    }
    return sides;
  });
  std::vector<WindowSize> sizes;
  for (std::size_t i = 1; i < numbers.size(); i += 2) sizes.push_back({numbers[i - 1], numbers[i]});
  std::ranges::sort(sizes, [](WindowSize a, WindowSize b) {
    return a.width != b.width ? a.width > b.width : a.height > b.height;
  });
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

void Window::set_title(std::string_view title) { app_->platform().set_title(std::string(title)); }

void Window::show_cursor(bool shown) { app_->mouse().set_shown_by_default(shown); }
bool Window::cursor_shown() const { return app_->mouse().mode() == backend::CursorMode::shown; }

bool Window::mouse_captured() const {
  return app_->mouse().mode() == backend::CursorMode::captured;
}

bool Window::game_captures_mouse() const { return app_->mouse().game_captures(); }

bool Window::game_rumbles() const { return app_->motors().game_rumbles(); }
bool Window::rumble_enabled() const { return app_->motors().enabled; }
void Window::enable_rumble(bool enabled) { app_->motors().enabled = enabled; }

void Window::set_mouse_look(MouseLook look) {
  look.sensitivity = std::isnan(look.sensitivity) ? 1 : std::clamp(look.sensitivity, 0.1f, 5.0f);
  mouse_look_ = look;
}

void Window::start_text_input(Vec2 caret, float line_height) {
  const Vec2 top = app_->to_window(caret);
  const Vec2 bottom = app_->to_window(caret + Vec2{0, line_height});
  app_->platform().start_text_input(top, bottom.y - top.y);
  text_input_ = true;
}

void Window::stop_text_input() {
  app_->platform().stop_text_input();
  text_input_ = false;
}

std::string Window::clipboard() const {
  const auto read = [this] { return app_->platform().clipboard(); };
  return app_->gate().ask("clipboard", read).value_or("");
}

void Window::set_clipboard(std::string_view text) {
  if (app_->gate().may_write()) app_->platform().set_clipboard(std::string(text));
}

char32_t Window::key_symbol(Key key) const {
  const auto symbol = app_->gate().ask("key:" + std::to_string(static_cast<int>(key)), [&] {
    const char32_t accent = app_->launch().headless ? 0 : app_->dead_keys().symbol(key);
    return std::to_string(std::uint32_t{accent != 0 ? accent : app_->platform().key_symbol(key)});
  });
  if (!symbol) return us_symbol(key);
  return detail::parse_integer<std::uint32_t>(*symbol).value_or(0);
}

}  // namespace entracte
