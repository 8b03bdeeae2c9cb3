#pragma once

#include <array>
#include <span>

#include "opengl/textures.hpp"

namespace entracte::detail::gl {

/// The program and buffers that draw textured, tinted triangles.
class Triangles {
 public:
  /// Throws `backend::StartError` if the driver refuses the program.
  explicit Triangles(const Context& context);
  Triangles(const Triangles&) = delete;
  Triangles& operator=(const Triangles&) = delete;
  ~Triangles();

  /// Into the bound framebuffer. `area` is measured from its bottom left corner.
  void draw(backend::PixelRect area, const backend::Material& material,
            std::span<const backend::RenderVertex> vertices, std::span<const int> indices);

 private:
  const Context& gl_;
  Texture white_;
  Name program_;
  int placing_;
  int sampling_;
  Name vertex_array_ = 0;
  std::array<Name, 2> buffers_{};  ///< Vertices and indices.
};

}  // namespace entracte::detail::gl
