#pragma once

#include <functional>
#include <string>

#include "game.hpp"

namespace entracte::testing::game {

/// Plays through every screen. `prepare` is called once, at the start, and `visit` with the name of
/// each screen, once it has come to rest.
void tour(const std::function<void(Driver&)>& prepare,
          const std::function<void(Driver&, const std::string& screen)>& visit);

}  // namespace entracte::testing::game
