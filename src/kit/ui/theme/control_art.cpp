#include "ui/theme/control_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace entracte::detail {
namespace {

constexpr Vec2 upwards{0, -1};
constexpr Vec2 downwards{0, 1};
constexpr Vec2 leftwards{-1, 0};
constexpr Vec2 rightwards{1, 0};

// A share of the picture's height.
constexpr float art_line = 0.07f;

std::optional<Vec2> direction_of(Binding binding) {
  const std::string name = to_string(binding);
  if (binding.as<MouseButton>() || name.starts_with("page")) return std::nullopt;
  for (const auto& [word, way] : {std::pair("up", upwards),
                                  {"down", downwards},
                                  {"left", leftwards},
                                  {"right", rightwards}}) {
    if (name.ends_with(word)) return way;
  }
  return std::nullopt;
}

}  // namespace

ControlArt::ControlArt(Canvas& canvas, Font font, Binding binding, PadStyle style, std::string name)
    : canvas_(&canvas),
      font_(std::move(font)),
      binding_(binding),
      style_(style),
      name_(std::move(name)),
      direction_(direction_of(binding)) {
  const auto button = binding.as<PadButton>();
  const auto analog = binding.as<Analog>();
  if (binding.device() == Device::mouse) {
    shape_ = Shape::mouse;
    const auto which = binding.as<MouseButton>();
    if (which && *which >= MouseButton::back)
      direction_ = *which == MouseButton::back ? leftwards : rightwards;
    aspect_ = direction_ ? 1.3f : 0.85f;
  } else if (button && *button <= PadButton::north) {
    shape_ = Shape::face;
  } else if (button && direction_) {
    shape_ = Shape::cross;
  } else if (analog && direction_) {
    shape_ = Shape::stick;
    name_ = *analog < Analog::right_stick_left ? "L" : "R";
    aspect_ = 1.55f;
  } else if (!direction_) {
    const bool is_on_top =
        analog || button == PadButton::left_shoulder || button == PadButton::right_shoulder;
    shape_ = is_on_top ? Shape::shoulder : button ? Shape::pill : Shape::key;
    if (button && (name_ == "Plus" || name_ == "Minus")) name_ = name_ == "Plus" ? "+" : "\u2212";
    constexpr float any_height = 100;
    const float words = canvas.measure_text(name_, lettering(any_height, {})).x / any_height;
    aspect_ = std::max(shape_ == Shape::shoulder ? 1.3f : 1,
                       words + (shape_ == Shape::pill ? 0.65f : 0.5f));
  }
}

TextStyle ControlArt::lettering(float height, Color ink) const {
  // A pixel font's is two thirds of the text around it, which is the next size that it has.
  return {.size = height * (font_.dots_per_em() > 0 ? 1.6f / 3 : 0.58f),
          .color = ink,
          .align = Align::center,
          .valign = VAlign::middle,
          .bold = true,
          .font = font_};
}

// With a pixel font, corners are cut and not rounded.
void ControlArt::outline(Rect box, float radius, Color ink) const {
  const float line = std::max(box.h * art_line, 1 / std::max(canvas_->pixel_scale(), 0.25f));
  if (font_.dots_per_em() == 0) return canvas_->stroke_rounded_rect(box, radius, ink, line);
  const float steps = radius > box.h * 0.3f ? 2 : 1;
  const float cut = (2 * steps - 1) * line;
  for (const float y : {box.y, box.bottom() - line})
    canvas_->fill_rect({box.x + cut, y, box.w - 2 * cut, line}, ink);
  for (const float x : {box.x, box.right() - line})
    canvas_->fill_rect({x, box.y + cut, line, box.h - 2 * cut}, ink);
  if (steps == 1) return;
  for (const float x : {box.x + line, box.right() - cut}) {
    for (const float y : {box.y + line, box.bottom() - cut})
      canvas_->fill_rect({x, y, 2 * line, 2 * line}, ink);
  }
}

void ControlArt::arrow(Vec2 center, float reach, Color ink) const {
  const Vec2 along = *direction_ * reach;
  const Vec2 across{along.y, -along.x};
  canvas_->fill_polygon(
      {center + along * 0.8f, center - along * 0.7f + across, center - along * 0.7f - across}, ink);
}

void ControlArt::draw_face(Rect box, Color ink) const {
  // South, east, west and north, as each maker colours them.
  constexpr Color xbox[] = {rgb(0x7BD84A), rgb(0xFF6B5E), rgb(0x5DB2FF), rgb(0xFFD53D)};
  constexpr Color playstation[] = {rgb(0x8DB8FF), rgb(0xFF7A7A), rgb(0xF59BDD), rgb(0x4FE0B8)};
  const PadButton button = *binding_.as<PadButton>();
  const auto index = static_cast<std::size_t>(button);
  const float opacity = static_cast<float>(ink.a) / 255;
  const Color disc = rgb(0x1A1C24).faded(opacity);
  const Vec2 middle = box.center();
  if (font_.dots_per_em() > 0) {
    canvas_->fill_rect(box.inset(box.h * art_line), disc);
  } else {
    canvas_->fill_circle(middle, box.h / 2, disc);
  }
  outline(box, box.h / 2, ink);
  if (style_ != PadStyle::playstation) {
    const Color letter = style_ == PadStyle::nintendo ? colors::white : xbox[index];
    return canvas_->draw_text(name_, middle, lettering(box.h / 0.94f, letter.faded(opacity)));
  }

  const Color mark = playstation[index].faded(opacity);
  const float r = box.h * 0.2f;
  const float line = box.h * 0.09f;
  if (button == PadButton::south) {
    canvas_->draw_line(middle - Vec2{r, r} * 0.9f, middle + Vec2{r, r} * 0.9f, mark, line);
    canvas_->draw_line(middle - Vec2{r, -r} * 0.9f, middle + Vec2{r, -r} * 0.9f, mark, line);
  } else if (button == PadButton::east) {
    canvas_->stroke_circle(middle, r * 1.3f, mark, line);
  } else if (button == PadButton::west) {
    canvas_->stroke_rect(Rect::centered(middle, Vec2{r, r} * 2.3f), mark, line);
  } else {
    const std::array corners{middle + Vec2{0, -1.2f * r}, middle + Vec2{1.1f * r, 0.75f * r},
                             middle + Vec2{-1.1f * r, 0.75f * r}};
    canvas_->stroke_polygon(corners, mark, line);
  }
}

void ControlArt::draw_cross(Rect box, Color ink) const {
  const float arm = box.h * 0.34f;
  for (const Vec2 way : {upwards, downwards, leftwards, rightwards, Vec2{}}) {
    canvas_->fill_rect(Rect::centered(box.center() + way * arm, {arm, arm}),
                       way == direction_ ? ink : ink.faded(0.3f));
  }
}

void ControlArt::draw_mouse(Rect box, Color ink) const {
  const Rect body{box.x, box.y, box.h * 0.74f, box.h};
  const float split = body.y + body.h * 0.5f;
  const auto button = binding_.as<MouseButton>();
  if (button == MouseButton::left || button == MouseButton::right) {
    const auto saved = canvas_->save();
    canvas_->clip(
        {button == MouseButton::left ? body.x : body.center().x, body.y, body.w / 2, body.h / 2});
    if (font_.dots_per_em() > 0) {
      canvas_->fill_rect(body.inset(body.h * art_line), ink);
    } else {
      canvas_->fill_rounded_rect(body, body.w * 0.45f, ink);
    }
  } else if (!button || button == MouseButton::middle) {
    canvas_->fill_rect(
        {body.center().x - body.w * 0.12f, body.y + body.h * 0.14f, body.w * 0.24f, body.h * 0.36f},
        ink);
  }
  outline(body, body.w * 0.45f, ink);
  canvas_->fill_rect({body.x, split, body.w, body.h * art_line}, ink);
  if (direction_) arrow({box.right() - box.h * 0.24f, box.center().y}, box.h * 0.22f, ink);
}

void ControlArt::operator()(Rect box, Color ink) const {
  box = box.inset(box.h * 0.03f);
  const Rect square{box.x, box.y, box.h, box.h};
  switch (shape_) {
    case Shape::face: return draw_face(square, ink);
    case Shape::cross: return draw_cross(square, ink);
    case Shape::mouse: return draw_mouse(box, ink);
    case Shape::stick:
      outline(square, box.h / 2, ink);
      arrow({box.right() - box.h * 0.24f, box.center().y}, box.h * 0.22f, ink);
      return canvas_->draw_text(name_, square.center(), lettering(box.h / 0.94f, ink));
    case Shape::pill: outline(box, box.h / 2, ink); break;
    case Shape::shoulder: outline(box, box.h * 0.32f, ink); break;
    case Shape::key:
      outline(box, box.h * 0.2f, ink);
      // The front of the cap.
      canvas_->fill_rect(
          {box.x + box.h * 0.1f, box.bottom() - box.h * 0.13f, box.w - box.h * 0.2f, box.h * 0.08f},
          ink);
      box.y -= box.h * 0.03f;
      break;
  }
  if (direction_) return arrow(box.center(), box.h * 0.2f, ink);
  canvas_->draw_text(name_, box.center(), lettering(box.h / 0.94f, ink));
}

}  // namespace entracte::detail
