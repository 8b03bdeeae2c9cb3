#pragma once

#include <array>
#include <map>
#include <string>

namespace entracte::testing {

/// Gives each part of the current context's state a value that would spoil the renderer's work.
void make_state_awkward();

using GamesState = std::map<std::string, std::array<float, 4>>;
GamesState games_state();
/// The names of the parts that differ.
std::string changes(const GamesState& before, const GamesState& after);

}  // namespace entracte::testing
