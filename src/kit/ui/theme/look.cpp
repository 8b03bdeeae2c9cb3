#include <algorithm>
#include <cmath>

#include <entracte/ui/look.hpp>

#include "graphics/preferences.hpp"
#include "ui/context.hpp"

namespace entracte::ui {

const Theme& Look::theme() const { return context_->theme(); }

void Look::set_theme(Theme theme) {
  theme.radius = theme.radius > 0 ? std::min(theme.radius, 16.0f) : 0;
  float& scale = theme.pictures.scale;
  scale = scale > 0 ? std::clamp(scale, 0.05f, 16.0f) : 1;
  context_->chosen_theme = std::move(theme);
  context_->control_pictures.forget();
  ++context_->revision;
}

const Accessibility& Look::accessibility() const { return context_->accessibility; }

void Look::set_accessibility(Accessibility accessibility) {
  const float size = accessibility.text_size;
  accessibility.text_size = std::isnan(size) ? 1 : std::clamp(size, 0.75f, 2.0f);
  if (accessibility == context_->accessibility) return;
  const bool narrated = std::exchange(context_->accessibility, accessibility).narration;
  if (narrated != accessibility.narration) context_->announce_narration();
  if (context_->canvas) detail::set_reduced_motion(*context_->canvas, accessibility.reduced_motion);
  ++context_->revision;
  if (context_->on_accessibility_chosen) context_->on_accessibility_chosen();
}

const Palette& Look::colors() const {
  return accessibility().high_contrast ? theme().high_contrast : theme().colors;
}

Vec2 Look::size() const {
  if (area_ && *area_) return (*area_)->size();
  return context_->canvas ? context_->canvas->size() : Vec2{};
}

float Look::unit() const {
  if (!context_->canvas) return 1;
  const Vec2 room = size();
  return std::min(room.y / 360, room.x / 400);
}

TextStyle Look::text_style(Size size, Tone tone) const {
  struct Step {
    float size;
    float growth;  // The share of the player's enlargement that it takes.
    float line_height;
    float letter_spacing;
  };
  static constexpr Step scale[] = {{44, 0.1f, 1.1f, -0.025f},
                                   {26, 0.3f, 1.2f, -0.015f},
                                   {18, 0.7f, 1.25f, 0},
                                   {14, 1, 1.25f, 0},
                                   {11, 1, 1.3f, 0}};
  const Step& step = scale[static_cast<int>(size)];
  const bool display = size == Size::title || size == Size::heading;
  TextStyle style{.size = step.size * unit() * (1 + (accessibility().text_size - 1) * step.growth),
                  .color = detail::tone_color(colors(), tone),
                  .bold = display,
                  .line_height = step.line_height,
                  .letter_spacing = step.letter_spacing,
                  .font = display ? theme().heading_font : theme().font};
  if (const float grain = detail::pixel_step(style.font, unit()); grain > 0) {
    style.size = std::max(2.0f, std::round(style.size / grain)) * grain;
    style.letter_spacing = 0;
  }
  return style;
}

bool Look::mirrored() const { return context_->translator.right_to_left(); }

void Look::draw(const NineSlice& picture, Rect rect) const {
  Canvas* const canvas = context_->canvas;
  if (!canvas || !picture.image) return;
  const Vec2 whole = picture.image.size();
  const float border =
      std::clamp(static_cast<float>(picture.border), 0.0f, std::min(whole.x, whole.y) / 2);
  const float corner =
      std::min(border * detail::Skin(*canvas, *this).picture_pixel(), std::min(rect.w, rect.h) / 2);
  const float from_x[] = {0, border, whole.x - border, whole.x};
  const float from_y[] = {0, border, whole.y - border, whole.y};
  const float to_x[] = {rect.x, rect.x + corner, rect.right() - corner, rect.right()};
  const float to_y[] = {rect.y, rect.y + corner, rect.bottom() - corner, rect.bottom()};
  const auto part = [](const float* xs, const float* ys) {
    return Rect{xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0]};
  };
  for (int i = 0; i < 9; ++i) {
    const Rect source = part(from_x + i % 3, from_y + i / 3);
    if (source.empty()) continue;
    canvas->draw_image(picture.image, part(to_x + i % 3, to_y + i / 3),
                       {.source = source, .smooth = theme().pictures.smooth});
  }
}

void Look::draw_background() const {
  Canvas* const canvas = context_->canvas;
  if (!canvas) return;
  const Rect screen{0, 0, size().x, size().y};
  canvas->fill_rect(screen, vertical_gradient(colors().background, colors().background_end));
  const Pictures& pictures = theme().pictures;
  const Image& image = pictures.background;
  if (!image || accessibility().high_contrast || !canvas->visible()) return;

  const auto saved = canvas->save();
  canvas->clip(screen);
  const ImageStyle style{.smooth = pictures.smooth};
  if (!pictures.tile_background) {
    const float cover = std::max(screen.w / image.size().x, screen.h / image.size().y);
    return canvas->draw_image(image, Rect::centered(screen.center(), image.size() * cover), style);
  }
  // A tile of a few pixels would be drawn without end.
  const float least = 8 * unit() / std::min(image.size().x, image.size().y);
  const Vec2 tile = image.size() * std::max(least, detail::Skin(*canvas, *this).picture_pixel());
  for (int row = 0; static_cast<float>(row) * tile.y < screen.h; ++row) {
    for (int i = 0; static_cast<float>(i) * tile.x < screen.w; ++i) {
      canvas->draw_image(
          image, {static_cast<float>(i) * tile.x, static_cast<float>(row) * tile.y, tile.x, tile.y},
          style);
    }
  }
}

void Look::draw_panel(Rect rect) const {
  if (!context_->canvas) return;
  const detail::Skin skin(*context_->canvas, *this);
  if (skin.uses(skin.pictures.panel)) return draw(skin.pictures.panel, rect);
  const float radius = std::min(skin.radius * 2, rect.h / 2);
  skin.canvas.draw_shadow(rect.moved({0, 5 * skin.unit}), radius, 12 * skin.unit,
                          colors::black.faded(0.28f));
  skin.canvas.fill_rounded_rect(rect, radius, skin.colors.surface);
  skin.canvas.stroke_rounded_rect(rect, radius,
                                  skin.high_contrast ? skin.colors.text : skin.colors.line,
                                  skin.hairline * (skin.high_contrast ? 2.0f : 1.0f));
}

}  // namespace entracte::ui
