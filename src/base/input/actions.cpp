// Defining actions, and asking about players and devices.

#include <entracte/input/actions.hpp>

#include <algorithm>
#include <utility>

#include "input/analog.hpp"
#include "input/scope.hpp"

namespace entracte {
namespace {

using detail::BindingList;

std::string label_from_name(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, '_', ' ');
  if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  }
  return label;
}

BindingList pad_part(BindingList list) {
  std::erase_if(list, [](Binding binding) { return binding.device() != Device::gamepad; });
  return list;
}

void set_defaults(detail::ActionBindings& action, int player, BindingList defaults) {
  if (action.current[player] == action.defaults[player]) action.current[player] = defaults;
  action.defaults[player] = std::move(defaults);
}

}  // namespace

Actions::Actions() : hub_(std::make_shared<detail::InputHub>()) {
  const auto reserve = [this](std::string_view name, std::string_view label,
                              const BindingList& fallbacks, const BindingList& extras) {
    BindingList defaults = fallbacks;
    defaults.insert(defaults.end(), extras.begin(), extras.end());
    define(name, defaults, {.label = label, .group = name == menu_action::pause ? "" : "menu"});
    hub_->infos.back().reserved = true;
    hub_->actions.back().fallbacks = fallbacks;
  };
  using namespace menu_action;
  reserve(up, "Up", {Key::up, PadButton::up, Analog::left_stick_up}, {Key::w});
  reserve(down, "Down", {Key::down, PadButton::down, Analog::left_stick_down}, {Key::s});
  reserve(left, "Left", {Key::left, PadButton::left, Analog::left_stick_left}, {Key::a});
  reserve(right, "Right", {Key::right, PadButton::right, Analog::left_stick_right}, {Key::d});
  reserve(confirm, "Confirm", {Key::enter, PadButton::south}, {Key::space, Key::keypad_enter});
  reserve(back, "Back", {Key::escape, PadButton::east}, {MouseButton::back});
  reserve(previous_tab, "Previous tab", {Key::page_up, PadButton::left_shoulder}, {Key::q});
  reserve(next_tab, "Next tab", {Key::page_down, PadButton::right_shoulder}, {Key::e});
  reserve(menu_action::pause, "Pause", {Key::escape, PadButton::start}, {});
}

Actions::Actions(Stack& stack) : Actions() { attach(stack); }

Actions::~Actions() = default;

void Actions::attach(Stack& stack) {
  stack.provide(*this);
  detail::extension<detail::InputWatcher>(stack).follow(hub_);
}

void Actions::define(std::string_view action, std::vector<Binding> defaults,
                     ActionOptions options) {
  const std::size_t index = hub_->index_of(action).value_or(hub_->infos.size());
  if (index == hub_->infos.size()) {
    hub_->infos.push_back({std::string(action), label_from_name(action), {}});
    hub_->actions.emplace_back();
  }
  ActionInfo& info = hub_->infos[index];
  if (!options.label.empty()) info.label = options.label;
  if (!options.group.empty() && !info.reserved) info.group = options.group;
  info.can_toggle = info.can_toggle || options.can_toggle;
  for (int player = 1; player < max_players; ++player) {
    set_defaults(hub_->actions[index], player, pad_part(defaults));
  }
  set_defaults(hub_->actions[index], 0, std::move(defaults));
  ++hub_->revision;
}

void Actions::define_for(int player, std::string_view action, std::vector<Binding> defaults) {
  const auto index = hub_->find(action, 0);
  if (!index || !hub_->check_player(player, false)) return;
  if (pad_part(defaults).empty()) {
    const BindingList kept = pad_part(hub_->actions[*index].defaults[player]);
    defaults.insert(defaults.end(), kept.begin(), kept.end());
  }
  set_defaults(hub_->actions[*index], player, std::move(defaults));
  ++hub_->revision;
}

void Actions::define_axis(std::string_view axis, std::string_view negative,
                          std::string_view positive, std::optional<float> dead_zone) {
  const auto low = hub_->find(negative, 0);
  const auto high = hub_->find(positive, 0);
  if (!low || !high) return;
  if (dead_zone) dead_zone = detail::usable_dead_zone(*dead_zone);
  std::erase_if(hub_->axes, [&](const auto& each) { return each.name == axis; });
  hub_->axes.push_back({std::string(axis), *low, *high, dead_zone});
}

std::span<const ActionInfo> Actions::all() const { return hub_->infos; }

bool Actions::has(std::string_view action) const { return hub_->index_of(action).has_value(); }

void Actions::set_dead_zone(float fraction) {
  hub_->devices.dead_zone = detail::usable_dead_zone(fraction);
}

float Actions::dead_zone() const { return hub_->devices.dead_zone; }

void Actions::assign_pad(int pad, int player) {
  if (!hub_->check_player(player, true)) return;
  if (!detail::is_pad(pad)) {
    return hub_->complain("assigned gamepad " + std::to_string(pad) + ". Use a number from 0 to " +
                          std::to_string(detail::max_pads - 1) + '.');
  }
  hub_->pad_owners[pad] = player;
  ++hub_->revision;
}

std::optional<int> Actions::player_of(int pad) const {
  if (!detail::is_pad(pad) || hub_->pad_owners[pad] == any_player) return std::nullopt;
  return hub_->pad_owners[pad];
}

bool Actions::has_pad(int player) const {
  if (!hub_->check_player(player, true)) return false;
  for (int pad = 0; pad < detail::max_pads; ++pad) {
    const bool theirs = player == any_player || hub_->pad_owners[pad] == player;
    if (theirs && hub_->devices.pad(pad).connected) return true;
  }
  return false;
}

Device Actions::last_device(int player) const {
  return hub_->check_player(player, true) ? hub_->usage_of(player).device : Device::keyboard;
}

std::optional<int> Actions::last_pad(int player) const {
  return hub_->check_player(player, true) ? hub_->usage_of(player).pad : std::nullopt;
}

PadStyle Actions::pad_style(int player) const {
  if (!hub_->check_player(player, true)) player = any_player;
  return hub_->devices.pad(hub_->pad_in_hand(player)).style;
}

void Actions::set_toggles(std::string_view action, bool toggles) {
  if (const auto index = hub_->find(action, 0)) hub_->actions[*index].toggles = toggles;
  hub_->any_toggles = hub_->any_toggles || toggles;
}

bool Actions::toggles(std::string_view action) const {
  const auto index = hub_->find(action, 0);
  return index && hub_->actions[*index].toggles;
}

void Actions::set_confirm_button(ConfirmButton button) {
  hub_->confirm_button = button;
  ++hub_->revision;
}

ConfirmButton Actions::confirm_button() const { return hub_->confirm_button; }

bool Actions::belongs_to_system(const KeyDown& key) const { return hub_->belongs_to_system(key); }

std::uint64_t Actions::revision() const { return hub_->revision; }

}  // namespace entracte
