#include "ui/split/player_part.hpp"

#include <algorithm>

#include <entracte/input/events.hpp>

namespace entracte::detail {
namespace {

int player_of_key(const Actions& actions, Key key) {
  for (int player = max_players - 1; player > 0; --player) {
    for (const ActionInfo& action : actions.all()) {
      if (std::ranges::count(actions.bindings(action.name, player), Binding(key)) > 0) {
        return player;
      }
    }
  }
  return 0;
}

}  // namespace

PlayerPart::PlayerPart(Stack& stack)
    : Observer({}, {}),
      actions(stack.use<Actions>()),
      look(stack.use<UiContext>().look_within(area)) {
  stack.provide(look);
}

const PlayerPart* PlayerPart::around(const State& state) {
  for (Stack* stack = &state.stack(); owner_of(*stack); stack = &owner_of(*stack)->stack()) {
    if (const auto* part = find_extension<PlayerPart>(*stack)) return part;
  }
  return nullptr;
}

// Releases need no test: they reach only the states that saw the press.
bool PlayerPart::gets(const Event& event) const {
  if (const auto* button = event.get<PadDown>()) return actions.player_of(button->pad) == player;
  if (const auto* stick = event.get<PadAxisMove>()) return actions.player_of(stick->pad) == player;
  if (const auto* key = event.get<KeyDown>()) return player_of_key(actions, key->key) == player;
  if (event.is<TextInput>() || event.is<TextEditing>()) return player == 0;
  if (const auto* click = event.get<MouseDown>()) return area->contains(click->position);
  if (const auto* wheel = event.get<MouseWheel>()) return area->contains(wheel->position);
  if (const auto* touch = event.get<TouchDown>()) return area->contains(touch->position);
  return true;
}

bool is_for_player_of(const State& state, const Event& event) {
  const PlayerPart* part = PlayerPart::around(state);
  return !part || part->gets(event);
}

}  // namespace entracte::detail
