#pragma once

// Each of these sets a part of OpenGL's state, and puts the game's value back when it goes.

#include <array>
#include <cstdint>
#include <span>

#include "opengl/context.hpp"

namespace entracte::detail::gl {

class Override {
 public:
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;

 protected:
  explicit Override(const Context& context) : gl_(context) {}
  ~Override() = default;

  const Context& gl_;
};

/// An object at a binding point.
class Bound {
 public:
  Bound(const Context& context, Call<void, Enum, Name> bind, Enum target, Enum query, Name object);
  Bound(const Bound&) = delete;
  Bound& operator=(const Bound&) = delete;
  ~Bound();

 private:
  Call<void, Enum, Name> bind_;
  Enum target_;
  Name before_;
  bool changed_;
};

Bound draw_into(const Context& context, Name framebuffer);
Bound read_from(const Context& context, Name framebuffer);
Bound use_array_buffer(const Context& context, Name buffer);

/// A texture on the first unit, which is active and has no sampler object.
class BoundTexture : Override {
 public:
  BoundTexture(const Context& context, Name texture);
  ~BoundTexture();

 private:
  Enum unit_;
  Name texture_ = 0;
  Name sampler_ = 0;
};

class BoundProgram : Override {
 public:
  BoundProgram(const Context& context, Name program, Name vertex_array);
  ~BoundProgram();

 private:
  Name program_;
  Name vertex_array_;
};

/// Up to 64 switches.
class SwitchedOff : Override {
 public:
  SwitchedOff(const Context& context, std::span<const Enum> switches);
  ~SwitchedOff();

 private:
  std::span<const Enum> switches_;
  std::uint64_t were_on_ = 0;
};

/// Colours are written and copied as they are.
SwitchedOff no_srgb_conversion(const Context& context);

class NoScissor : Override {
 public:
  explicit NoScissor(const Context& context);
  ~NoScissor();

 private:
  bool was_on_;
};

class AllColorsWritten : Override {
 public:
  explicit AllColorsWritten(const Context& context);
  ~AllColorsWritten();

 private:
  using Mask = std::array<Flag, 4>;
  void set(Mask mask) const;

  static constexpr Mask all{1, 1, 1, 1};
  Mask before_{};
};

class DepthAndStencilWritten : Override {
 public:
  explicit DepthAndStencilWritten(const Context& context);
  ~DepthAndStencilWritten();

 private:
  Flag depth_ = 0;
  unsigned stencil_;
};

class FilledPolygons : Override {
 public:
  explicit FilledPolygons(const Context& context);
  ~FilledPolygons();

 private:
  std::array<int, 2> modes_{fill, fill};  ///< Of front and back faces.
};

class Blending : Override {
 public:
  Blending(const Context& context, backend::BlendMode mode);
  ~Blending();

 private:
  struct Formula {
    bool on;
    std::array<Enum, 4> factors;
    std::array<Enum, 2> equations;
  };
  void change(const Formula& from, const Formula& to) const;

  Formula before_;
  Formula wanted_;
};

/// From the bottom left corner, as OpenGL counts.
backend::PixelRect get_viewport(const Context& context);
void set_viewport(const Context& context, backend::PixelRect area);

class InViewport : Override {
 public:
  InViewport(const Context& context, backend::PixelRect area);
  ~InViewport();

 private:
  backend::PixelRect before_;
  bool changed_;
};

/// Pixels pass to or from the program's memory, in rows with no gaps.
class PlainPixels : Override {
 public:
  enum class Direction : std::uint8_t { upload, download };
  PlainPixels(const Context& context, Direction direction);
  ~PlainPixels();

 private:
  Bound buffer_;
  std::span<const Enum> names_;
  std::array<int, 6> before_{};
};

}  // namespace entracte::detail::gl
