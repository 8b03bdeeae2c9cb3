#include <utility>
#include <vector>

#include <entracte/graphics/canvas.hpp>

#include "graphics/graphics.hpp"

namespace entracte {
namespace {

using detail::Affine;
using detail::Edges;
using detail::Graphics;
using detail::TextLayout;

/// Larger glyphs are filled as shapes, which spares the atlas.
constexpr float largest_atlas_glyph = 200;
/// A longer line is mostly out of sight, so its glyphs are looked at one by one.
constexpr std::size_t longest_kept_line = 256;

bool has_size(const TextStyle& style) { return style.size > 0 && std::isfinite(style.size); }

const TextLayout& layout_of(Graphics& g, std::string_view text, const TextStyle& style,
                            float max_width, int max_lines) {
  return g.layouts.find(
      text, style.font,
      {.bold = style.bold,
       .max_width = max_width > 0 ? max_width / style.size : 0,
       .max_lines = (std::max)(max_lines, 0),
       .spacing = std::isfinite(style.letter_spacing) ? style.letter_spacing : 0});
}

Vec2 size_of(const TextLayout& layout, const TextStyle& style) {
  return Vec2{layout.width, static_cast<float>(layout.lines.size()) * style.line_height} *
         style.size;
}

/// How much of the spare width goes to the left of a line.
float share_before(Align align, bool right_to_left) {
  switch (align) {
    case Align::left: return 0;
    case Align::center: return 0.5f;
    case Align::right: return 1;
    case Align::start: return right_to_left ? 1 : 0;
    case Align::end: return right_to_left ? 0 : 1;
  }
  return 0;
}

/// Draws the glyphs of one text in the way that suits its size and transform.
class GlyphWriter {
 public:
  GlyphWriter(Graphics& g, const TextStyle& style)
      : g_(g),
        size_(style.size),
        color_(detail::faded(style.color, g.state.opacity)),
        pixels_(style.size * g.state.to_pixels.scale()) {
    const Affine& m = g.state.to_pixels;
    sharp_ = m.upright() && m.uniform() && m.x.x > 0 && m.y.y > 0;
    as_shapes_ = !(pixels_ <= largest_atlas_glyph) || (!sharp_ && g.blitter());
    // Nearby sizes share their glyphs, so that text that grows does not flood the atlas.
    const float step = pixels_ < 32 ? 1.0f : pixels_ < 64 ? 2.0f : 4.0f;
    if (!as_shapes_) quarters_ = static_cast<int>(detail::snap(pixels_ * 4 / step) * step);
  }

  void draw_line(const TextLayout& layout, const TextLayout::Line& line, Vec2 origin) {
    const auto glyphs = std::span(layout.glyphs).subspan(line.begin, line.end - line.begin);
    if (sharp_ && !as_shapes_ && glyphs.size() <= longest_kept_line &&
        draw_kept(glyphs, line.drawn, origin)) {
      return;
    }
    for (const detail::PlacedGlyph& glyph : glyphs) draw(glyph, origin);
  }

 private:
  /// False if the atlas started afresh halfway, and so has lost some of the sprites.
  bool draw_kept(std::span<const detail::PlacedGlyph> glyphs, detail::LineSprites& kept,
                 Vec2 origin) {
    const Affine& m = g_.state.to_pixels;
    const Vec2 at = m(origin);
    if (!detail::is_finite(at)) return true;
    const Vec2 pixel{std::floor(at.x), detail::snap(at.y)};
    g_.atlas.bind(g_.state.blend);
    const detail::LineSprites::Setting setting{g_.atlas.edition(), quarters_,
                                               Vec2{m.x.x, m.y.y} * size_, at.x - pixel.x};
    if (kept.setting != setting) place(glyphs, setting, kept);
    if (g_.atlas.edition() != setting.atlas_edition) return false;
    g_.batch.add_sprites(kept.sprites, kept.bounds, pixel, color_);
    return true;
  }

  void place(std::span<const detail::PlacedGlyph> glyphs,
             const detail::LineSprites::Setting& setting, detail::LineSprites& kept) {
    kept.setting = setting;
    kept.sprites.clear();
    kept.sprites.reserve(glyphs.size());
    kept.bounds = {};
    for (const detail::PlacedGlyph& glyph : glyphs) {
      const detail::Sprite sprite = sharp_sprite(
          glyph,
          {setting.start + glyph.position.x * setting.em.x, glyph.position.y * setting.em.y});
      if (sprite.box.empty()) continue;
      kept.bounds = kept.bounds.joined(sprite.box);
      kept.sprites.push_back(sprite);
    }
  }

  void draw(const detail::PlacedGlyph& glyph, Vec2 line_origin) {
    const Affine& m = g_.state.to_pixels;
    const Vec2 at = m(line_origin + glyph.position * size_);
    const float reach = 3 * size_ * (std::max)(detail::length(m.x), detail::length(m.y));
    if (Edges{at.x, at.y, at.x, at.y}.grown(reach).within(g_.state.clip).empty()) return;

    if (as_shapes_) {
      g_.outline.clear();
      glyph.face->trace(glyph.index, {m.x * size_, m.y * size_, at}, g_.outline);
      g_.painter.fill(g_.outline, {color_, g_.state.blend});
    } else if (sharp_) {
      draw_sprite(sharp_sprite(glyph, at), {});
    } else {
      const float per_texel = size_ * 4 / static_cast<float>(quarters_);
      draw_sprite(find_sprite(glyph, 0), {m.x * per_texel, m.y * per_texel, at});
    }
  }

  void draw_sprite(const detail::Sprite& sprite, const Affine& to_pixels) {
    g_.painter.draw_sprite(sprite.box, sprite.uv, to_pixels, color_, g_.state.blend);
  }

  /// On whole pixels, with the rest of its place drawn into it.
  detail::Sprite sharp_sprite(const detail::PlacedGlyph& glyph, Vec2 at) {
    const float phases = glyph.face->dots_per_em > 0 || pixels_ >= 48 ? 1.0f
                         : pixels_ < 24                               ? 4.0f
                                                                      : 2.0f;
    const float x = detail::snap(at.x * phases) / phases;
    const float pixel = std::floor(x);
    const detail::Sprite sprite = find_sprite(glyph, static_cast<int>((x - pixel) * 4));
    return {moved(sprite.box, {pixel, detail::snap(at.y)}), sprite.uv};
  }

  // A pixel font's dots are whole pixels. Its letters keep their places, so they must not grow by
  // more than the gap between them.
  int quarters_for(const detail::Face& face) const {
    if (face.dots_per_em == 0 || !sharp_) return quarters_;
    const int dot = static_cast<int>(pixels_ / static_cast<float>(face.dots_per_em) + 0.1f);
    return dot < 1 ? quarters_ : 4 * dot * face.dots_per_em;
  }

  detail::Sprite find_sprite(const detail::PlacedGlyph& glyph, int phase) {
    if (quarters_ < 4) return {};
    const int quarters = quarters_for(*glyph.face);
    const std::uint64_t id = std::uint64_t{glyph.face->id()} << 28 |
                             std::uint64_t{glyph.index} << 12 |
                             static_cast<std::uint64_t>(quarters << 2 | phase);
    return g_.atlas.sprite(detail::Atlas::Kind::glyph, id, [&](detail::Mask& mask) {
      glyph.face->rasterize(glyph.index, quarters, phase, mask);
      ++g_.stats.glyphs_rasterized;
    });
  }

  Graphics& g_;
  float size_;
  Color color_;
  float pixels_;
  int quarters_ = 0;
  bool sharp_;
  bool as_shapes_;
};

/// Aligns text within `box`, which for a point has no size.
void write_text(Graphics& g, std::string_view text, Rect box, const TextStyle& style,
                float max_width, int max_lines) {
  if ((!g.output.visible() && !g.texts.listing()) || text.empty() || !has_size(style)) return;
  const TextLayout& layout = layout_of(g, text, style, max_width, max_lines);
  const Vec2 size = size_of(layout, style);
  const float pitch = style.line_height * style.size;
  const float ascent = pitch / 2 + layout.middle * style.size;

  float top = box.y;
  if (style.valign == VAlign::middle) top += (box.h - size.y) / 2;
  if (style.valign == VAlign::bottom) top += box.h - size.y;
  if (style.valign == VAlign::baseline) top += box.h - ascent;

  const Graphics::Call call(g);
  GlyphWriter writer(g, style);
  bool in_view = false;
  auto& pictures = g.pictures_in_text;
  const std::size_t of_outer_text = pictures.size();
  for (const TextLayout::Line& line : layout.lines) {
    const float width = line.width * style.size;
    const float left = box.x + (box.w - width) * share_before(style.align, line.right_to_left);
    const Edges extent{left, top, left + width, top + pitch};
    const auto reaches_clip = [&](const Edges& local) {
      return !g.state.to_pixels.bounds(local).within(g.state.clip).empty();
    };
    in_view = in_view || (g.texts.listing() && reaches_clip(extent));
    if (call && style.color.a > 0 && reaches_clip(extent.grown(style.size))) {
      writer.draw_line(layout, line, {left, top + ascent});
      for (const TextLayout::PlacedPicture& picture : layout.pictures) {
        if (&layout.lines[picture.line] != &line) continue;
        pictures.emplace_back(picture.character,
                              Vec2{left + picture.left * style.size, top + pitch / 2});
      }
    }
    top += pitch;
  }
  if (in_view) g.texts.add(g.layouts.pictures().in_words(text));

  // Only now, since they draw text themselves, which ends the life of `layout`.
  while (pictures.size() > of_outer_text) {
    const auto [character, middle_left] = pictures.back();
    pictures.pop_back();
    const auto& picture = *g.layouts.pictures().find(character);
    const float height = detail::InlinePictures::height * style.size;
    const bool listing = g.texts.set_listing(false);
    picture.draw({middle_left.x, middle_left.y - height / 2, picture.width * style.size, height},
                 style.color);
    g.texts.set_listing(listing);
  }
}

}  // namespace

void Canvas::draw_text(std::string_view text, Vec2 at, const TextStyle& style) {
  write_text(graphics_, text, {at.x, at.y, 0, 0}, style, style.max_width, style.max_lines);
}

void Canvas::draw_text_in(std::string_view text, Rect box, const TextStyle& style) {
  if (!(box.w > 0)) return;
  const float room = box.h / (style.size * style.line_height) + 0.01f;
  const int fit = room > 1 ? static_cast<int>((std::min)(room, 1e6f)) : 1;
  write_text(graphics_, text, box, style,
             style.max_width > 0 ? (std::min)(style.max_width, box.w) : box.w,
             style.max_lines > 0 ? (std::min)(style.max_lines, fit) : fit);
}

Vec2 Canvas::measure_text(std::string_view text, const TextStyle& style) {
  if (!has_size(style)) return {};
  return size_of(layout_of(graphics_, text, style, style.max_width, style.max_lines), style);
}

float Canvas::caret_position(std::string_view text, std::size_t offset, const TextStyle& style) {
  if (!has_size(style)) return 0;
  float x = 0;
  for (const auto& caret : layout_of(graphics_, text, style, 0, 0).carets) {
    if (caret.offset <= offset) x = caret.x;
  }
  return x * style.size;
}

std::size_t Canvas::caret_offset(std::string_view text, float x, const TextStyle& style) {
  if (!has_size(style)) return 0;
  const auto& carets = layout_of(graphics_, text, style, 0, 0).carets;
  const auto nearest = std::ranges::min_element(carets, {}, [&](const TextLayout::Caret& caret) {
    return std::abs(caret.x * style.size - x);
  });
  return nearest == carets.end() ? 0 : nearest->offset;
}

}  // namespace entracte
