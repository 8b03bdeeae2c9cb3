#include "opengl/textures.hpp"

#include <algorithm>
#include <utility>

#include "opengl/overrides.hpp"

namespace entracte::detail::gl {
namespace {

// An opaque layer has no alpha channel, so that a window with none can be copied into it.
Enum layer_format(const Context& context, bool alpha, WindowFormat window) {
  if (window.srgb && context.has_srgb_switch && context.has_srgb_decode) return srgb8_alpha8;
  return alpha ? rgba8 : rgb8;
}

}  // namespace

WindowFormat WindowFormat::of(const Context& context) {
  const Bound window = draw_into(context, 0);
  Enum buffer = back;
  if (!context.version.es) buffer = context.integer(doublebuffer) != 0 ? back_left : front_left;
  const auto property = [&](Enum name) {
    int value = 0;
    context.get_framebuffer_attachment_parameteriv(draw_framebuffer, buffer, name, &value);
    return static_cast<Enum>(value);
  };
  if (property(framebuffer_attachment_object_type) == 0) return {.copyable = false};
  const bool is_srgb = property(framebuffer_attachment_color_encoding) == gl::srgb;
  // OpenGL ES copies only between like formats.
  const bool alike = !is_srgb && property(framebuffer_attachment_red_size) == 8;
  return {.samples = (std::min)(context.integer(gl::samples), context.integer(max_samples)),
          .srgb = is_srgb,
          .copyable = !context.version.es || alike};
}

Texture::Texture(const Context& context, backend::PixelSize size, bool alpha)
    : Texture(context, size, alpha, rgba8, false) {}

Texture::Texture(const Context& context, backend::PixelSize size, bool alpha, Enum format,
                 bool upside_down)
    : gl_(context), size_(size), alpha_(alpha), upside_down_(upside_down) {
  gl_.gen_textures(1, &name_);
  const BoundTexture bound(gl_, name_);
  const PlainPixels plain(gl_, PlainPixels::Direction::upload);
  gl_.tex_image_2d(texture_2d, 0, static_cast<int>(format), size.w, size.h, 0,
                   format == rgb8 ? gl::rgb : gl::rgba, unsigned_byte, nullptr);
  gl_.tex_parameteri(texture_2d, texture_wrap_s, clamp_to_edge);
  gl_.tex_parameteri(texture_2d, texture_wrap_t, clamp_to_edge);
  if (format == srgb8_alpha8) {
    gl_.tex_parameteri(texture_2d, texture_srgb_decode_ext, skip_decode_ext);
  }
  set_smooth(true);
}

Texture::~Texture() { gl_.delete_textures(1, &name_); }

void Texture::update(backend::PixelRect area, std::span<const Color> pixels) {
  const BoundTexture bound(gl_, name_);
  const PlainPixels plain(gl_, PlainPixels::Direction::upload);
  gl_.tex_sub_image_2d(texture_2d, 0, area.x, area.y, area.w, area.h, gl::rgba, unsigned_byte,
                       pixels.data());
}

void Texture::set_smooth(bool smooth) {
  if (std::exchange(smooth_, smooth) == smooth) return;
  const auto filter = static_cast<int>(smooth ? linear : nearest);
  gl_.tex_parameteri(texture_2d, texture_min_filter, filter);
  gl_.tex_parameteri(texture_2d, texture_mag_filter, filter);
}

Layer::Layer(const Context& context, backend::PixelSize size, bool alpha, WindowFormat window)
    : Layer(context, size, alpha, layer_format(context, alpha, window), window.samples) {}

Layer::Layer(const Context& context, backend::PixelSize size, bool alpha, Enum format, int count)
    : Texture(context, size, alpha, format, true), format_(format), samples_(count) {}

Layer::~Layer() {
  gl_.delete_framebuffers(2, framebuffers_.data());
  gl_.delete_renderbuffers(2, renderbuffers_.data());
}

Name Layer::start_drawing() {
  if (framebuffers_[0] == 0) {
    gl_.gen_framebuffers(2, framebuffers_.data());
    gl_.gen_renderbuffers(2, renderbuffers_.data());
    make_buffers();
    if (!complete_ && std::exchange(samples_, 0) > 0) make_buffers();
  }
  return drawn();
}

void Layer::make_buffers() {
  const Bound with_texture = draw_into(gl_, framebuffers_[0]);
  gl_.framebuffer_texture_2d(draw_framebuffer, color_attachment0, texture_2d, name(), 0);

  const Bound target = draw_into(gl_, drawn());
  const auto attach = [&](Name buffer, Enum format, Enum attachment) {
    const Bound bound(gl_, gl_.bind_renderbuffer, renderbuffer, renderbuffer_binding, buffer);
    gl_.renderbuffer_storage_multisample(renderbuffer, samples_, format, size().w, size().h);
    gl_.framebuffer_renderbuffer(draw_framebuffer, attachment, renderbuffer, buffer);
  };
  attach(renderbuffers_[0], depth24_stencil8, depth_stencil_attachment);
  if (samples_ > 0) attach(renderbuffers_[1], format_, color_attachment0);
  complete_ = gl_.check_framebuffer_status(draw_framebuffer) == framebuffer_complete;
}

Name Layer::resolve() {
  if (samples_ > 0 && complete_) {
    const Bound from = read_from(gl_, drawn());
    const Bound to = draw_into(gl_, framebuffers_[0]);
    const NoScissor whole(gl_);
    const SwitchedOff kept(gl_, gl_.clear_switches);
    const SwitchedOff as_stored = no_srgb_conversion(gl_);
    const auto [w, h] = size();
    gl_.blit_framebuffer(0, 0, w, h, 0, 0, w, h, color_buffer_bit, nearest);
  }
  return framebuffers_[0];
}

// Unlike a blit, this takes any part of a multisampled window on every version.
void Layer::copy_window(backend::PixelRect area) {
  const Bound from = read_from(gl_, 0);
  const BoundTexture bound(gl_, name());
  const SwitchedOff as_stored = no_srgb_conversion(gl_);
  gl_.copy_tex_sub_image_2d(texture_2d, 0, 0, 0, area.x, area.y, area.w, area.h);
}

}  // namespace entracte::detail::gl
