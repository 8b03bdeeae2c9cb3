#include "sfml/framebuffer.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include <SFML/Window/Context.hpp>

#include <entracte/backend/backend.hpp>

namespace entracte::detail {
namespace {

// The headers of OpenGL 1.1 lack these.
constexpr GLenum framebuffer_binding = 0x8CA6;
constexpr GLenum framebuffer_srgb = 0x8DB9;

template <class Function>
void find_in_context(Function& function, const char* name) {
  function = reinterpret_cast<Function>(sf::Context::getFunction(name));
  if (!function)
    throw backend::StartError("SFML's OpenGL context has no " + std::string(name) + ".");
}

}  // namespace

SfmlFramebuffer::SfmlFramebuffer() {
  find_in_context(bind_texture_, "glBindTexture");
  find_in_context(clear_, "glClear");
  find_in_context(copy_tex_sub_image_, "glCopyTexSubImage2D");
  find_in_context(disable_, "glDisable");
  find_in_context(enable_, "glEnable");
  find_in_context(get_integer_, "glGetIntegerv");
  find_in_context(read_pixels_, "glReadPixels");
  find_in_context(tex_image_, "glTexImage2D");
}

int SfmlFramebuffer::bound() const {
  GLint name = 0;
  get_integer_(framebuffer_binding, &name);
  return name;
}

void SfmlFramebuffer::clear_depth_and_stencil() const {
  clear_(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void SfmlFramebuffer::convert_to_srgb(bool on) const {
  (on ? enable_ : disable_)(framebuffer_srgb);
}

void SfmlFramebuffer::read(backend::PixelRect area, std::span<Color> pixels) const {
  read_pixels_(area.x, area.y, area.w, area.h, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  Color* top = pixels.data();
  Color* bottom = top + std::ptrdiff_t{area.w} * (area.h - 1);
  for (; top < bottom; top += area.w, bottom -= area.w) std::swap_ranges(top, top + area.w, bottom);
}

// SFML remembers which texture it has bound, so that one is bound again.
template <class Work>
void SfmlFramebuffer::with_bound(const sf::Texture& texture, Work work) const {
  GLint before = 0;
  get_integer_(GL_TEXTURE_BINDING_2D, &before);
  bind_texture_(GL_TEXTURE_2D, texture.getNativeHandle());
  work();
  bind_texture_(GL_TEXTURE_2D, static_cast<GLuint>(before));
}

void SfmlFramebuffer::copy_to(const sf::Texture& texture, backend::PixelRect area) const {
  with_bound(texture,
             [&] { copy_tex_sub_image_(GL_TEXTURE_2D, 0, 0, 0, area.x, area.y, area.w, area.h); });
}

void SfmlFramebuffer::drop_alpha(const sf::Texture& texture) const {
  const sf::Vector2i size(texture.getSize());
  with_bound(texture, [&] {
    tex_image_(GL_TEXTURE_2D, 0, GL_RGB, size.x, size.y, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
  });
}

}  // namespace entracte::detail
