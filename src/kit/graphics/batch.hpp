#pragma once

#include <entracte/graphics/canvas.hpp>

#include <span>
#include <vector>

#include "graphics/backend_names.hpp"
#include "graphics/geometry.hpp"
#include "graphics/growing_list.hpp"

namespace entracte::detail {

/// Collects triangles, in pixels, until their material changes. It clips them itself, so that a
/// new clip costs no draw call.
class Batch {
 public:
  Batch(Renderer& renderer, DrawStats& stats) : renderer_(renderer), stats_(stats) {}

  void set_blitter(bool blitter) { blitter_ = blitter; }

  /// Both apply to what is added next.
  void use(const Material& material);
  void set_clip(const Edges& clip, std::span<const HalfPlane> slants = {}) {
    clip_ = clip;
    slants_.clear();
    if (!slants.empty()) slants_.assign(slants.begin(), slants.end());
  }
  /// The upright box around the clip.
  const Edges& clip() const { return clip_; }

  void add_quad(const Edges& box, const Edges& uv, Color color);
  /// None of them is empty, and `bounds` holds them all.
  void add_sprites(std::span<const Sprite> sprites, const Edges& bounds, Vec2 shift, Color color);
  void add_triangles(std::span<const Vertex> vertices, std::span<const int> indices);
  /// One that is safe for a blitter, whatever its size and its neighbours.
  void add_triangle(const Vertex& a, const Vertex& b, const Vertex& c);
  void copy(const Material& material, const Copy& copy);

  void flush();

 private:
  Edges row_of_clip(int row) const;
  void add_part_of_quad(const Edges& seen, const Edges& box, const Edges& uv, Color color);
  void add_uncut(std::span<const Sprite> sprites, Vec2 shift, Color color);
  void add_clipped(const Vertex& a, const Vertex& b, const Vertex& c);
  void add_in_pieces(std::array<Vertex, 3> corners);
  int add_vertex(const Vertex& vertex);
  bool inside(Vec2 point) const;

  Renderer& renderer_;
  DrawStats& stats_;
  bool blitter_ = false;
  Material material_;
  Edges clip_;
  std::vector<HalfPlane> slants_;
  GrowingList<RenderVertex> vertices_;
  GrowingList<int> indices_;
  // Scratch space for cutting a triangle.
  std::vector<Vertex> polygon_;
  std::vector<Vertex> uncut_;
};

}  // namespace entracte::detail
