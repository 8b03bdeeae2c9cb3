#include "graphics/atlas.hpp"

namespace entracte::detail {
namespace {

constexpr int white_side = 4;
constexpr int usual_atlas_limit = 2048;
constexpr int hard_atlas_limit = 4096;
constexpr std::size_t max_sprites = 50'000;

}  // namespace

void Atlas::bind(Blend blend) {
  if (!texture_) start_afresh();
  batch_.use({texture_.get(), blend == Blend::add ? BlendMode::add : BlendMode::normal,
              !features_.blitter});
}

Edges Atlas::white(Blend blend) const {
  // SDL's software renderer fills a rectangle with no texels, which is quick but ignores the blend.
  const float texel = 1 / static_cast<float>(side_);
  const float end = blend == Blend::add ? 2 * texel : texel;
  return {texel, texel, end, end};
}

void Atlas::discard() {
  batch_.flush();
  texture_.reset();
  sprites_.clear();
  ++edition_;
}

void Atlas::start_afresh() {
  batch_.flush();
  sprites_.clear();
  ++edition_;
  shelves_.assign(1, {0, white_side, white_side});
  if (!texture_) texture_ = renderer_.create_texture({side_, side_}, {});
  if (!texture_) return;
  std::array<Color, std::size_t{white_side} * white_side> white{};
  white.fill({255, 255, 255, 255});
  texture_->update({0, 0, white_side, white_side}, white);
}

bool Atlas::find_room(PixelSize size, PixelRect& room) {
  const int height = (size.h + 3) / 4 * 4;
  auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& s) {
    return s.height >= height && s.height <= height + height / 3 && s.used + size.w <= side_;
  });
  if (shelf == shelves_.end()) {
    const int y = shelves_.back().y + shelves_.back().height;
    if (y + height > side_ || size.w > side_) return false;
    shelf = shelves_.insert(shelves_.end(), {y, height, 0});
  }
  room = {shelf->used, shelf->y, size.w, size.h};
  shelf->used += size.w;
  return true;
}

Sprite Atlas::place(const Mask& mask) {
  if (!texture_ || sprites_.size() >= max_sprites) start_afresh();
  if (mask.box.empty() || !texture_) return {};

  // A clear border keeps neighbours out of a filtered sprite.
  const PixelSize padded{mask.box.w + 2, mask.box.h + 2};
  PixelRect room;
  if (!find_room(padded, room)) {
    const int limit = frames_since_full_ < 2 ? hard_atlas_limit : usual_atlas_limit;
    if (side_ * 2 <= (std::min)(limit, features_.max_texture_side)) {
      discard();
      side_ *= 2;
    }
    frames_since_full_ = 0;
    start_afresh();
    if (!texture_ || !find_room(padded, room)) return {};
  }

  upload_.assign(static_cast<std::size_t>(padded.w) * padded.h, {255, 255, 255, 0});
  const std::uint8_t* coverage = mask.coverage.data();
  for (int y = 0; y < mask.box.h; ++y) {
    Color* row = &upload_[static_cast<std::size_t>(y + 1) * padded.w + 1];
    for (int x = 0; x < mask.box.w; ++x) row[x].a = *coverage++;
  }
  texture_->update(room, upload_);

  const auto edges = [](PixelRect r, float scale) {
    return Edges{static_cast<float>(r.x) * scale, static_cast<float>(r.y) * scale,
                 static_cast<float>(r.x + r.w) * scale, static_cast<float>(r.y + r.h) * scale};
  };
  return {edges(mask.box, 1),
          edges({room.x + 1, room.y + 1, mask.box.w, mask.box.h}, 1 / static_cast<float>(side_))};
}

}  // namespace entracte::detail
