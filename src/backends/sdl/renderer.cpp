#include "sdl/renderer.hpp"

#include <optional>

#include "sdl/render_compat.hpp"
#include "sdl/window_handle.hpp"

namespace entracte::detail {
namespace {

using namespace backend;

SDL_BlendMode sdl_blend(BlendMode blend) {
  switch (blend) {
    case BlendMode::replace: return SDL_BLENDMODE_NONE;
    case BlendMode::normal: return SDL_BLENDMODE_BLEND;
    case BlendMode::add: return SDL_BLENDMODE_ADD;
    case BlendMode::premultiplied: break;
  }
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

/// Tells whether a renderer is still there. Its textures go with it.
class RendererLife {
 public:
  explicit RendererLife(SDL_Renderer* renderer)
      : renderer_(renderer), window_(render::window_of(renderer)) {}
  bool lasts() const { return window_.renderer() == renderer_; }

 private:
  SDL_Renderer* renderer_;
  WindowHandle window_;
};

class SdlTexture final : public Texture {
 public:
  SdlTexture(SDL_Renderer* renderer, SDL_Texture* texture, std::vector<std::uint32_t>& scratch)
      : renderer_(renderer), life_(renderer), texture_(texture), scratch_(scratch) {}
  ~SdlTexture() override {
    if (life_.lasts()) SDL_DestroyTexture(texture_);
  }
  SdlTexture(const SdlTexture&) = delete;
  SdlTexture& operator=(const SdlTexture&) = delete;

  // Textures are ARGB: every renderer has that, and the software one is quickest with it.
  void update(PixelRect area, std::span<const Color> pixels) override {
    const std::size_t count = static_cast<std::size_t>(area.w) * area.h;
    if (scratch_.size() < count) scratch_.resize(count);
    SDL_ConvertPixels(area.w, area.h, SDL_PIXELFORMAT_RGBA32, pixels.data(), area.w * 4,
                      SDL_PIXELFORMAT_ARGB8888, scratch_.data(), area.w * 4);
    const SDL_Rect rect = render::to_sdl(area);
    SDL_UpdateTexture(texture_, &rect, scratch_.data(), area.w * 4);
    constexpr std::size_t worth_keeping = std::size_t{1920} * 1080;
    if (count > worth_keeping) scratch_ = std::vector<std::uint32_t>();
  }

  SDL_Texture* get() const { return texture_; }

  SDL_Texture* prepared(const Material& material) {
    SDL_SetTextureBlendMode(texture_, sdl_blend(material.blend));
    if (smooth_ != material.smooth) {
      if (smooth_) render::flush(renderer_);  // SDL2 would apply it to what is still queued.
      render::set_smooth(texture_, material.smooth);
      smooth_ = material.smooth;
    }
    return texture_;
  }

 private:
  SDL_Renderer* renderer_;
  RendererLife life_;
  SDL_Texture* texture_;
  std::vector<std::uint32_t>& scratch_;
  std::optional<bool> smooth_;
};

class SdlRenderer final : public Renderer {
 public:
  SdlRenderer(SDL_Renderer* renderer, bool borrowed)
      : sdl_(renderer),
        borrowed_(borrowed),
        software_(render::is_software(renderer)),
        max_side_(render::max_texture_side(renderer)) {}

  RendererFeatures features() const override {
    return {.max_texture_side = max_side_ > 0 ? max_side_ : 16384,
            .layers = true,
            .shared = borrowed_,
            .blitter = software_};
  }

  void provide(backend::Services& services) override { services.provide_for_drawing(*sdl_); }

  std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) override {
    // In software, SDL run-length encodes a static opaque texture anew whenever its tint changes.
    return create(size, options,
                  software_ ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC);
  }

  std::unique_ptr<Texture> create_layer(PixelSize size, TextureOptions options) override {
    return create(size, options, SDL_TEXTUREACCESS_TARGET);
  }

  void begin() override {
    if (borrowed_) games_own_.emplace(sdl_);
  }
  void end() override { games_own_.reset(); }

  void set_target(const Target& target) override {
    if (!seen_) render::flush(sdl_);  // Nobody presents such frames, so they would pile up.
    seen_ = target.seen;
    shared_ = target.shared;
    target_ = target.layer ? static_cast<SdlTexture*>(target.layer)->get() : nullptr;
    area_ = render::to_sdl(target.view.area);
    if (SDL_GetRenderTarget(sdl_) != target_) SDL_SetRenderTarget(sdl_, target_);
    if (shared_ && !target.view.area.empty()) {
      render::use_logical(sdl_, target.view);
    } else {
      render::use_pixels(sdl_, &area_);
    }
    const SDL_Rect speck{0, 0, 1, 1};
    if (!seen_) render::set_clip(sdl_, &speck);
  }

  bool kept_target() const override { return SDL_GetRenderTarget(sdl_) == target_; }

  void clear(Color color) override {
    const DrawColor drawing(sdl_, color);
    SDL_RenderClear(sdl_);
  }

  void draw(const Material& material, std::span<const RenderVertex> vertices,
            std::span<const int> indices) override {
    const InPixels pixels(*this, &area_);
    if (material.texture) {
      geometry_.draw(sdl_, prepared(material, {255, 255, 255, 255}), vertices, indices);
    } else {
      const DrawColor drawing(sdl_, {}, sdl_blend(material.blend));
      // In software, SDL fills two triangles that make a rectangle with the normal blend.
      const std::size_t step =
          software_ && material.blend != BlendMode::normal ? 3 : indices.size();
      for (std::size_t first = 0; first < indices.size(); first += step) {
        geometry_.draw(sdl_, nullptr, vertices, indices.subspan(first, step));
      }
    }
  }

  void copy(const Material& material, const Copy& copy) override {
    const InPixels pixels(*this, &area_);
    const SDL_Rect scissor = render::to_sdl(copy.scissor);
    const bool clips = scissor.w != area_.w || scissor.h != area_.h;
    if (clips) render::set_clip(sdl_, &scissor);
    render::copy(sdl_, prepared(material, copy.tint), copy);
    if (clips) render::set_clip(sdl_, nullptr);
  }

  bool read(PixelRect area, std::span<Color> pixels) override {
    const InPixels whole(*this, nullptr);
    return render::read_pixels(sdl_, render::to_sdl(area), pixels.data());
  }

 private:
  std::unique_ptr<Texture> create(PixelSize size, TextureOptions options,
                                  SDL_TextureAccess access) {
    SDL_Texture* texture =
        SDL_CreateTexture(sdl_, options.alpha ? SDL_PIXELFORMAT_ARGB8888 : render::opaque_format,
                          access, size.w, size.h);
    if (!texture) return nullptr;
    return std::make_unique<SdlTexture>(sdl_, texture, scratch_);
  }

  /// Works in pixels for a while, and then gives the game its own settings back.
  class InPixels {
   public:
    InPixels(const SdlRenderer& owner, const SDL_Rect* area) : sdl_(owner.sdl_) {
      if (!owner.shared_ && area) return;  // That is how `set_target` left it.
      before_.emplace(sdl_);
      render::use_pixels(sdl_, area);
    }
    ~InPixels() {
      if (before_) before_->restore(sdl_);
    }
    InPixels(const InPixels&) = delete;
    InPixels& operator=(const InPixels&) = delete;

   private:
    SDL_Renderer* sdl_;
    std::optional<render::Mapping> before_;
  };

  /// The same for the colour and blending of untextured drawing.
  class DrawColor {
   public:
    explicit DrawColor(SDL_Renderer* sdl) : sdl_(sdl) {
      SDL_GetRenderDrawColor(sdl, &color_.r, &color_.g, &color_.b, &color_.a);
      SDL_GetRenderDrawBlendMode(sdl, &blend_);
    }
    DrawColor(SDL_Renderer* sdl, Color color, SDL_BlendMode blend = SDL_BLENDMODE_NONE)
        : DrawColor(sdl) {
      set(color, blend);
    }
    ~DrawColor() { set(color_, blend_); }
    DrawColor(const DrawColor&) = delete;
    DrawColor& operator=(const DrawColor&) = delete;

   private:
    void set(Color color, SDL_BlendMode blend) {
      SDL_SetRenderDrawColor(sdl_, color.r, color.g, color.b, color.a);
      SDL_SetRenderDrawBlendMode(sdl_, blend);
    }

    SDL_Renderer* sdl_;
    Color color_{};
    SDL_BlendMode blend_{};
  };

  /// The same for all that a frame changes.
  class GamesSettings {
   public:
    explicit GamesSettings(SDL_Renderer* sdl)
        : sdl_(sdl), color_(sdl), target_(SDL_GetRenderTarget(sdl)) {
      if (target_) {
        of_target_.emplace(sdl);
        SDL_SetRenderTarget(sdl, nullptr);
      }
      of_window_.emplace(sdl);
    }
    ~GamesSettings() {
      SDL_SetRenderTarget(sdl_, nullptr);
      if (of_window_) of_window_->restore(sdl_);
      if (!of_target_) return;
      SDL_SetRenderTarget(sdl_, target_);
      of_target_->restore(sdl_);
    }
    GamesSettings(const GamesSettings&) = delete;
    GamesSettings& operator=(const GamesSettings&) = delete;

   private:
    SDL_Renderer* sdl_;
    DrawColor color_;
    SDL_Texture* target_;
    std::optional<render::Mapping> of_target_;
    std::optional<render::Mapping> of_window_;
  };

  static SDL_Texture* prepared(const Material& material, Color tint) {
    SDL_Texture* texture = static_cast<SdlTexture*>(material.texture)->prepared(material);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    return texture;
  }

  SDL_Renderer* sdl_;
  bool borrowed_;
  bool software_;
  int max_side_;
  bool shared_ = false;
  bool seen_ = true;
  SDL_Texture* target_ = nullptr;
  SDL_Rect area_{};
  std::optional<GamesSettings> games_own_;
  render::Geometry geometry_;
  std::vector<std::uint32_t> scratch_;
};

}  // namespace

std::unique_ptr<backend::Renderer> make_sdl_renderer(SDL_Renderer& renderer) {
  return std::make_unique<SdlRenderer>(&renderer, false);
}

std::unique_ptr<backend::Renderer> borrow_sdl_renderer(SDL_Renderer& renderer) {
  return std::make_unique<SdlRenderer>(&renderer, true);
}

}  // namespace entracte::detail
