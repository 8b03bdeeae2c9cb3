#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace entracte::detail {

/// Something that a player might do.
struct Move {
  std::string name;  ///< The same each time that it is offered.
  /// How much it is worth trying the first time.
  double appeal = 1;
  /// Script lines. A `?` stands for a number that is drawn for each use: see `fill_in`.
  std::vector<std::string> lines{};

  /// Doing nothing until the screen changes has no lines.
  bool is_idling() const { return lines.empty(); }
};

/// The names of the states that take input.
std::string screen_of(App& app);

/// What can be done on the present screen.
std::vector<Move> moves_for(App& app, std::optional<int> pad);

/// Replaces `?t` with some ticks, and `?x` and `?y` with a position.
std::string fill_in(std::string line, App& app, Random& random);

}  // namespace entracte::detail
