#pragma once

#include "board.hpp"

namespace quayside {

inline constexpr float tile_side = 16;

enum class Sprite { front, back, side, crate, stowed, deck, mark, bollard, piles, gull };

/// The last step, for drawing it part of the way.
struct Motion {
  Cell facing{0, 1};
  Outcome outcome = Outcome::blocked;
  float left = 0;  ///< From 1 as it begins to 0 at rest.
};

class Art {
 public:
  Art();

  entracte::Image image(Sprite sprite) const { return sprites_[static_cast<std::size_t>(sprite)]; }
  void draw_sea(entracte::Canvas& canvas, const entracte::ui::Look& look, float seconds) const;
  /// Draws the board into `area`, which has its proportions.
  void draw_board(entracte::Canvas& canvas, const Board& board, entracte::Rect area,
                  const Motion& motion = {}) const;

 private:
  std::vector<entracte::Image> sprites_;
};

entracte::Image make_logo();
entracte::Vec2 to_vec(Cell cell);

}  // namespace quayside
