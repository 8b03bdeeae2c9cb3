#pragma once

#include <entracte/flow/child_stack.hpp>
#include <entracte/graphics/rect.hpp>

namespace entracte::ui {

/// Makes `child_stack(owner, player)` that player's part of a split screen, and gives it. Call it
/// again to move or resize the part.
///
///     ui::player_stack(*this, 1, {320, 0, 320, 360}).push<Shop>();
///
/// Its states draw in `area`, whose corner is their origin, and their menus and `use<Look>()` fit
/// it. They get that player's gamepads and keys, and the clicks and touches in `area`, with
/// positions from its corner. A key that is bound for no other player is player 0's, as is text.
ChildStack& player_stack(State& owner, int player, Rect area);

}  // namespace entracte::ui
