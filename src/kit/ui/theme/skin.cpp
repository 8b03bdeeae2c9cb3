#include "ui/theme/skin.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "graphics/sprite_shapes.hpp"

namespace entracte::detail {

Color tone_color(const ui::Palette& palette, ui::Tone tone) {
  const Color tones[] = {palette.text, palette.muted, palette.accent, palette.danger};
  return tones[static_cast<int>(tone)];
}

namespace {
std::atomic<std::uint64_t> skins_made = 0;
}

Skin::Skin(Canvas& target, const ui::Look& source)
    : canvas(target),
      look(source),
      colors(source.colors()),
      pictures(source.theme().pictures),
      unit(source.unit()),
      em(unit * source.accessibility().text_size),
      pad(12 * unit),
      radius(source.theme().radius * unit),
      hairline(std::max(unit * 0.75f, 1 / std::max(target.pixel_scale(), 0.25f))),
      high_contrast(source.accessibility().high_contrast),
      still(source.accessibility().reduced_motion),
      blocky(source.theme().font.dots_per_em() > 0),
      mirrored(source.mirrored()),
      serial(++skins_made) {}

float Skin::picture_pixel() const {
  const float length = pictures.scale * unit;
  const float pixels = canvas.pixel_scale();
  return pictures.smooth || !(pixels > 0) ? length
                                          : std::max(1.0f, std::round(length * pixels)) / pixels;
}

Ink Skin::ink(ui::Tone tone, float lit) const {
  const Ink unlit{tone_color(colors, tone), colors.muted, colors.accent, colors.line,
                  colors.control};
  if (lit <= 0) return unlit;
  const Color soft = high_contrast ? colors.on_accent : mix(colors.on_accent, colors.accent, 0.16f);
  return {.text = mix(unlit.text, colors.on_accent, lit),
          .muted = mix(unlit.muted, soft, lit),
          .accent = mix(unlit.accent, colors.on_accent, lit),
          .track = mix(unlit.track, mix(colors.accent, colors.on_accent, 0.3f), lit),
          .ground = mix(unlit.ground, colors.accent, lit)};
}

void Skin::draw_focus(Rect rect, bool pressed) const {
  if (pressed && uses(pictures.button_pressed)) return look.draw(pictures.button_pressed, rect);
  if (uses(pictures.button_focused)) return look.draw(pictures.button_focused, rect);
  canvas.fill_rounded_rect(rect, radius, colors.accent);
}

void Skin::draw_face(Rect rect, bool enabled) const {
  if (!enabled && uses(pictures.button_disabled)) return look.draw(pictures.button_disabled, rect);
  if (uses(pictures.button)) return look.draw(pictures.button, rect);
  canvas.fill_rounded_rect(rect, radius, colors.control);
  if (high_contrast) canvas.stroke_rounded_rect(rect, radius, colors.line, hairline);
}

void Skin::draw_chevron(Vec2 center, Vec2 direction, Color ink, float scale) const {
  if (blocky) {
    const float dot = 1.5f * em * scale;
    for (const float step : {-1.0f, 0.0f, 1.0f}) {
      const float across = (3 - 2 * step) * dot;
      const Vec2 size = direction.x != 0 ? Vec2{dot, across} : Vec2{across, dot};
      canvas.fill_rect(Rect::centered(center + direction * (step * dot), size), ink);
    }
    return;
  }
  const Vec2 along = direction * (1.9f * em * scale);
  const Vec2 across = Vec2{direction.y, -direction.x} * (3.8f * em * scale);
  draw_mark(canvas, {center - along + across, center + along, center - along - across}, ink,
            1.6f * em * scale);
}

void Skin::draw_padlock(Vec2 center, Color ink) const {
  const Rect shackle = Rect::centered({center.x, center.y - 1.5f * em}, {6 * em, 8 * em});
  canvas.stroke_rounded_rect(shackle, blocky ? 0 : 3 * em, ink, 1.3f * em);
  canvas.fill_rounded_rect(Rect::centered({center.x, center.y + 2 * em}, {9 * em, 6.5f * em}),
                           blocky ? 0 : 1.3f * em, ink);
}

Caption::Measures& Caption::measures(const Skin& skin, const TextStyle& style) const {
  const std::tuple of{skin.serial, std::hash<std::string>()(text), style.size};
  if (measures_.of != of) {
    measures_ = {of, text.empty() ? Vec2{} : skin.canvas.measure_text(text, style), std::nullopt};
  }
  return measures_;
}

float Caption::natural_width(const Skin& skin, const TextStyle& style) const {
  return measures(skin, style).free.x;
}

float Caption::least_width(const Skin& skin, const TextStyle& style) const {
  std::optional<float>& known = measures(skin, style).least_width;
  if (known) return *known;
  float widest = 0;
  const std::string_view all = text;
  for (std::size_t start = 0; start < all.size();) {
    const std::size_t end = std::min(all.find_first_of(" \n-", start), all.size() - 1) + 1;
    const std::string_view word = all.substr(start, end - start);
    // Chinese and Japanese, whose characters start with these bytes, break almost anywhere.
    const bool breaks = word.find_first_of("\xE3\xE4\xE5\xE6\xE7\xE8\xE9") != word.npos;
    const float width = skin.canvas.measure_text(word, style).x;
    widest = std::max(widest, breaks ? std::min(width, 6 * style.size) : width);
    start = end;
  }
  return known.emplace(widest);
}

void Caption::fit(const Skin& skin, TextStyle style, float width, int max_lines, float least) {
  const float grain = pixel_step(style.font, skin.unit);
  const auto on_grid = [grain](float size) {
    return grain > 0 ? std::max(2.0f, std::floor(size / grain + 0.01f)) * grain : size;
  };
  style.size = on_grid(style.size);
  style.valign = VAlign::middle;
  style_ = style;
  size_ = measures(skin, style).free;
  const auto too_tall = [&] {
    const float line = style_.size * style_.line_height;
    return max_lines > 0 && size_.y > line * (static_cast<float>(max_lines) + 0.5f);
  };
  // Widths come from sums of floats, so one that was made to fit may fall short by a hair.
  width = std::max(width, skin.unit) + 0.01f * skin.unit;
  if (size_.x <= width && !too_tall()) return;

  const float needed = max_lines == 1 ? size_.x : least_width(skin, style);
  float scale = needed > width ? std::max(least, 0.98f * width / needed) : 1;
  style_.max_width = width;
  for (;; scale = std::max(least, scale * 0.9f)) {
    style_.size = on_grid(style.size * scale);
    size_ = skin.canvas.measure_text(text, style_);
    if (!too_tall() || scale <= least) break;
  }
  style_.max_lines = max_lines;
  size_ = skin.canvas.measure_text(text, style_);
}

void Caption::draw(const Skin& skin, Rect box, Align align, Color color) const {
  if (text.empty()) return;
  TextStyle style = style_;
  style.color = color;
  style.align = align == Align::start ? Align::left : align == Align::end ? Align::right : align;
  const float x = style.align == Align::left    ? box.x
                  : style.align == Align::right ? box.right()
                                                : box.center().x;
  if (skin.mirrored && style.align != Align::center) {
    style.align = style.align == Align::left ? Align::right : Align::left;
  }
  skin.upright({x, 0, 0, 0}, [&] { skin.canvas.draw_text(text, {x, box.center().y}, style); });
}

}  // namespace entracte::detail
