#pragma once

#include <array>
#include <span>

#include "opengl/context.hpp"

namespace entracte::detail::gl {

/// What the window's framebuffer is like.
struct WindowFormat {
  int samples = 0;
  bool srgb = false;
  bool copyable = true;  ///< Into a texture of 8-bit RGB.

  static WindowFormat of(const Context& context);
};

class Texture : public backend::Texture {
 public:
  Texture(const Context& context, backend::PixelSize size, bool alpha);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture() override;

  void update(backend::PixelRect area, std::span<const Color> pixels) override;

  Name name() const { return name_; }
  backend::PixelSize size() const { return size_; }
  bool alpha() const { return alpha_; }
  /// Its first row is the bottom one, as in all that OpenGL draws.
  bool upside_down() const { return upside_down_; }
  /// The texture must be bound.
  void set_smooth(bool smooth);

 protected:
  Texture(const Context& context, backend::PixelSize size, bool alpha, Enum format,
          bool upside_down);

  const Context& gl_;

 private:
  backend::PixelSize size_;
  Name name_ = 0;
  bool alpha_;
  bool upside_down_;
  bool smooth_ = false;
};

/// A texture that can be drawn into as the window can: with depth, stencil, the same samples and
/// the same sRGB conversion.
class Layer final : public Texture {
 public:
  Layer(const Context& context, backend::PixelSize size, bool alpha, WindowFormat window);
  ~Layer() override;

  /// Makes the buffers at the first call, as a layer that is only copied into needs none.
  Name start_drawing();
  bool complete() const { return complete_; }
  /// Brings the texture up to date, and gives a framebuffer that reads it.
  Name resolve();
  /// Takes its pixels from that part of the window.
  void copy_window(backend::PixelRect area);

 private:
  Layer(const Context& context, backend::PixelSize size, bool alpha, Enum format, int count);
  void make_buffers();
  Name drawn() const { return framebuffers_[samples_ > 0 ? 1 : 0]; }

  Enum format_;
  int samples_;
  bool complete_ = false;
  std::array<Name, 2> framebuffers_{};   ///< The texture's, and the multisampled one.
  std::array<Name, 2> renderbuffers_{};  ///< Depth with stencil, and multisampled colour.
};

}  // namespace entracte::detail::gl
