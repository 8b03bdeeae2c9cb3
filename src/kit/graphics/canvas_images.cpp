#include <entracte/graphics/canvas.hpp>

#include <stdexcept>
#include <string>

#include "graphics/graphics.hpp"

namespace entracte {
namespace {

using detail::Affine;
using detail::BlendMode;
using detail::Edges;
using detail::Graphics;
using detail::Material;
using detail::PixelRect;
using detail::PixelSize;
using TextureEntry = detail::Textures::Entry;

Material material_for(const Graphics& g, const TextureEntry* entry, bool smooth) {
  BlendMode blend = entry && entry->premultiplied ? BlendMode::premultiplied : BlendMode::normal;
  if (g.state.blend == Blend::add) blend = BlendMode::add;
  return {entry ? entry->texture.get() : nullptr, blend, smooth && !g.options().pixel_exact};
}

Color tint_for(const Graphics& g, const Material& material, Color tint) {
  const Color color = tint.faded(g.state.opacity);
  if (material.blend != BlendMode::premultiplied) return color;
  return mix(colors::transparent, {color.r, color.g, color.b}, static_cast<float>(color.a) / 255);
}

/// Narrows one axis of a copy to the texels that reach into the clip. A software renderer would
/// otherwise stretch all of them first.
void crop_axis(float& from0, float& from1, float& to0, float& to1, float clip0, float clip1,
               bool flipped) {
  const float stretch = (to1 - to0) / (from1 - from0);
  const float before = (std::max)(0.0f, std::floor((clip0 - to0) / stretch));
  const float after = (std::max)(0.0f, std::floor((to1 - clip1) / stretch));
  to0 = detail::snap(to0 + before * stretch);
  to1 = detail::snap(to1 - after * stretch);
  from0 += flipped ? after : before;
  from1 -= flipped ? before : after;
  if (from1 - from0 <= 2) {  // Each texel may be far larger than the window.
    to0 = (std::max)(to0, 2 * clip0 - clip1);
    to1 = (std::min)(to1, 2 * clip1 - clip0);
  }
}

void copy_in_software(Graphics& g, const Material& material, Edges from, Edges to, Color tint,
                      bool flip_x, bool flip_y) {
  const Edges& clip = g.state.clip;
  from = from.snapped();
  if (from.empty() || to.within(clip).empty() || !std::isfinite(to.width() * to.height())) return;
  crop_axis(from.left, from.right, to.left, to.right, clip.left, clip.right, flip_x);
  crop_axis(from.top, from.bottom, to.top, to.bottom, clip.top, clip.bottom, flip_y);
  if (from.empty() || to.empty()) return;
  g.batch.copy(material, {from.pixels(), to.pixels(), clip.pixels(), tint, flip_x, flip_y});
}

/// Draws `g.vertices`, which are in logical coordinates.
void draw_vertices(Graphics& g, const TextureEntry* entry, bool smooth,
                   std::span<const int> indices) {
  const Material material = material_for(g, entry, smooth);
  for (Vertex& vertex : g.vertices) {
    vertex.position = g.state.to_pixels(vertex.position);
    vertex.color = tint_for(g, material, vertex.color);
  }
  g.batch.use(material);
  if (!g.blitter()) return g.batch.add_triangles(g.vertices, indices);

  for (Vertex& vertex : g.vertices) {
    vertex.position = {detail::snap(vertex.position.x), detail::snap(vertex.position.y)};
    if (!entry) continue;
    // It cuts texture coordinates down to whole texels, and reads the one at the far edge.
    const auto inside = [](float uv, int texels) {
      const auto size = static_cast<float>(texels);
      return (std::min)(uv + 0.5f / size, 1 - 0.25f / size);
    };
    vertex.uv = {inside(vertex.uv.x, entry->size.w), inside(vertex.uv.y, entry->size.h)};
  }
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    g.batch.add_triangle(g.vertices[indices[i]], g.vertices[indices[i + 1]],
                         g.vertices[indices[i + 2]]);
  }
}

/// Where to sample part of an image, from 0 to 1. It keeps `margin` texels away from the rest of
/// the image, such as the next tile of a sheet.
Edges sampled_part(const Edges& part, Vec2 size, float margin) {
  const float x = (std::min)(margin, part.width() / 2);
  const float y = (std::min)(margin, part.height() / 2);
  return {part.left > 0 ? (part.left + x) / size.x : 0, part.top > 0 ? (part.top + y) / size.y : 0,
          part.right < size.x ? (part.right - x) / size.x : 1,
          part.bottom < size.y ? (part.bottom - y) / size.y : 1};
}

/// The software renderer stretches a triangle's texels unevenly, which shows in an enlarged sprite.
/// So each texel of one becomes a quad of its own.
void draw_texels(Graphics& g, const TextureEntry& entry, Rect to, const Edges& uv, PixelSize texels,
                 Color tint) {
  const Vec2 step{1 / static_cast<float>(texels.w), 1 / static_cast<float>(texels.h)};
  const Affine place{{to.w * step.x, 0}, {0, to.h * step.y}, to.position()};
  const Affine sample{{uv.width() * step.x, 0}, {0, uv.height() * step.y}, {uv.left, uv.top}};
  for (int y = 0; y < texels.h; ++y) {
    for (int x = 0; x < texels.w; ++x) {
      const Edges cell = Edges::of(PixelRect{x, y, 1, 1});
      // Rounded to the nearest texel corner later on.
      const Vec2 texel =
          sample(cell.rect().center()) -
          Vec2{0.5f / static_cast<float>(entry.size.w), 0.5f / static_cast<float>(entry.size.h)};
      g.vertices.clear();
      for (const Vec2 corner : cell.corners()) g.vertices.push_back({place(corner), texel, tint});
      draw_vertices(g, &entry, false, detail::quad_indices);
    }
  }
}

}  // namespace

void Canvas::draw_image(const Image& image, Rect to, const ImageStyle& style) {
  const Graphics::Call call(graphics_);
  if (!call) return;
  Graphics& g = graphics_;
  const TextureEntry* entry = g.textures.find(image);
  const Vec2 size = image.size();
  const Edges all{0, 0, size.x, size.y};
  const Edges from = style.source.empty() ? all : Edges::of(style.source).within(all);
  if (!entry || to.empty() || from.empty() || style.tint.a == 0) return;

  const Affine& to_pixels = g.state.to_pixels;
  // A blitter's copy can be cut only to a box.
  const bool upright = to_pixels.upright() && (!g.blitter() || g.state.slants.empty());
  const bool flip_x = style.flip_x != (upright && to_pixels.x.x < 0);
  const bool flip_y = style.flip_y != (upright && to_pixels.y.y < 0);
  const auto uv_within = [&](float margin) {
    Edges uv = sampled_part(from, size, margin);
    if (flip_x) std::swap(uv.left, uv.right);
    if (flip_y) std::swap(uv.top, uv.bottom);
    return uv;
  };
  // A graphics card's smoothing reads half a texel to either side.
  float margin = !g.blitter() && style.smooth && !g.options().pixel_exact ? 0.5f : 0;

  if (!upright) {
    const PixelSize texels = from.snapped().pixels().size();
    const bool enlarged = to.w * to_pixels.scale() >= 2 * from.width();
    if (g.blitter() && enlarged && texels.w * texels.h <= 32 * 32) {
      return draw_texels(g, *entry, to, uv_within(0), texels, style.tint);
    }
    const Edges uv = uv_within(margin);
    g.vertices.clear();
    for (std::size_t i = 0; i < 4; ++i) {
      g.vertices.push_back({Edges::of(to).corners()[i], uv.corners()[i], style.tint});
    }
    return draw_vertices(g, entry, style.smooth, detail::quad_indices);
  }

  Material material = material_for(g, entry, style.smooth);
  const Color tint = tint_for(g, material, style.tint);
  if (entry->opaque && tint.a == 255 && material.blend == BlendMode::normal) {
    material.blend = BlendMode::replace;
  }
  Edges target = to_pixels.bounds(Edges::of(to));
  if (std::abs(target.width() - from.width()) + std::abs(target.height() - from.height()) < 0.1f) {
    const Vec2 corner{detail::snap(target.left), detail::snap(target.top)};
    target = Edges::of(Rect{corner.x, corner.y, from.width(), from.height()});
    margin = 0;
  } else if (!material.smooth) {
    target = target.snapped();
  }
  if (g.blitter()) return copy_in_software(g, material, from, target, tint, flip_x, flip_y);
  g.batch.use(material);
  g.batch.add_quad(target, uv_within(margin), tint);
}

void Canvas::draw_image_at(const Image& image, Vec2 position, const ImageStyle& style) {
  const Vec2 size = style.source.empty() ? image.size() : style.source.size();
  draw_image(image, {position.x, position.y, size.x, size.y}, style);
}

void Canvas::draw_mesh(const Image& image, std::span<const Vertex> vertices,
                       std::span<const int> indices) {
  for (const int index : indices) {
    if (index >= 0 && static_cast<std::size_t>(index) < vertices.size()) continue;
    throw std::out_of_range("entracte: draw_mesh was given the index " + std::to_string(index) +
                            ", but only " + std::to_string(vertices.size()) + " vertices");
  }
  const Graphics::Call call(graphics_);
  if (!call) return;
  const TextureEntry* entry = graphics_.textures.find(image);
  if (image && !entry) return;
  graphics_.vertices.assign(vertices.begin(), vertices.end());
  draw_vertices(graphics_, entry, true, indices.first(indices.size() / 3 * 3));
}

}  // namespace entracte
