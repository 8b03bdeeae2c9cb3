#include "screens/video_tab.hpp"

#include <algorithm>
#include <cmath>

#include <entracte/flow/timers.hpp>
#include <entracte/graphics.hpp>
#include <entracte/screens/dialogs.hpp>

#include "screens/preferences.hpp"
#include "screens/style.hpp"

namespace entracte::detail {
namespace {

/// Asks whether the player can see the new mode. However it leaves, but for Keep, the old returns.
class KeepVideo : public State {
 public:
  explicit KeepVideo(const VideoSettings& before) : State(layer::modal), before_(before) {}

 private:
  void on_enter() override {
    ui::Menu& menu = ui::menu(*this).panel().on_back(close_panel(*this), "Revert");
    menu.label("Keep these video settings?").size(ui::Size::lead).align(Align::center);
    countdown_ = menu.label(countdown_text()).tone(ui::Tone::muted).align(Align::center);
    menu.space(8);
    menu.columns(2);
    menu.button("Keep", [this] {
      before_ = use<Window>().video();
      Preferences::of(stack()).keep_video(before_);
      close_panel (*this)();
    });
    // A player who sees nothing and presses Confirm must get the picture back.
    menu.button("Revert", close_panel(*this)).focus();

    every(*this, std::chrono::seconds(1), [this] {
      if (--seconds_ == 0) return close_panel(*this)();
      countdown_.text(countdown_text());
    });
  }

  void on_exit() override {
    if (use<Window>().video() != before_) use<Window>().set_video(before_);
  }

  ui::Text countdown_text() const {
    return ui::Text("Reverting in {seconds} s").with("seconds", seconds_);
  }

  VideoSettings before_;
  int seconds_ = 15;
  ui::Item countdown_;
};

// A choice's value, as the index of `variable` in `values`.
template <class T>
ui::Value<int> index_in(const std::vector<T>& values, T& variable) {
  return {[values, &variable] {
            return static_cast<int>(std::ranges::find(values, variable) - values.begin());
          },
          [values, &variable](int index) { variable = values[static_cast<std::size_t>(index)]; }};
}

}  // namespace

VideoTab::VideoTab(State& screen, std::function<void()> rebuild)
    : screen_(screen),
      window_(screen.use<Window>()),
      rebuild_(std::move(rebuild)),
      features_(window_.features()),
      draft_(window_.video()),
      display_sizes_(window_.display_sizes()) {}

void VideoTab::add_to(ui::Menu& menu) {
  const bool has_more = features_.sizes || features_.vsync || features_.frame_cap;
  if (!features_.modes && !(features_.keeps_mode && has_more)) return;
  menu.tab("Video");
  if (!features_.keeps_mode) return add_fullscreen(menu);
  if (features_.modes) add_mode(menu);
  if (features_.sizes) add_size(menu);
  if (features_.vsync) menu.toggle("Vsync", draft_.vsync);
  if (features_.frame_cap) add_frame_cap(menu);
  menu.space(4);
  menu.button("Apply", [this] { apply(); }).align(Align::center);
}

// The player can always get out of it, so it needs no Apply and no countdown.
void VideoTab::add_fullscreen(ui::Menu& menu) {
  const auto is_on = [this] { return window_.video().mode != WindowMode::windowed; };
  const auto turn = [this](bool on) {
    VideoSettings video = window_.video();
    video.mode = on ? WindowMode::borderless : WindowMode::windowed;
    window_.set_video(video);
  };
  menu.toggle("Fullscreen", {is_on, turn});
}

void VideoTab::add_mode(ui::Menu& menu) {
  const std::vector modes{WindowMode::windowed, WindowMode::borderless, WindowMode::fullscreen};
  menu.choice("Window mode", {"Windowed", "Borderless", "Fullscreen"}, index_in(modes, draft_.mode))
      .on_change([this] {
        const std::vector<WindowSize> sizes = sizes_on_offer();
        if (std::ranges::find(sizes, draft_.size) == sizes.end()) draft_.size = {};
        if (draft_.mode == WindowMode::windowed) draft_.size = window_.windowed_size();
        if (draft_.mode == window_.video().mode) draft_.size = window_.video().size;
        rebuild_();
      });
}

std::vector<WindowSize> VideoTab::sizes_on_offer() const {
  std::vector<WindowSize> sizes{WindowSize{}};
  if (draft_.mode == window_.video().mode) sizes.push_back(window_.video().size);
  if (draft_.mode == WindowMode::windowed) sizes.push_back(window_.windowed_size());
  if (draft_.mode != WindowMode::borderless) {
    sizes.insert(sizes.end(), display_sizes_.begin(), display_sizes_.end());
  }
  if (draft_.mode == WindowMode::windowed) {
    // The game's own shape, which needs no bars.
    const WindowSize room = display_sizes_.empty() ? WindowSize{1920, 1080} : display_sizes_[0];
    const Vec2 logical = screen_.use<Canvas>().size();
    for (const float factor : {0.5f, 1.0f, 1.5f, 2.0f, 3.0f, 4.0f, 5.0f, 6.0f, 8.0f}) {
      const WindowSize size{static_cast<int>(std::lround(logical.x * factor)),
                            static_cast<int>(std::lround(logical.y * factor))};
      if (size.height >= 360 && size.width <= room.width && size.height <= room.height) {
        sizes.push_back(size);
      }
    }
  }
  std::ranges::sort(sizes, {}, [](WindowSize size) { return std::pair(size.width, size.height); });
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

void VideoTab::add_size(ui::Menu& menu) {
  const std::vector<WindowSize> sizes = sizes_on_offer();
  std::vector<ui::Text> labels{draft_.mode == WindowMode::windowed ? "Default" : "Desktop"};
  for (std::size_t i = 1; i < sizes.size(); ++i) {
    labels.push_back(ui::verbatim(std::to_string(sizes[i].width) + " \xC3\x97 " +
                                  std::to_string(sizes[i].height)));
  }
  menu.choice("Size", std::move(labels), index_in(sizes, draft_.size))
      .enable(draft_.mode != WindowMode::borderless);
}

void VideoTab::add_frame_cap(ui::Menu& menu) {
  std::vector caps{0, 30, 60, 75, 90, 120, 144, 165, 240, 360, window_.video().frame_cap};
  std::ranges::sort(caps);
  caps.erase(std::unique(caps.begin(), caps.end()), caps.end());
  std::vector<ui::Text> labels{"No limit"};
  for (std::size_t i = 1; i < caps.size(); ++i) {
    labels.push_back(ui::Text("{rate} fps").with("rate", caps[i]));
  }
  menu.choice("Frame cap", std::move(labels), index_in(caps, draft_.frame_cap));
}

void VideoTab::apply() {
  if (!has_draft()) return screens::toast(screen_, "There is nothing to apply.");
  const VideoSettings before = window_.video();
  if (window_.set_video(draft_)) {
    screen_.push<KeepVideo>(before).with(Transition()).then([this] { drop_draft(); });
    return;
  }
  window_.set_video(before);
  drop_draft();
  screens::message(screen_, "Video", "This display cannot show your video mode.");
}

void VideoTab::follow_window() {
  const VideoSettings now = window_.video();
  const VideoSettings before = std::exchange(seen_, now);
  if (now == before) return;
  if (now.mode != before.mode || now.size != before.size) {
    draft_.mode = now.mode;
    draft_.size = now.size;
  }
  if (now.vsync != before.vsync) draft_.vsync = now.vsync;
  if (now.frame_cap != before.frame_cap) draft_.frame_cap = now.frame_cap;
  rebuild_();
}

void VideoTab::drop_draft() {
  seen_ = draft_ = window_.video();
  rebuild_();
}

}  // namespace entracte::detail
