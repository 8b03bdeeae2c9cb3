#include "sdl/renderer.hpp"

#include <array>
#include <optional>

#include "sdl/render_compat.hpp"

namespace entracte::detail {
namespace {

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

class SdlTexture final : public Texture {
 public:
  SdlTexture(SDL_Renderer* renderer, SDL_Texture* texture, std::vector<std::uint32_t>& scratch)
      : renderer_(renderer), texture_(texture), scratch_(scratch) {}
  ~SdlTexture() override { SDL_DestroyTexture(texture_); }
  SdlTexture(const SdlTexture&) = delete;
  SdlTexture& operator=(const SdlTexture&) = delete;

  // Textures are ARGB: every renderer has that, and the software one is quickest with it.
  void update(PixelRect area, const void* pixels) override {
    const std::size_t count = static_cast<std::size_t>(area.w) * area.h;
    if (scratch_.size() < count) scratch_.resize(count);
    SDL_ConvertPixels(area.w, area.h, SDL_PIXELFORMAT_RGBA32, pixels, area.w * 4,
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
  SDL_Texture* texture_;
  std::vector<std::uint32_t>& scratch_;
  std::optional<bool> smooth_;
};

class SdlRenderer final : public Renderer {
 public:
  explicit SdlRenderer(SDL_Renderer* renderer)
      : sdl_(renderer),
        software_(render::is_software(renderer)),
        max_side_(render::max_texture_side(renderer)) {}

  PixelSize output_size() const override { return render::output_size(sdl_); }
  int max_texture_side() const override { return max_side_ > 0 ? max_side_ : 16384; }
  bool is_software() const override { return software_; }

  std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) override {
    SDL_Texture* texture =
        SDL_CreateTexture(sdl_, options.alpha ? SDL_PIXELFORMAT_ARGB8888 : render::opaque_format,
                          // In software, SDL run-length encodes a static opaque texture anew
                          // whenever its tint changes.
                          options.target ? SDL_TEXTUREACCESS_TARGET
                          : software_    ? SDL_TEXTUREACCESS_STREAMING
                                         : SDL_TEXTUREACCESS_STATIC,
                          size.w, size.h);
    if (!texture) return nullptr;
    return std::make_unique<SdlTexture>(sdl_, texture, scratch_);
  }

  void aim(Texture* target, const Viewport& view) override {
    if (muted_) render::flush(sdl_);  // Nobody presents such frames, so they would pile up.
    muted_ = false;
    target_ = target ? static_cast<SdlTexture*>(target)->get() : nullptr;
    view_ = view;
    area_ = render::to_sdl(view.area);
    if (SDL_GetRenderTarget(sdl_) != target_) SDL_SetRenderTarget(sdl_, target_);
    if (shared_ && !view.area.empty()) {
      render::use_logical(sdl_, view);
    } else {
      render::use_pixels(sdl_, &area_);
    }
  }

  bool still_aimed() const override { return SDL_GetRenderTarget(sdl_) == target_; }
  void share() override { shared_ = true; }

  void mute() override {
    const SDL_Rect speck{0, 0, 1, 1};
    render::set_clip(sdl_, &speck);
    muted_ = true;
  }

  void clear(Rgba color) override {
    const DrawColor drawing(sdl_, color);
    SDL_RenderClear(sdl_);
  }

  void clear_borders() override {
    const PixelSize output = output_size();
    const PixelRect& a = view_.area;
    if (a.size() == output) return;
    const InPixels pixels(*this, nullptr);
    const DrawColor drawing(sdl_, {0, 0, 0, 255});
    const std::array<PixelRect, 4> borders{{{0, 0, output.w, a.y},
                                            {0, a.y + a.h, output.w, output.h - a.y - a.h},
                                            {0, a.y, a.x, a.h},
                                            {a.x + a.w, a.y, output.w - a.x - a.w, a.h}}};
    for (const PixelRect& border : borders) {
      if (!border.empty()) render::fill(sdl_, border);
    }
  }

  void draw(const Material& material, std::span<const RenderVertex> vertices,
            std::span<const int> indices) override {
    const InPixels pixels(*this, &area_);
    if (material.texture) {
      geometry_.draw(sdl_, prepared(material, {255, 255, 255, 255}), vertices, indices);
    } else {
      const DrawColor drawing(sdl_, {}, sdl_blend(material.blend));
      geometry_.draw(sdl_, nullptr, vertices, indices);
    }
  }

  void copy(const Material& material, const Copy& copy) override {
    const InPixels pixels(*this, &area_);
    const SDL_Rect scissor = render::to_sdl(copy.scissor);
    const bool clips = copy.scissor.size() != view_.area.size();
    if (clips) render::set_clip(sdl_, &scissor);
    render::copy(sdl_, prepared(material, copy.tint), copy);
    if (clips) render::set_clip(sdl_, nullptr);
  }

  void read(PixelRect area, void* pixels, bool alpha) override {
    const InPixels whole(*this, nullptr);
    render::read_pixels(sdl_, render::to_sdl(area), pixels);
    if (alpha) return;
    auto* pixel = static_cast<Rgba*>(pixels);
    for (const Rgba* end = pixel + static_cast<std::size_t>(area.w) * area.h; pixel != end;
         ++pixel) {
      pixel->a = 255;
    }
  }

 private:
  /// Works in pixels for a while, and then gives the game its own settings back.
  class InPixels {
   public:
    InPixels(const SdlRenderer& owner, const SDL_Rect* area) : sdl_(owner.sdl_) {
      if (!owner.shared_ && area) return;  // That is how `aim` left it.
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
    DrawColor(SDL_Renderer* sdl, Rgba color, SDL_BlendMode blend = SDL_BLENDMODE_NONE) : sdl_(sdl) {
      SDL_GetRenderDrawColor(sdl, &color_.r, &color_.g, &color_.b, &color_.a);
      SDL_GetRenderDrawBlendMode(sdl, &blend_);
      set(color, blend);
    }
    ~DrawColor() { set(color_, blend_); }
    DrawColor(const DrawColor&) = delete;
    DrawColor& operator=(const DrawColor&) = delete;

   private:
    void set(Rgba color, SDL_BlendMode blend) {
      SDL_SetRenderDrawColor(sdl_, color.r, color.g, color.b, color.a);
      SDL_SetRenderDrawBlendMode(sdl_, blend);
    }

    SDL_Renderer* sdl_;
    Rgba color_{};
    SDL_BlendMode blend_{};
  };

  static SDL_Texture* prepared(const Material& material, Rgba tint) {
    SDL_Texture* texture = static_cast<SdlTexture*>(material.texture)->prepared(material);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    return texture;
  }

  SDL_Renderer* sdl_;
  bool software_;
  int max_side_;
  bool shared_ = false;
  bool muted_ = false;
  SDL_Texture* target_ = nullptr;
  Viewport view_;
  SDL_Rect area_{};
  render::Geometry geometry_;
  std::vector<std::uint32_t> scratch_;
};

}  // namespace

std::unique_ptr<Renderer> make_sdl_renderer(SDL_Renderer& renderer) {
  return std::make_unique<SdlRenderer>(&renderer);
}

}  // namespace entracte::detail
