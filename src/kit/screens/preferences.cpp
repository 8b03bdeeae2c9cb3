#include "screens/preferences.hpp"

#include <algorithm>

#include <entracte/app/overlay.hpp>
#include <entracte/core/stack.hpp>
#include <entracte/screens/options.hpp>

#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

constexpr int longest_side = 16384;
constexpr std::string_view default_bindings = "=";

/// On the overlay, so that bindings are kept whichever screen changes them.
class BindingKeeper : public State {
 public:
  explicit BindingKeeper(Preferences& preferences) : State(layer::hud), preferences_(preferences) {}

 private:
  void on_enter() override { preferences_.sync_bindings(); }
  void on_update(const Tick& /*tick*/) override { preferences_.sync_bindings(); }
  void on_exit() override { preferences_.sync_bindings(); }

  Preferences& preferences_;
};

const VideoSettings& usual_video(Stack& game) { return game.use<Window>().video(); }

}  // namespace

Preferences& Preferences::of(Stack& stack) {
  if (auto* found = stack.try_use<Preferences>()) return *found;
  const Overlay& overlay = stack.use<Overlay>();
  Preferences& made = overlay.game().provide(std::make_unique<Preferences>(overlay.game()));
  overlay.stack().push<BindingKeeper>(made);
  return made;
}

Preferences::Preferences(Stack& game)
    : settings_(game.use<Settings>()),
      actions_(game.use<Actions>()),
      mode_("video.mode", usual_video(game).mode, {"windowed", "borderless", "fullscreen"}),
      width_("video.width", usual_video(game).size.width, 0, longest_side),
      height_("video.height", usual_video(game).size.height, 0, longest_side),
      vsync_("video.vsync", usual_video(game).vsync),
      frame_cap_("video.frame_cap", usual_video(game).frame_cap, 0, 10'000),
      sensitivity_("mouse.sensitivity", game.use<Window>().mouse_look().sensitivity, 0.1f, 5.0f),
      invert_("mouse.invert", game.use<Window>().mouse_look().invert) {
  apply_video(game);

  const auto apply_look = [this, &window = game.use<Window>()](auto /*value*/) {
    window.set_mouse_look({settings_.get(sensitivity_), settings_.get(invert_)});
  };
  watches_.push_back(settings_.watch(sensitivity_, apply_look));
  watches_.push_back(settings_.watch(invert_, apply_look));

  Audio& audio = game.use<Audio>();
  for (const char* key : {"sound.master", "sound.music", "sound.effects"}) {
    const auto bus = static_cast<Bus>(volumes_.size());
    volumes_.emplace_back(key, audio.volume(bus), 0.0f, 1.0f);
    watches_.push_back(settings_.watch(
        volumes_.back(), [&audio, bus](float volume) { audio.set_volume(bus, volume); }));
  }
  sync_bindings();
}

void Preferences::apply_video(Stack& game) {
  // A player could not find the way back to the options from these.
  for (const Setting<int>* side : {&width_, &height_}) {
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
  if (saved == usual_video(game) || game.use<Window>().set_video(saved)) return;
  // The file stays as it is: the display that had this mode may be back next time.
  show_toast(game.use<Overlay>(), "This display cannot show your video mode.",
             std::chrono::seconds(6));
}

void Preferences::keep_video(const VideoSettings& video) {
  settings_.set(mode_, video.mode);
  settings_.set(width_, video.size.width);
  settings_.set(height_, video.size.height);
  settings_.set(vsync_, video.vsync);
  settings_.set(frame_cap_, video.frame_cap);
}

void Preferences::sync_bindings() {
  // Actions are only ever added, at the end.
  while (bindings_.size() < actions_.all().size() * max_players) {
    const std::string action = actions_.all()[bindings_.size() / max_players].name;
    for (int player = 0; player < max_players; ++player) adopt(action, player);
  }
  if (revision_ == actions_.revision()) return;
  revision_ = actions_.revision();
  for (KeptBinding& kept : bindings_) {
    std::string text = present_text(kept);
    if (text == kept.text) continue;
    kept.text = std::move(text);
    if (kept.text == default_bindings) {
      settings_.reset(kept.setting);
    } else {
      settings_.set(kept.setting, kept.text);
    }
  }
}

void Preferences::adopt(const std::string& action, int player) {
  std::string name = action;
  std::ranges::replace(name, '.', '_');
  const std::string section = player == 0 ? "controls" : "controls_" + std::to_string(player + 1);
  KeptBinding kept{action, player, {section + '.' + name, actions_.to_text(action, player)}, {}};
  if (settings_.has(kept.setting)) {
    const auto fault = actions_.from_text(action, settings_.get(kept.setting), player);
    if (!fault.empty()) settings_.reject(kept.setting, fault);
  }
  kept.text = present_text(kept);
  bindings_.push_back(std::move(kept));
}

std::string Preferences::present_text(const KeptBinding& kept) const {
  if (actions_.is_default(kept.action, kept.player)) return std::string(default_bindings);
  return actions_.to_text(kept.action, kept.player);
}

}  // namespace entracte::detail

void entracte::screens::apply_settings(Stack& stack) { detail::Preferences::of(stack); }
