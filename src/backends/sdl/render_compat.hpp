#pragma once

// Where SDL2's and SDL3's renderers differ.

#if ENTRACTE_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include <cstring>
#include <span>
#include <vector>

#include <entracte/backend/renderer.hpp>

namespace entracte::detail::render {

using backend::Copy;
using backend::PixelRect;
using backend::PixelSize;
using backend::RenderVertex;
using backend::Viewport;

inline SDL_Rect to_sdl(PixelRect r) { return {r.x, r.y, r.w, r.h}; }

inline SDL_FRect to_sdl_floats(PixelRect r) {
  return {static_cast<float>(r.x), static_cast<float>(r.y), static_cast<float>(r.w),
          static_cast<float>(r.h)};
}

#if ENTRACTE_SDL_MAJOR == 3

inline constexpr auto opaque_format = SDL_PIXELFORMAT_XRGB8888;

inline SDL_Window* window_of(SDL_Renderer* r) { return SDL_GetRenderWindow(r); }

/// Whether `SDL_RenderPresent` shows the window while the target is a texture.
inline bool presents_past_target() { return SDL_GetVersion() < SDL_VERSIONNUM(3, 3, 0); }

/// Zero if there is none.
inline PixelSize logical_size(SDL_Renderer* r) {
  PixelSize size;
  SDL_RendererLogicalPresentation mode{};
  SDL_GetRenderLogicalPresentation(r, &size.w, &size.h, &mode);
  return mode == SDL_LOGICAL_PRESENTATION_DISABLED ? PixelSize{} : size;
}

inline void set_logical_size(SDL_Renderer* r, PixelSize size) {
  SDL_SetRenderLogicalPresentation(r, size.w, size.h, SDL_LOGICAL_PRESENTATION_LETTERBOX);
}

inline bool is_software(SDL_Renderer* r) {
  const char* name = SDL_GetRendererName(r);
  return name && std::strcmp(name, SDL_SOFTWARE_RENDERER) == 0;
}

inline int max_texture_side(SDL_Renderer* r) {
  return static_cast<int>(SDL_GetNumberProperty(SDL_GetRendererProperties(r),
                                                SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER, 0));
}

inline PixelSize output_size(SDL_Renderer* r) {
  PixelSize size;
  SDL_GetRenderOutputSize(r, &size.w, &size.h);
  return size;
}

inline void set_smooth(SDL_Texture* texture, bool smooth) {
  SDL_SetTextureScaleMode(texture, smooth ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST);
}

inline void set_clip(SDL_Renderer* r, const SDL_Rect* clip) { SDL_SetRenderClipRect(r, clip); }
inline void flush(SDL_Renderer* r) { SDL_FlushRenderer(r); }

inline void fill(SDL_Renderer* r, PixelRect area) {
  const SDL_FRect rect = to_sdl_floats(area);
  SDL_RenderFillRect(r, &rect);
}

/// Coordinates become pixels from the corner of `area`, or of the target.
inline void use_pixels(SDL_Renderer* r, const SDL_Rect* area) {
  SDL_SetRenderLogicalPresentation(r, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
  SDL_SetRenderScale(r, 1, 1);
  SDL_SetRenderViewport(r, area);
  set_clip(r, nullptr);
}

/// SDL3 scales a viewport's position, so only a logical presentation can sit on exact pixels.
inline void use_logical(SDL_Renderer* r, const Viewport& view) {
  use_pixels(r, nullptr);
  auto mode = SDL_LOGICAL_PRESENTATION_LETTERBOX;
  if (view.pixel_exact && view.area.w >= view.logical.w)
    mode = SDL_LOGICAL_PRESENTATION_INTEGER_SCALE;
  if (SDL_GetRenderTarget(r)) mode = SDL_LOGICAL_PRESENTATION_STRETCH;
  SDL_SetRenderLogicalPresentation(r, view.logical.w, view.logical.h, mode);
  SDL_SetRenderViewport(r, nullptr);  // Without this, SDL 3.2.10 draws in the old place.
}

/// How the renderer maps and clips coordinates.
class Mapping {
 public:
  explicit Mapping(SDL_Renderer* r)
      : has_viewport_(SDL_RenderViewportSet(r)), clips_(SDL_RenderClipEnabled(r)) {
    SDL_GetRenderLogicalPresentation(r, &logical_.w, &logical_.h, &mode_);
    SDL_GetRenderScale(r, &scale_.x, &scale_.y);
    SDL_GetRenderViewport(r, &viewport_);
    SDL_GetRenderClipRect(r, &clip_);
  }
  void restore(SDL_Renderer* r) const {
    SDL_SetRenderLogicalPresentation(r, logical_.w, logical_.h, mode_);
    SDL_SetRenderScale(r, scale_.x, scale_.y);
    SDL_SetRenderViewport(r, has_viewport_ ? &viewport_ : nullptr);
    set_clip(r, clips_ ? &clip_ : nullptr);
  }

 private:
  bool has_viewport_;
  bool clips_;
  PixelSize logical_;
  SDL_RendererLogicalPresentation mode_{};
  Vec2 scale_;
  SDL_Rect viewport_{};
  SDL_Rect clip_{};
};

inline void copy(SDL_Renderer* r, SDL_Texture* texture, const Copy& c) {
  SDL_FRect from = to_sdl_floats(c.from);
  SDL_FRect to = to_sdl_floats(c.to);
  const int flip = (c.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (c.flip_y ? SDL_FLIP_VERTICAL : 0);
  // In software, SDL 3 fades an opaque texture four pixels at a time, and only the blue of those
  // that are left in a row. A slight tint takes them another way.
  const bool fades = c.tint.a < 255 && texture->format == opaque_format;
  if (fades && c.to.w % 4 != 0 && c.to.w == c.from.w && flip == 0 && is_software(r)) {
    const auto rest = static_cast<float>(c.to.w % 4);
    from.w = to.w -= rest;
    if (to.w > 0) SDL_RenderTexture(r, texture, &from, &to);
    from.x += from.w;
    to.x += to.w;
    from.w = to.w = rest;
    SDL_SetTextureColorMod(texture, c.tint.r, c.tint.g, (std::min<Uint8>)(c.tint.b, 254));
  }
  SDL_RenderTextureRotated(r, texture, &from, &to, 0, nullptr, static_cast<SDL_FlipMode>(flip));
}

class Geometry {
 public:
  void draw(SDL_Renderer* r, SDL_Texture* texture, std::span<const RenderVertex> vertices,
            std::span<const int> indices) {
    // A little more than the exact value, which the software renderer could round down.
    const auto level = [](std::uint8_t byte) {
      return byte == 0 ? 0 : (std::min)((static_cast<float>(byte) + 0.01f) / 255, 1.0f);
    };
    // One array: SDL3 looks for rectangles as if colours and texture coordinates had the same
    // stride, and otherwise draws each as two slow triangles, or not at all if it is large.
    converted_.clear();
    for (const RenderVertex& v : vertices) {
      const SDL_FColor color{level(v.color.r), level(v.color.g), level(v.color.b),
                             level(v.color.a)};
      converted_.push_back({{v.x, v.y}, color, {v.u, v.v}});
    }
    SDL_RenderGeometry(r, texture, converted_.data(), static_cast<int>(converted_.size()),
                       indices.data(), static_cast<int>(indices.size()));
  }

 private:
  std::vector<SDL_Vertex> converted_;
};

inline bool read_pixels(SDL_Renderer* r, SDL_Rect area, void* pixels) {
  SDL_Surface* read = SDL_RenderReadPixels(r, &area);
  if (!read) return false;
  SDL_ConvertPixels((std::min)(read->w, area.w), (std::min)(read->h, area.h), read->format,
                    read->pixels, read->pitch, SDL_PIXELFORMAT_RGBA32, pixels, area.w * 4);
  SDL_DestroySurface(read);
  return true;
}

#else

inline constexpr auto opaque_format = SDL_PIXELFORMAT_RGB888;

inline SDL_Window* window_of(SDL_Renderer* r) { return SDL_RenderGetWindow(r); }
inline bool presents_past_target() { return true; }

inline PixelSize logical_size(SDL_Renderer* r) {
  PixelSize size;
  SDL_RenderGetLogicalSize(r, &size.w, &size.h);
  return size;
}

/// A scale that the game has set goes on applying, as it does in SDL 3.
inline void set_logical_size(SDL_Renderer* r, PixelSize size) {
  Vec2 scale;
  SDL_RenderGetScale(r, &scale.x, &scale.y);
  SDL_RenderSetLogicalSize(r, static_cast<int>(static_cast<float>(size.w) / scale.x),
                           static_cast<int>(static_cast<float>(size.h) / scale.y));
}

inline SDL_RendererInfo info(SDL_Renderer* r) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(r, &info);
  return info;
}

inline bool is_software(SDL_Renderer* r) { return (info(r).flags & SDL_RENDERER_SOFTWARE) != 0; }

inline int max_texture_side(SDL_Renderer* r) {
  return (std::min)(info(r).max_texture_width, info(r).max_texture_height);
}

inline PixelSize output_size(SDL_Renderer* r) {
  SDL_Texture* target = SDL_GetRenderTarget(r);  // SDL2 would give the size of that.
  if (target) SDL_SetRenderTarget(r, nullptr);
  PixelSize size;
  SDL_GetRendererOutputSize(r, &size.w, &size.h);
  if (target) SDL_SetRenderTarget(r, target);
  return size;
}

inline void set_smooth(SDL_Texture* texture, bool smooth) {
  SDL_SetTextureScaleMode(texture, smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

inline void set_clip(SDL_Renderer* r, const SDL_Rect* clip) { SDL_RenderSetClipRect(r, clip); }
inline void flush(SDL_Renderer* r) { SDL_RenderFlush(r); }

inline void fill(SDL_Renderer* r, PixelRect area) {
  const SDL_Rect rect = to_sdl(area);
  SDL_RenderFillRect(r, &rect);
}

/// Coordinates become pixels from the corner of `area`, or of the target.
inline void use_pixels(SDL_Renderer* r, const SDL_Rect* area) {
  SDL_RenderSetScale(r, 1, 1);
  SDL_RenderSetViewport(r, area);
  set_clip(r, nullptr);
}

inline void use_logical(SDL_Renderer* r, const Viewport& view) {
  const SDL_Rect area = to_sdl(view.area);
  use_pixels(r, &area);
  SDL_RenderSetScale(r, view.scale().x, view.scale().y);
}

/// How the renderer maps and clips coordinates. Making one sets the scale to 1.
class Mapping {
 public:
  explicit Mapping(SDL_Renderer* r) : clips_(SDL_RenderIsClipEnabled(r) == SDL_TRUE) {
    SDL_RenderGetScale(r, &scale_.x, &scale_.y);
    SDL_RenderSetScale(r, 1, 1);
    SDL_RenderGetViewport(r, &viewport_);
    SDL_RenderGetClipRect(r, &clip_);
  }
  void restore(SDL_Renderer* r) const {
    SDL_RenderSetScale(r, 1, 1);
    SDL_RenderSetViewport(r, &viewport_);
    set_clip(r, clips_ ? &clip_ : nullptr);
    SDL_RenderSetScale(r, scale_.x, scale_.y);
  }

 private:
  bool clips_;
  Vec2 scale_;
  SDL_Rect viewport_{};
  SDL_Rect clip_{};
};

inline void copy(SDL_Renderer* r, SDL_Texture* texture, const Copy& c) {
  const SDL_Rect from = to_sdl(c.from);
  const SDL_Rect to = to_sdl(c.to);
  const int flip = (c.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (c.flip_y ? SDL_FLIP_VERTICAL : 0);
  SDL_RenderCopyEx(r, texture, &from, &to, 0, nullptr, static_cast<SDL_RendererFlip>(flip));
}

class Geometry {
 public:
  void draw(SDL_Renderer* r, SDL_Texture* texture, std::span<const RenderVertex> vertices,
            std::span<const int> indices) {
    SDL_RenderGeometryRaw(r, texture, &vertices[0].x, sizeof(RenderVertex),
                          reinterpret_cast<const SDL_Color*>(&vertices[0].color),
                          sizeof(RenderVertex), &vertices[0].u, sizeof(RenderVertex),
                          static_cast<int>(vertices.size()), indices.data(),
                          static_cast<int>(indices.size()), sizeof(int));
  }
};

inline bool read_pixels(SDL_Renderer* r, SDL_Rect area, void* pixels) {
  return SDL_RenderReadPixels(r, &area, SDL_PIXELFORMAT_RGBA32, pixels, area.w * 4) == 0;
}

#endif

}  // namespace entracte::detail::render
