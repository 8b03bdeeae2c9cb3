#include <algorithm>
#include <cmath>

#include <entracte/ui/look.hpp>

#include "graphics/preferences.hpp"
#include "ui/context.hpp"

namespace entracte::ui {

const Theme& Look::theme() const { return context_->theme(); }

void Look::set_theme(Theme theme) {
  theme.radius = theme.radius > 0 ? std::min(theme.radius, 16.0f) : 0;
  context_->chosen_theme = std::move(theme);
  ++context_->revision;
}

const Accessibility& Look::accessibility() const { return context_->accessibility; }

void Look::set_accessibility(Accessibility accessibility) {
  const float size = accessibility.text_size;
  accessibility.text_size = std::isnan(size) ? 1 : std::clamp(size, 0.75f, 2.0f);
  if (accessibility == context_->accessibility) return;
  context_->accessibility = accessibility;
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
  return {.size = step.size * unit() * (1 + (accessibility().text_size - 1) * step.growth),
          .color = detail::tone_color(colors(), tone),
          .bold = display,
          .line_height = step.line_height,
          .letter_spacing = step.letter_spacing,
          .font = display ? theme().heading_font : theme().font};
}

void Look::draw_background() const {
  if (Canvas* canvas = context_->canvas) {
    canvas->fill_rect({0, 0, size().x, size().y},
                      vertical_gradient(colors().background, colors().background_end));
  }
}

void Look::draw_panel(Rect rect) const {
  if (!context_->canvas) return;
  const detail::Skin skin(*context_->canvas, *this);
  const float radius = std::min(skin.radius * 2, rect.h / 2);
  skin.canvas.draw_shadow(rect.moved({0, 5 * skin.unit}), radius, 12 * skin.unit,
                          colors::black.faded(0.28f));
  skin.canvas.fill_rounded_rect(rect, radius, skin.colors.surface);
  skin.canvas.stroke_rounded_rect(rect, radius,
                                  skin.high_contrast ? skin.colors.text : skin.colors.line,
                                  skin.hairline * (skin.high_contrast ? 2.0f : 1.0f));
}

}  // namespace entracte::ui
