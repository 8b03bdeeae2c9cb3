#include "input/hub.hpp"

#include <algorithm>
#include <cmath>

#include <entracte/core/extension.hpp>

namespace entracte::detail {
namespace {

// A nudge of the desk does not take the prompts away from a gamepad.
constexpr float deliberate_mouse_travel = 8;

bool lists(const BindingList& list, Binding binding) {
  return std::ranges::find(list, binding) != list.end();
}

bool on_a_pad(Binding binding) { return binding.device() == Device::gamepad; }

bool same_pad_bindings(const BindingList& a, const BindingList& b) {
  const auto covers = [](const BindingList& all, const BindingList& some) {
    return std::ranges::all_of(some, [&](Binding x) { return !on_a_pad(x) || lists(all, x); });
  };
  return covers(a, b) && covers(b, a);
}

}  // namespace

void InputHub::observe(const Event& event, Changes& changes) {
  const auto* down = event.get<KeyDown>();
  if (down && down->key < Key::left_ctrl && belongs_to_system(*down)) {
    changes.pressed.clear();
    changes.released.clear();
    return;
  }
  devices.apply(event, changes);
  if (const auto* key = event.get<KeyDown>()) {
    const auto index = static_cast<std::size_t>(key->key);
    if (index < symbols_seen.size() && key->symbol != 0 && symbols_seen[index] != key->symbol) {
      symbols_seen[index] = key->symbol;
      ++revision;
    }
  } else if (const auto* move = event.get<MouseMove>()) {
    if (!move->from_touch) mouse_travel_ += std::abs(move->delta.x) + std::abs(move->delta.y);
    if (mouse_travel_ >= deliberate_mouse_travel) note_use(Device::mouse, 0);
  } else if (const auto* click = event.get<MouseDown>(); click && click->from_touch) {
    return;
  } else if (event.is<TouchDown>()) {
    note_use(Device::touch, 0);
  } else if (event.is<PadConnected>() || event.is<FocusChanged>()) {
    // A new pad has other labels, and the layout may have changed in another window.
    ++revision;
  }
  if (!changes.pressed.empty()) note_press(changes.pressed.back().control);
}

void InputHub::note_press(Control control) {
  const Device device = control.binding.device();
  if (device == Device::gamepad) return note_use(device, pad_owners[control.pad], control.pad);
  for (int player = max_players - 1; player > 0; --player) {
    for (const ActionBindings& action : actions) {
      if (lists(action.current[player], control.binding)) return note_use(device, player);
    }
  }
  note_use(device, 0);
}

void InputHub::note_use(Device device, int player, std::optional<int> pad) {
  mouse_travel_ = 0;
  for (const int who : {any_player, player}) {
    Usage& last = usage_of(who);
    const Usage now{device, pad ? pad : last.pad};
    if (now != last) ++revision;
    last = now;
  }
}

std::optional<std::size_t> InputHub::index_of(std::string_view action) const {
  const auto found = std::ranges::find(infos, action, &ActionInfo::name);
  if (found == infos.end()) return std::nullopt;
  return static_cast<std::size_t>(found - infos.begin());
}

std::optional<std::size_t> InputHub::find(std::string_view action, int player, const State* asker) {
  if (!check_player(player, true, asker)) return std::nullopt;
  if (const auto index = index_of(action)) return index;
  std::string known;
  for (const ActionInfo& info : infos) {
    if (!info.reserved) known += (known.empty() ? " The game's actions are " : ", ") + info.name;
  }
  complain("asked for the action \"" + std::string(action) +
               "\", which is not defined. Define it first, with Actions::define." +
               (known.empty() ? known : known + '.'),
           asker);
  return std::nullopt;
}

const AxisDefinition* InputHub::find_axis(std::string_view axis, int player, const State* asker) {
  if (!check_player(player, true, asker)) return nullptr;
  const auto found = std::ranges::find(axes, axis, &AxisDefinition::name);
  if (found != axes.end()) return &*found;
  complain("asked for the axis \"" + std::string(axis) +
               "\", which is not defined. Define it first, with Actions::define_axis.",
           asker);
  return nullptr;
}

bool InputHub::check_player(int player, bool allow_any, const State* asker) {
  if (player >= (allow_any ? any_player : 0) && player < max_players) return true;
  complain("asked for player " + std::to_string(player) + ". Use a number from 0 to " +
               std::to_string(max_players - 1) + '.',
           asker);
  return false;
}

void InputHub::complain(const std::string& message, const State* asker) {
  if (std::ranges::find(complaints_, message) != complaints_.end()) return;
  complaints_.push_back(message);
  const std::string name(asker ? asker->state_name() : "");
  const Error error{ErrorCode::unknown_action, name, (asker ? name : "The game") + ' ' + message};
  if (asker) return report(asker->stack(), error);
  if (!stacks.empty()) return report(*stacks.front(), error);
  print_error(error.message);
}

const BindingList* InputHub::pad_bindings(std::size_t action, int pad, int player) const {
  const ActionBindings& bound = actions[action];
  const int owner = pad_owners[pad];
  if (player != any_player) return owner == player ? &bound.current[player] : nullptr;
  // A lone player may pick up any pad, and expects their own bindings on it.
  const bool has_own = owner > 0 && !same_pad_bindings(bound.current[owner], bound.defaults[0]);
  return &bound.current[has_own ? owner : 0];
}

bool InputHub::is_bound(Binding binding, const std::string* group) const {
  for (std::size_t action = 0; action < actions.size(); ++action) {
    if (group && infos[action].group != *group) continue;
    if (lists(actions[action].fallbacks, binding)) return true;
    for (const BindingList& list : actions[action].current) {
      if (lists(list, binding)) return true;
    }
  }
  return false;
}

bool InputHub::belongs_to_system(const KeyDown& key) const {
  const auto is_foreign = [&](bool held, Key left, Key right) {
    return (held || key.key == left || key.key == right) && !is_bound(left) && !is_bound(right);
  };
  return is_foreign(key.mods.alt, Key::left_alt, Key::right_alt) ||
         is_foreign(key.mods.super, Key::left_super, Key::right_super);
}

Binding InputHub::stand_in(std::size_t action, Key key) const {
  if (key < Key::keypad_enter || key > Key::keypad_period) return key;
  const std::string& group = infos[action].group;
  if (is_bound(key, &group)) return key;
  if (key >= Key::keypad1 && key <= Key::keypad0) {
    const auto digit = static_cast<Key>(static_cast<int>(Key::digit1) + static_cast<int>(key) -
                                        static_cast<int>(Key::keypad1));
    if (is_bound(digit, &group)) return digit;
  }
  return keypad_twin(key);
}

bool InputHub::confirms_with_east(int pad) const {
  if (confirm_button != ConfirmButton::automatic) return confirm_button == ConfirmButton::east;
  return devices.pad(pad).style == PadStyle::nintendo;
}

Binding InputHub::as_marked(std::size_t action, Binding binding, int pad) const {
  const bool south = binding == Binding(PadButton::south);
  if (!south && binding != Binding(PadButton::east)) return binding;
  const std::string& name = infos[action].name;
  if (name != menu_action::confirm && name != menu_action::back) return binding;
  return confirms_with_east(pad) ? (south ? PadButton::east : PadButton::south) : binding;
}

int InputHub::pad_in_hand(int player) const {
  if (const auto last = usage[player + 1].pad) return *last;
  for (int pad = 0; pad < max_pads; ++pad) {
    const bool theirs = player == any_player || pad_owners[pad] == player;
    if (theirs && devices.pad(pad).connected) return pad;
  }
  return 0;
}

bool InputHub::triggers(std::size_t action, Control control, int player) const {
  const auto key = control.binding.as<Key>();
  control.binding = key ? stand_in(action, *key) : as_marked(action, control.binding, control.pad);
  const ActionBindings& bound = actions[action];
  const bool fallback = lists(bound.fallbacks, control.binding);
  if (on_a_pad(control.binding)) {
    const BindingList* list = pad_bindings(action, control.pad, player);
    return list && (fallback || lists(*list, control.binding));
  }
  if (fallback && player <= 0) return true;
  if (player != any_player) return lists(bound.current[player], control.binding);
  return std::ranges::any_of(bound.current,
                             [&](const BindingList& list) { return lists(list, control.binding); });
}

bool InputHub::share_an_action(Control a, Control b) const {
  if (a == b) return true;
  for (std::size_t action = 0; action < actions.size(); ++action) {
    for (int player = 0; player < max_players; ++player) {
      if (triggers(action, a, player) && triggers(action, b, player)) return true;
    }
  }
  return false;
}

}  // namespace entracte::detail
