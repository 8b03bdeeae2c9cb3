#pragma once

#include <optional>

#include <entracte/core/extension.hpp>
#include <entracte/input/actions.hpp>

#include "ui/context.hpp"

namespace entracte::detail {

/// What makes a child stack one player's part of a split screen.
struct PlayerPart final : Observer {
  explicit PlayerPart(Stack& stack);

  /// The nearest around the state, or null.
  static const PlayerPart* around(const State& state);
  /// Whether the event is for the states in it.
  bool gets(const Event& event) const;

  const Actions& actions;
  int player = 0;
  std::optional<Rect> area;
  ui::Look look;
};

/// False if the state lies in the part of a player whom the event is not for.
bool is_for_player_of(const State& state, const Event& event);

}  // namespace entracte::detail
