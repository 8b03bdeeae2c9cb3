#pragma once

#include <utility>

#include "graphics/graphics.hpp"

namespace entracte::detail {

/// Suspends any `Canvas::batch` for as long as it lives, for code of the game that may draw past
/// the Canvas.
class Unbatched {
 public:
  explicit Unbatched(Canvas& canvas)
      : graphics_(Graphics::of(canvas)), batches_(std::exchange(graphics_.open_batches, 0)) {
    graphics_.keep_order();
  }
  ~Unbatched() { graphics_.open_batches = batches_; }
  Unbatched(const Unbatched&) = delete;
  Unbatched& operator=(const Unbatched&) = delete;

 private:
  Graphics& graphics_;
  int batches_;
};

}  // namespace entracte::detail
