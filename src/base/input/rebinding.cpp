// The part of Actions that players change, and that settings files keep.

#include <algorithm>
#include <utility>

#include <entracte/input/actions.hpp>

#include "input/hub.hpp"

namespace entracte {
namespace {

constexpr std::size_t longest_bindings_text = 1024;

bool contains(const detail::BindingList& list, Binding binding) {
  return std::ranges::find(list, binding) != list.end();
}

bool is_pad_binding(Binding binding) { return binding.device() == Device::gamepad; }

std::optional<std::size_t> find_for_one(detail::InputHub& hub, std::string_view action,
                                        int player) {
  return hub.check_player(player, false) ? hub.find(action, player) : std::nullopt;
}

// The reserved action that must keep a control from `action`. If Escape could also confirm, it
// would no longer be a sure way back. The game's own defaults are trusted.
std::optional<std::size_t> keeper_of(const detail::InputHub& hub, Binding binding,
                                     std::size_t action, int player) {
  if (contains(hub.actions[action].defaults[player], binding)) return std::nullopt;
  for (std::size_t other = 0; other < hub.actions.size(); ++other) {
    if (other != action && hub.infos[other].group == hub.infos[action].group &&
        contains(hub.actions[other].fallbacks, binding)) {
      return other;
    }
  }
  return std::nullopt;
}

struct Holder {
  std::size_t action;
  int player;
};

std::vector<Holder> rivals_for(const detail::InputHub& hub, Binding binding, Holder asker) {
  std::vector<Holder> rivals;
  for (std::size_t action = 0; action < hub.actions.size(); ++action) {
    if (hub.infos[action].group != hub.infos[asker.action].group) continue;
    for (int player = 0; player < max_players; ++player) {
      const bool apart = player == asker.player ? action == asker.action : is_pad_binding(binding);
      if (!apart && contains(hub.actions[action].current[player], binding)) {
        rivals.push_back({action, player});
      }
    }
  }
  return rivals;
}

// Puts a binding in a slot, and returns the one that the list no longer has.
std::optional<Binding> place(detail::BindingList& list, Binding binding, int slot) {
  const auto target = std::ranges::find_if(list, [&](Binding each) {
    return is_pad_binding(each) == is_pad_binding(binding) && slot-- == 0;
  });
  const auto existing = std::ranges::find(list, binding);
  if (existing != list.end()) {
    if (target != list.end()) std::iter_swap(existing, target);
  } else if (target != list.end()) {
    return std::exchange(*target, binding);
  } else {
    list.push_back(binding);
  }
  return std::nullopt;
}

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

}  // namespace

std::span<const Binding> Actions::bindings(std::string_view action, int player) const {
  const auto index = find_for_one(*hub_, action, player);
  if (!index) return {};
  return hub_->actions[*index].current[player];
}

void Actions::set_bindings(std::string_view action, std::vector<Binding> bindings, int player) {
  const auto index = find_for_one(*hub_, action, player);
  if (!index) return;
  for (auto each = bindings.begin(); each != bindings.end();) {
    const bool repeats = std::find(bindings.begin(), each, *each) != each;
    each = repeats || keeper_of(*hub_, *each, *index, player) ? bindings.erase(each) : each + 1;
  }
  hub_->actions[*index].current[player] = std::move(bindings);
  ++hub_->revision;
}

RebindResult Actions::rebind(std::string_view action, Binding binding, RebindOptions options) {
  const auto index = find_for_one(*hub_, action, options.player);
  if (!index) return {};
  if (const auto keeper = keeper_of(*hub_, binding, *index, options.player)) {
    return {.conflicts = {hub_->infos[*keeper].name}};
  }

  RebindResult result;
  const auto rivals = rivals_for(*hub_, binding, {*index, options.player});
  for (const Holder& rival : rivals) result.conflicts.push_back(hub_->infos[rival.action].name);
  if (!rivals.empty() && options.on_conflict == OnConflict::refuse) return result;

  auto given_up = place(hub_->actions[*index].current[options.player], binding, options.slot);
  if (options.on_conflict != OnConflict::swap) given_up.reset();
  for (const Holder& rival : rivals) {
    if (options.on_conflict == OnConflict::share) break;
    detail::BindingList& list = hub_->actions[rival.action].current[rival.player];
    if (given_up && !contains(list, *given_up) &&
        !keeper_of(*hub_, *given_up, rival.action, rival.player)) {
      std::ranges::replace(list, binding, *given_up);
    } else {
      std::erase(list, binding);
    }
  }
  ++hub_->revision;
  result.done = true;
  return result;
}

void Actions::reset() {
  for (detail::ActionBindings& action : hub_->actions) action.current = action.defaults;
  ++hub_->revision;
}

void Actions::reset(std::string_view action, int player) {
  const auto index = find_for_one(*hub_, action, player);
  if (!index) return;
  hub_->actions[*index].current[player] = hub_->actions[*index].defaults[player];
  ++hub_->revision;
}

bool Actions::is_default(std::string_view action, int player) const {
  const auto index = find_for_one(*hub_, action, player);
  return !index || hub_->actions[*index].current[player] == hub_->actions[*index].defaults[player];
}

std::string Actions::to_text(std::string_view action, int player) const {
  std::string text;
  for (const Binding binding : bindings(action, player)) {
    text += (text.empty() ? "" : ", ") + to_string(binding);
  }
  return text;
}

std::string Actions::from_text(std::string_view action, std::string_view text, int player) {
  // The name and the player may come from a file too, so they are not the program's mistake.
  const auto index = hub_->index_of(action);
  if (!index) return "there is no action \"" + std::string(action) + '"';
  if (player < 0 || player >= max_players) return "there is no player " + std::to_string(player);
  if (text.size() > longest_bindings_text) {
    return "the list is longer than " + std::to_string(longest_bindings_text) + " bytes";
  }

  detail::BindingList list;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    const std::string_view name = trimmed(text.substr(start, end - start));
    start = end + 1;
    if (name.empty()) continue;
    const auto binding = parse_binding(name);
    if (!binding) {
      return '"' + std::string(name) +
             "\" is not a key or button; write names such as space, mouse.left or pad.south";
    }
    if (const auto keeper = keeper_of(*hub_, *binding, *index, player)) {
      return '"' + std::string(name) + "\" is kept for " + hub_->infos[*keeper].name;
    }
    list.push_back(*binding);
  }
  set_bindings(action, std::move(list), player);
  return {};
}

}  // namespace entracte
