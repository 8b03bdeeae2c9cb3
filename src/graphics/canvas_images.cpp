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
  g.batch.copy(material,
               {from.pixels(), to.pixels(), clip.pixels(), detail::to_rgba(tint), flip_x, flip_y});
}

/// SDL's software renderer overflows on a large textured triangle, so those are cut into pieces.
/// All triangles of a mesh are cut alike, or cracks would open between them.
void add_in_software(Graphics& g, std::span<const Vertex> vertices, std::span<const int> indices) {
  constexpr float longest_safe = 200;
  float longest = 0;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const Vec2 edge =
        vertices[indices[i]].position - vertices[indices[i % 3 == 2 ? i - 2 : i + 1]].position;
    longest = (std::max)({longest, std::abs(edge.x), std::abs(edge.y)});
  }
  const int n = static_cast<int>(std::clamp(std::ceil(longest / longest_safe), 1.0f, 64.0f));

  for (std::size_t t = 0; t < indices.size(); t += 3) {
    const Vertex& a = vertices[indices[t]];
    const Vertex& b = vertices[indices[t + 1]];
    const Vertex& c = vertices[indices[t + 2]];
    const auto at = [&](int i, int j) {
      const auto weigh = [&](float from_a, float from_b, float from_c) {
        return static_cast<float>(
            (double{from_a} * (n - i - j) + double{from_b} * i + double{from_c} * j) / n);
      };
      const auto share = [](int part, int whole) {
        return whole ? static_cast<float>(part) / static_cast<float>(whole) : 0;
      };
      return Vertex{{detail::snap(weigh(a.position.x, b.position.x, c.position.x)),
                     detail::snap(weigh(a.position.y, b.position.y, c.position.y))},
                    {weigh(a.uv.x, b.uv.x, c.uv.x), weigh(a.uv.y, b.uv.y, c.uv.y)},
                    mix(a.color, mix(b.color, c.color, share(j, i + j)), share(i + j, n))};
    };
    const auto add = [&](const std::array<Vertex, 3>& piece) {
      g.batch.add_separator();
      g.batch.add_triangles(piece, std::span(detail::quad_indices).first(3));
    };
    for (int j = 0; j < n; ++j) {
      for (int i = 0; i + j < n; ++i) {
        add({at(i, j), at(i + 1, j), at(i, j + 1)});
        if (i + j + 1 < n) add({at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
      }
    }
  }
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
  if (!g.software()) return g.batch.add_triangles(g.vertices, indices);

  // It cuts texture coordinates down to whole texels, and reads the one at the far edge.
  for (Vertex& vertex : g.vertices) {
    if (!entry) break;
    const auto inside = [](float uv, int texels) {
      const auto size = static_cast<float>(texels);
      return (std::min)(uv + 0.5f / size, 1 - 0.25f / size);
    };
    vertex.uv = {inside(vertex.uv.x, entry->size.w), inside(vertex.uv.y, entry->size.h)};
  }
  add_in_software(g, g.vertices, indices);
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
  const bool upright = to_pixels.upright();
  const bool flip_x = style.flip_x != (upright && to_pixels.x.x < 0);
  const bool flip_y = style.flip_y != (upright && to_pixels.y.y < 0);
  Edges uv{from.left / size.x, from.top / size.y, from.right / size.x, from.bottom / size.y};
  if (flip_x) std::swap(uv.left, uv.right);
  if (flip_y) std::swap(uv.top, uv.bottom);

  if (!upright) {
    const PixelSize texels = from.snapped().pixels().size();
    const bool enlarged = to.w * to_pixels.scale() >= 2 * from.width();
    if (g.software() && enlarged && texels.w * texels.h <= 32 * 32) {
      return draw_texels(g, *entry, to, uv, texels, style.tint);
    }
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
  } else if (!material.smooth) {
    target = target.snapped();
  }
  if (g.software()) return copy_in_software(g, material, from, target, tint, flip_x, flip_y);
  g.batch.use(material);
  g.batch.add_quad(target, uv, tint);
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
