#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "graphics/batch.hpp"

namespace entracte::detail {

/// Coverage from 0 to 255, row by row.
struct Mask {
  PixelRect box;  ///< Relative to the point that the mask is drawn at.
  std::vector<std::uint8_t> coverage;

  void reset(PixelRect to) {
    box = to;
    coverage.assign(static_cast<std::size_t>(to.w) * to.h, 0);
  }
};

/// One texture for glyphs, soft shapes and plain colour, so that they share a draw call. When it
/// is full it grows, up to a limit, and then starts afresh.
class Atlas {
 public:
  enum class Kind : std::uint8_t { glyph, disc, glow, shadow, corner, mark };

  Atlas(Renderer& renderer, Batch& batch, const backend::RendererFeatures& features)
      : renderer_(renderer), batch_(batch), features_(features) {}

  /// The sprite for `id` (at most 60 bits), made by `draw(Mask&)` if need be, with the mask's box.
  /// It is good until the edition changes, which asking for the next one may do.
  template <class Draw>
  Sprite sprite(Kind kind, std::uint64_t id, Draw draw) {
    const std::uint64_t key = id << 4 | static_cast<std::uint64_t>(kind);
    if (const auto found = sprites_.find(key); found != sprites_.end()) return found->second;
    mask_.reset({});
    draw(mask_);
    const Sprite made = place(mask_);
    sprites_.emplace(key, made);
    return made;
  }

  /// Makes this the batch's texture.
  void bind(Blend blend);
  /// Where the texture is plain white, once bound.
  Edges white(Blend blend) const;

  std::uint64_t edition() const { return edition_; }

  void next_frame() { ++frames_since_full_; }
  /// Forgets the texture and all sprites.
  void discard();

 private:
  Sprite place(const Mask& mask);
  bool find_room(PixelSize size, PixelRect& room);
  void start_afresh();

  struct Shelf {
    int y, height, used;
  };

  Renderer& renderer_;
  Batch& batch_;
  backend::RendererFeatures features_;
  std::unique_ptr<Texture> texture_;
  int side_ = 512;
  std::uint64_t edition_ = 1;
  std::uint64_t frames_since_full_ = 0;
  std::vector<Shelf> shelves_;
  std::unordered_map<std::uint64_t, Sprite> sprites_;
  Mask mask_;
  std::vector<Color> upload_;
};

}  // namespace entracte::detail
