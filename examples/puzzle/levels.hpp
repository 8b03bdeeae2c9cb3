#pragma once

#include <array>
#include <optional>

namespace quayside {

struct Level {
  const char* name;
  int par;  ///< The fewest moves that solve it.
  const char* map;
};

inline constexpr std::array<Level, 12> levels{{
    {"First shift", 3, "..... @.o.x ....."},
    {"Dogleg", 7, "~...x ..o.. @...~"},
    {"Two aboard", 9, "..#.. @o.ox ..x.."},
    {"Fish market", 10, "~..x.. ..o#.. @.o..x ~~...~"},
    {"Twin berths", 13, "x...x ..#.. .o@o. ..#.. ~...~"},
    {"Stowaway", 17, "~...~~ .ox... .#*#o. ..x.@. ~~..~~"},
    {"Capstan", 18, "..~~... .x.o.x. ~.o@o.~ .x.o.x. ...~~.."},
    {"The narrows", 21, "~...~~ .@o... .#ox#. ..ox.. ~...x~"},
    {"Dry dock", 22, "~....~~ ..oxo.. .#.x#.. ..ox... ~@..~~~"},
    {"Low tide", 27, "....~~ .oo..~ .#..x. @...x."},
    {"Compass", 32, "~..#... ..oxo.. .#x@x#. ..oxo.. ...~..~"},
    {"Last ferry", 35, "...~... .oo.... .@#xxx. ..o.#.. ~~....~"},
}};

struct Difficulty {
  const char* name;
  const char* note;
  std::optional<int> spare_moves;  ///< Over par. Without it there is no limit.
  bool undo;
};

inline constexpr std::array<Difficulty, 3> difficulties{{
    {"Calm", "Take as many moves as you like.", std::nullopt, true},
    {"Choppy", "Twelve moves over par. Undo gives one back.", 12, true},
    {"Gale", "Two moves over par, and no undo.", 2, false},
}};

}  // namespace quayside
