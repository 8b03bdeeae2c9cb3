#pragma once

#include "board.hpp"

namespace quayside {

/// What a step did, or what stopped it. It interrupts what is being said.
void say_step(entracte::ui::Narrator& narrator, const Board& board, Cell way, Outcome outcome);
/// Where the docker is, and from there each loose crate and free mark.
void say_places(entracte::ui::Narrator& narrator, const Board& board);
/// Every square, row by row.
void say_rows(entracte::ui::Narrator& narrator, const Board& board);

}  // namespace quayside
