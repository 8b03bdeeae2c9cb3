#pragma once

#include <span>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/OpenGL.hpp>

#include <entracte/backend/viewport.hpp>
#include <entracte/graphics/color.hpp>

namespace entracte::detail {

/// What SFML has no call for, done with OpenGL 1.1 on the active context. Areas are measured from
/// the bottom left corner of the bound framebuffer.
class SfmlFramebuffer {
 public:
  SfmlFramebuffer();

  /// Which framebuffer is bound.
  int bound() const;
  void clear_depth_and_stencil() const;
  void convert_to_srgb(bool on) const;

  /// Rows come from the top down.
  void read(backend::PixelRect area, std::span<Color> pixels) const;
  /// Fills the texture, upside down.
  void copy_to(const sf::Texture& texture, backend::PixelRect area) const;
  /// Makes each of its pixels read as opaque. Its content is lost.
  void drop_alpha(const sf::Texture& texture) const;

 private:
  template <class Work>
  void with_bound(const sf::Texture& texture, Work work) const;

  decltype(&glBindTexture) bind_texture_;
  decltype(&glClear) clear_;
  decltype(&glCopyTexSubImage2D) copy_tex_sub_image_;
  decltype(&glDisable) disable_;
  decltype(&glEnable) enable_;
  decltype(&glGetIntegerv) get_integer_;
  decltype(&glReadPixels) read_pixels_;
  decltype(&glTexImage2D) tex_image_;
};

}  // namespace entracte::detail
