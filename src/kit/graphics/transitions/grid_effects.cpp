// Effects that cut the pictures into strips or cells.

#include "graphics/graphics.hpp"
#include "graphics/transitions/effect.hpp"

namespace entracte {
namespace detail {
namespace {

struct Grid {
  Vec2 size;
  int columns;
  int rows;

  /// With cells that are nearly square.
  static Grid of(Vec2 size, int rows) {
    const float columns = snap(size.x / size.y * static_cast<float>(rows));
    return {size, static_cast<int>(std::clamp(columns, 2.0f, 1024.0f)), rows};
  }
  Edges cell(int x, int y, int width = 1) const {
    return Edges{size.x * fraction(x, columns), size.y * fraction(y, rows),
                 size.x * fraction(x + width, columns), size.y * fraction(y + 1, rows)}
        .snapped();
  }
};

void draw_blinds(const Shot& s) {
  const Grid grid{s.size, 1, 10};
  s.canvas.clear(colors::black);
  for (int row = 0; row < grid.rows; ++row) {
    const float place = fraction(row, grid.rows - 1);
    const float turn = smooth_step(staggered(s.t, s.back ? 1 - place : place, 0.6f));
    const float facing = std::cos(turn * half_turn);
    const Edges slat = grid.cell(0, row);
    s.draw_part(facing > 0 ? s.from : s.to, slat, scaled(slat, {1, std::abs(facing)}),
                gray(0.35f + 0.65f * std::abs(facing)));
  }
}

void draw_tiles(const Shot& s) {
  const Grid grid = Grid::of(s.size, 9);
  s.draw(s.to, gray(0.4f + 0.6f * smooth_step(s.t * 1.4f)));
  for (int y = 0; y < grid.rows; ++y) {
    for (int x = 0; x < grid.columns; ++x) {
      const float place = fraction(x + y, grid.columns + grid.rows - 2);
      const float gone = staggered(s.t, s.back ? 1 - place : place, 0.5f);
      const float size = 1 - ease::in_out_sine(gone);
      const Edges tile = grid.cell(x, y);
      s.draw_part(s.from, tile, scaled(tile, {size, size}));
    }
  }
}

void draw_dissolve(const Shot& s) {
  const Grid grid = Grid::of(s.size, 120);
  // The sum of noises clusters about a half; this spreads the change more evenly over time.
  const float front = 0.5f + 0.5f * std::asin(2 * s.t - 1) / (half_turn / 2);
  const auto turned = [&](int x, int y) {
    const float patch = smooth_noise(fraction(x, 17), fraction(y, 17));
    return 0.68f * patch + 0.32f * noise(x, y) < front;
  };
  s.draw(s.from);
  for (int y = 0; y < grid.rows; ++y) {
    for (int x = 0, run = 0; x <= grid.columns; ++x) {
      if (x < grid.columns && turned(x, y)) {
        ++run;
      } else if (run > 0) {
        const Edges cells = grid.cell(x - run, y, run);
        s.draw_part(s.to, cells, cells);
        run = 0;
      }
    }
  }
}

void draw_pixelate(const Shot& s) {
  const float coarse = there_and_back(s.t);
  const float cell = snap(blend(1, s.size.y / 12, ease::in_quad(coarse)));
  const Color arriving = colors::white.faded(smooth_step((s.t - 0.35f) / 0.3f));
  const auto draw_both = [&](const Edges& box) {
    if (arriving.a < 255) s.draw(s.from, box);
    s.draw(s.to, box, arriving);
  };
  if (cell <= 1) return draw_both(s.all());

  // Shrink to one pixel a cell, and blow that up about the middle.
  const Vec2 cells{std::ceil(s.size.x / cell), std::ceil(s.size.y / cell)};
  Graphics& g = Graphics::of(s.canvas);
  const auto shrink = [&] {
    g.state.to_pixels = {};
    draw_both({0, 0, cells.x, cells.y});
  };
  const Image mosaic = s.spare.part(g, g.output.viewport().area.size(), shrink);
  s.canvas.draw_image(mosaic, Rect::centered(s.size / 2, cells * cell),
                      {.source = {0, 0, cells.x, cells.y}, .smooth = false});
}

void draw_melt(const Shot& s) {
  const Grid grid{s.size, 160, 1};
  s.draw(s.to, gray(0.5f + 0.5f * smooth_step(s.t * 1.3f)));
  for (int x = 0; x < grid.columns; ++x) {
    const float place = 0.55f * smooth_noise(fraction(x, 13), 0) +
                        0.33f * smooth_noise(fraction(x, 3), 5) + 0.12f * noise(x, 9);
    const float fallen = ease::in_quad(staggered(s.t, place, 0.62f));
    const Edges column = grid.cell(x, 0);
    s.draw_part(s.from, column, moved(column, {0, snap(fallen * s.size.y)}));
  }
}

void draw_slices(const Shot& s) {
  const Grid grid{s.size, 1, 7};
  for (int row = 0; row < grid.rows; ++row) {
    const float place = fraction(row, grid.rows - 1);
    const float gone = ease::in_out_cubic(staggered(s.t, s.back ? 1 - place : place, 0.75f));
    const float way = (row % 2 == 0) == s.back ? 1 : -1;
    const Edges band = grid.cell(0, row);
    const Edges old = moved(band, {way * snap(gone * s.size.x), 0});
    s.draw_part(s.from, band, old);
    s.draw_part(s.to, band, moved(old, {-way * s.size.x, 0}));
  }
}

void draw_checkerboard(const Shot& s) {
  const Grid grid = Grid::of(s.size, 6);
  s.draw(s.from);
  for (int y = 0; y < grid.rows; ++y) {
    for (int x = 0; x < grid.columns; ++x) {
      // The first squares fill from the side, and the rest from above.
      const bool first = (x + y) % 2 == 0;
      const float filled = smooth_step(staggered(s.t, first ? 0 : 1, 0.5f));
      const float lacking = s.back ? 1 - filled : filled - 1;
      const Edges square = grid.cell(x, y);
      const Vec2 shift =
          first ? Vec2{lacking * square.width(), 0} : Vec2{0, lacking * square.height()};
      const Edges part = moved(square, shift).within(square);
      s.draw_part(s.to, part, part);
    }
  }
}

/// Moves a band sideways. What leaves on one side comes in on the other.
void draw_rolled(const Shot& s, const Image& picture, const Edges& band, float shift, Color tint) {
  const float x = snap(shift);
  s.draw_part(picture, band, moved(band, {x, 0}), tint);
  s.draw_part(picture, band, moved(band, {x > 0 ? x - s.size.x : x + s.size.x, 0}), tint);
}

// Each band changes picture only once, so that the screen does not flash.
void draw_glitch(const Shot& s) {
  const Grid grid{s.size, 1, 72};
  const float strength = smooth_step(there_and_back(s.t) * 1.5f);
  const int jolt = static_cast<int>(s.t * 12);
  for (int row = 0, end = 0; row < grid.rows; row = end) {
    end = (std::min)(row + 1 + static_cast<int>(ease::in_quad(noise(row, 1)) * 6), grid.rows);
    const Edges band = grid.cell(0, row).joined(grid.cell(0, end - 1));
    const Image& picture = s.t < blend(0.3f, 0.7f, noise(row, 2)) ? s.from : s.to;
    const float tear = 2 * noise(row, 10 + jolt) - 1;
    const float shift = tear * tear * tear * strength * s.size.x * 0.16f;
    const float parting = snap(strength * s.size.x * 0.014f);
    if (parting == 0 || noise(row, 30 + jolt) > 0.45f) {
      draw_rolled(s, picture, band, shift, colors::white);
      continue;
    }
    draw_rolled(s, picture, band, shift - parting, rgb(0xff0000));
    s.canvas.set_blend(Blend::add);
    draw_rolled(s, picture, band, shift + parting, rgb(0x00ffff));
    s.canvas.set_blend(Blend::normal);
  }
}

}  // namespace
}  // namespace detail

Transition blinds(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_blinds});
}

Transition tiles(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_tiles});
}

Transition dissolve(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_dissolve});
}

Transition pixelate(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_pixelate});
}

Transition melt(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_melt});
}

Transition slices(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_slices});
}

Transition checkerboard(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_checkerboard});
}

Transition glitch(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_glitch});
}

}  // namespace entracte
