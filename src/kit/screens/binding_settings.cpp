#include "screens/binding_settings.hpp"

#include <algorithm>
#include <utility>

#include <entracte/app/overlay.hpp>

#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

constexpr std::string_view default_bindings = "=";

std::string key_for(std::string action) {
  std::ranges::replace(action, '.', '_');
  return action;
}

bool is_on_pad(Binding binding) { return binding.device() == Device::gamepad; }

}  // namespace

BindingSettings::BindingSettings(Stack& game, int players)
    : game_(game),
      settings_(game.use<Settings>()),
      actions_(game.use<Actions>()),
      players_(players) {
  sync();
}

Setting<bool> BindingSettings::toggles(const std::string& action) const {
  return {"toggles." + key_for(action), actions_.toggles(action)};
}

void BindingSettings::sync() {
  // Actions are only ever added, at the end.
  const std::size_t known = kept_.size();
  while (kept_.size() < actions_.all().size() * max_players) {
    const ActionInfo action = actions_.all()[kept_.size() / max_players];
    for (int player = 0; player < max_players; ++player) adopt(action, player);
    if (!action.can_toggle) continue;
    watches_.push_back(settings_.watch(toggles(action.name), [this, name = action.name](bool on) {
      actions_.set_toggles(name, on);
    }));
  }
  for (std::size_t i = known; i < kept_.size(); ++i) give_way(kept_[i]);
  if (std::exchange(revision_, actions_.revision()) == revision_) return;

  for (Kept& kept : kept_) {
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

void BindingSettings::adopt(const ActionInfo& action, int player) {
  const auto defaults = actions_.bindings(action.name, player);
  const std::string section = player == 0 ? "controls" : "controls_" + std::to_string(player + 1);
  const Setting<std::string> setting(section + '.' + key_for(action.name),
                                     actions_.to_text(action.name, player));
  // A player with keys of their own is one that the game has.
  const bool is_listed = player < players_ || !std::ranges::all_of(defaults, is_on_pad);
  Kept kept{
      action, player, {defaults.begin(), defaults.end()}, is_listed ? setting : setting.unlisted()};
  if (settings_.has(kept.setting)) {
    const auto fault = actions_.from_text(action.name, settings_.get(kept.setting), player);
    if (!fault.empty()) settings_.reject(kept.setting, fault);
  }
  kept_.push_back(std::move(kept));
}

// A default that an update has brought does without what the player has given to another action.
// The file is left as it is, so the default returns once that control is free again.
void BindingSettings::give_way(Kept& kept) {
  std::vector<Binding> free = kept.defaults;
  const bool is_chosen = settings_.has(kept.setting);
  if (!is_chosen &&
      std::erase_if(free, [&](Binding control) { return is_taken(kept, control); }) > 0) {
    if (std::ranges::all_of(free, is_on_pad) && !std::ranges::all_of(kept.defaults, is_on_pad)) {
      show_toast(
          game_.use<Overlay>(),
          ui::Text("{action} has no key. Choose one in Options.").with("action", kept.action.label),
          std::chrono::seconds(6));
    }
    actions_.set_bindings(kept.action.name, std::move(free), kept.player);
  }
  kept.text = present_text(kept);
}

bool BindingSettings::is_taken(const Kept& kept, Binding control) const {
  return std::ranges::any_of(kept_, [&](const Kept& other) {
    const bool is_rival = &other != &kept && other.action.group == kept.action.group &&
                          (other.player == kept.player || !is_on_pad(control));
    return is_rival && std::ranges::count(other.defaults, control) == 0 &&
           std::ranges::count(actions_.bindings(other.action.name, other.player), control) > 0;
  });
}

// Defaults that the player has chosen to share are written too, lest they give way at the next
// start.
std::string BindingSettings::present_text(const Kept& kept) const {
  const bool is_shared =
      std::ranges::any_of(kept.defaults, [&](Binding control) { return is_taken(kept, control); });
  if (actions_.is_default(kept.action.name, kept.player) && !is_shared)
    return std::string(default_bindings);
  return actions_.to_text(kept.action.name, kept.player);
}

}  // namespace entracte::detail
