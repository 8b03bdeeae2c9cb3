#include "screens/preferences.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

#include <entracte/app/overlay.hpp>
#include <entracte/audio/audio.hpp>
#include <entracte/core/stack.hpp>

#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

constexpr int longest_side = 16384;

/// On the overlay, so that changes are kept whichever screen they are made on.
class BindingKeeper : public State {
 public:
  explicit BindingKeeper(Preferences& preferences) : State(layer::hud), preferences_(preferences) {}

 private:
  void on_enter() override { preferences_.sync(); }
  void on_update(const Tick& /*tick*/) override { preferences_.sync(); }
  void on_exit() override { preferences_.sync(); }

  Preferences& preferences_;
};

template <class T>
Setting<T> listed_if(bool is_listed, const Setting<T>& setting) {
  return is_listed ? setting : setting.unlisted();
}

}  // namespace

Preferences& Preferences::of(Stack& stack, const screens::OptionsConfig& config) {
  auto* found = stack.try_use<Preferences>();
  if (!found) {
    const Overlay& overlay = stack.use<Overlay>();
    found = &overlay.game().provide(
        std::make_unique<Preferences>(overlay.game(), std::max(config.players, 1)));
    overlay.stack().push<BindingKeeper>(*found);
  }
  for (const std::string& bus : config.buses) found->volume(bus);
  return *found;
}

Preferences::Preferences(Stack& game, int players)
    : game_(game),
      settings_(game.use<Settings>()),
      window_(game.use<Window>()),
      mode_("video.mode", window_.video().mode, {"windowed", "borderless", "fullscreen"}),
      width_("video.width", window_.video().size.width, 0, longest_side),
      height_("video.height", window_.video().size.height, 0, longest_side),
      window_width_(
          Setting<int>("video.window_width", window_.windowed_size().width, 0, longest_side)
              .unlisted()),
      window_height_(
          Setting<int>("video.window_height", window_.windowed_size().height, 0, longest_side)
              .unlisted()),
      vsync_("video.vsync", window_.video().vsync),
      frame_cap_("video.frame_cap", window_.video().frame_cap, 0, 10'000),
      sensitivity_("mouse.sensitivity", window_.mouse_look().sensitivity, 0.1f, 5.0f),
      invert_("mouse.invert", window_.mouse_look().invert),
      rumble_(listed_if(window_.game_rumbles(),
                        Setting<bool>("gamepad.rumble", window_.rumble_enabled()))),
      confirm_button_("gamepad.confirm", game.use<Actions>().confirm_button(),
                      {"automatic", "south", "east"}),
      bindings_(game, players),
      adjustments_(window_.adjustments()) {
  apply_video();
  const auto apply_look = [this](auto /*value*/) {
    window_.set_mouse_look({settings_.get(sensitivity_), settings_.get(invert_)});
  };
  watches_.push_back(settings_.watch(sensitivity_, apply_look));
  watches_.push_back(settings_.watch(invert_, apply_look));
  watches_.push_back(settings_.watch(rumble_, [this](bool on) { window_.enable_rumble(on); }));
  watches_.push_back(settings_.watch(confirm_button_, [this](ConfirmButton button) {
    game_.use<Actions>().set_confirm_button(button);
  }));
  for (const char* bus : {"master", "music", "effects"}) volume(bus);
}

const Setting<float>& Preferences::volume(const std::string& name) {
  Audio& audio = game_.use<Audio>();
  const Bus bus = audio.bus(name);
  const auto [entry, is_new] =
      volumes_.try_emplace(name, "sound." + name, audio.volume(bus), 0.0f, 1.0f);
  if (is_new) {
    watches_.push_back(settings_.watch(
        entry->second, [&audio, bus](float level) { audio.set_volume(bus, level); }));
  }
  return entry->second;
}

void Preferences::apply_video() {
  // A player could not find the way back to the options from these.
  for (const Setting<int>* side : {&width_, &height_, &window_width_, &window_height_}) {
    if (const int pixels = settings_.get(*side); pixels > 0 && pixels < 100) {
      settings_.reject(*side, "must be 0, or at least 100");
    }
  }
  if (const int cap = settings_.get(frame_cap_); cap > 0 && cap < 10) {
    settings_.reject(frame_cap_, "must be 0, or at least 10");
  }
  const VideoSettings saved{.mode = settings_.get(mode_),
                            .size = {settings_.get(width_), settings_.get(height_)},
                            .vsync = settings_.get(vsync_),
                            .frame_cap = settings_.get(frame_cap_)};
  if (saved.mode != WindowMode::windowed) {
    window_.set_windowed_size({settings_.get(window_width_), settings_.get(window_height_)});
  }
  if (saved == window_.video() || window_.set_video(saved)) return;
  // The file stays as it is: the display that had this mode may be back next time.
  show_toast(game_.use<Overlay>(), "This display cannot show your video mode.",
             std::chrono::seconds(6));
}

void Preferences::keep_window(const VideoSettings& video) {
  settings_.set(mode_, video.mode);
  settings_.set(width_, video.size.width);
  settings_.set(height_, video.size.height);
  const WindowSize windowed = window_.windowed_size();
  for (const auto& [side, length] :
       {std::pair(&window_width_, windowed.width), {&window_height_, windowed.height}}) {
    const bool is_needed = video.mode != WindowMode::windowed && length != side->fallback();
    is_needed ? settings_.set(*side, length) : settings_.reset(*side);
  }
}

void Preferences::keep_video(const VideoSettings& video) {
  keep_window(video);
  settings_.set(vsync_, video.vsync);
  settings_.set(frame_cap_, video.frame_cap);
}

void Preferences::sync() {
  bindings_.sync();
  if (std::exchange(adjustments_, window_.adjustments()) != adjustments_)
    keep_window(window_.video());
}

}  // namespace entracte::detail

void entracte::screens::apply_settings(Stack& stack) { detail::Preferences::of(stack); }

void entracte::screens::apply_options(Stack& stack, const OptionsConfig& config) {
  detail::Preferences::of(stack, config);
}
