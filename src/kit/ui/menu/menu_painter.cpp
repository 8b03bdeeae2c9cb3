#include "ui/menu/menu_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

// Things that ease cover all but 1/e of the way in this many seconds.
constexpr float ease_time = 0.045f;
constexpr float pulse_time = 0.16f;
constexpr float shake_time = 0.28f;

float ease_to(float value, float goal, float share) {
  value += (goal - value) * share;
  return std::abs(goal - value) < 0.004f ? goal : value;
}

float share_covered(Rect rect, Rect by) {
  const Rect both = rect.intersection(by);
  return rect.empty() ? 0 : both.w * both.h / (rect.w * rect.h);
}

}  // namespace

void MenuPainter::acknowledge() {
  menu_.context.play(&ui::Sounds::confirm);
  if (!menu_.context.accessibility.reduced_motion) pulse_ = 1;
}

void MenuPainter::deny() {
  menu_.context.play(&ui::Sounds::deny);
  if (!menu_.context.accessibility.reduced_motion) shake_ = 1;
}

void MenuPainter::glide_from(Rect from, const Skin& skin) {
  glide_ = {};
  pulse_ = shake_ = 0;
  const Rect to = focus_mark(skin);
  if (skin.still || from.empty()) return;
  glide_ = {from.x - to.x, from.y - to.y, from.w - to.w, from.h - to.h};
}

void MenuPainter::slide_in(int direction) {
  glide_ = {};
  slide_ = menu_.context.accessibility.reduced_motion ? 0.0f : direction > 0 ? 1.0f : -1.0f;
}

void MenuPainter::animate(float seconds) {
  // Under reduced motion, everything is where it belongs at once.
  if (menu_.context.accessibility.reduced_motion) seconds = 1e3f;
  const float share = std::min(1.0f, seconds / (ease_time + seconds / 2));
  menu_.scroll.position = ease_to(menu_.scroll.position, menu_.scroll.goal, share);
  slide_ = ease_to(slide_, 0, share);
  glide_ = {ease_to(glide_.x, 0, share), ease_to(glide_.y, 0, share), ease_to(glide_.w, 0, share),
            ease_to(glide_.h, 0, share)};
  pulse_ = std::max(0.0f, pulse_ - seconds / pulse_time);
  shake_ = std::max(0.0f, shake_ - seconds / shake_time);
  menu_.pointer.slow_fling(share);
  menu_.tab_bar->animate(share);
  for (Widget* widget : menu_.placed) widget->animate(share);
}

Rect MenuPainter::focus_mark(const Skin& skin) const {
  if (!menu_.focus.widget()) return {};
  const Rect place = menu_.focus.widget()->focus_area(skin).moved(
      menu_.screen_rect(*menu_.focus.widget()).position());
  const float shake = shake_ * std::sin(shake_ * 5 * std::numbers::pi_v<float>) * 4 * skin.unit;
  const float squeeze = !skin.still && menu_.pointer.rests_on(menu_.focus.widget()) ? 1 : pulse_;
  return Rect{place.x + glide_.x + shake, place.y + glide_.y, place.w + glide_.w,
              place.h + glide_.h}
      .inset(squeeze * 1.5f * skin.unit);
}

void MenuPainter::draw_backdrop(const Skin& skin) const {
  const Rect screen{0, 0, menu_.frame.screen.x, menu_.frame.screen.y};
  const Color shade = skin.colors.background;
  if (menu_.backdrop && menu_.layout == MenuLayout::page) {
    skin.upright(screen, [&] { skin.look.draw_background(); });
  } else if (menu_.backdrop && menu_.layout == MenuLayout::panel) {
    skin.canvas.fill_rect(screen, shade.faded(skin.high_contrast ? 0.92f : 0.72f));
  } else if (menu_.backdrop && menu_.alignment() == Align::center) {
    skin.canvas.fill_rect(screen, shade.faded(skin.high_contrast ? 0.92f : 0.3f));
  } else if (menu_.backdrop) {
    // Dark behind the words, and easing out over the game's picture.
    constexpr float opacity[] = {0.88f, 0.82f, 0.64f, 0.38f, 0.16f, 0.04f, 0};
    const float words = std::max(menu_.frame.view.right(),
                                 menu_.frame.heading_rect.x + menu_.frame.heading.size().x);
    const float solid = skin.high_contrast ? words + skin.pad : menu_.frame.view.right() * 0.6f;
    const float band = std::max(words - solid + 110 * skin.unit, 0.0f) / 6;
    const auto tint = [&](int i) {
      return shade.faded(opacity[i] / (skin.high_contrast ? 0.88f : 1));
    };
    skin.canvas.fill_rect({0, 0, solid, screen.h}, tint(0));
    for (int i = 0; i < 6; ++i) {
      skin.canvas.fill_rect({solid + band * static_cast<float>(i), 0, band, screen.h},
                            horizontal_gradient(tint(i), tint(i + 1)));
    }
  }
  if (menu_.layout == MenuLayout::panel) skin.look.draw_panel(menu_.frame.card);
}

void MenuPainter::draw_heading(const Skin& skin) const {
  const MenuFrame& frame = menu_.frame;
  frame.subheading.draw(skin, frame.subheading_rect, menu_.alignment(), skin.colors.muted);
  frame.footnote.draw(skin, frame.footnote_rect, Align::right, skin.colors.muted);
  if (!frame.shows_logo)
    return frame.heading.draw(skin, frame.heading_rect, menu_.alignment(), skin.colors.text);

  const Image& logo = skin.pictures.logo;
  Rect box = frame.heading_rect;
  box.w = box.h * logo.size().x / logo.size().y;
  if (menu_.alignment() == Align::center) box.x += (frame.heading_rect.w - box.w) / 2;
  skin.upright(box, [&] { skin.canvas.draw_image(logo, box, {.smooth = skin.pictures.smooth}); });
}

void MenuPainter::draw_marker(const Skin& skin, Rect mark) const {
  const Image& marker = skin.pictures.focus_marker;
  if (!marker || menu_.focus.widget() == menu_.tab_bar.get()) return;
  const float pixel = skin.picture_pixel();
  const bool nods = !skin.still && menu_.context.now / std::chrono::milliseconds(450) % 2 == 1;
  const Vec2 size = marker.size() * pixel;
  const float tip = mark.x + (nods ? 5.0f : 3.0f) * skin.unit;
  skin.canvas.draw_image(marker, {tip - size.x, mark.center().y - size.y / 2, size.x, size.y},
                         {.smooth = skin.pictures.smooth});
}

/// Draws the widgets that scroll, or the others.
void MenuPainter::draw_widgets(const Skin& skin, bool pinned, Vec2 shift) {
  Canvas& canvas = skin.canvas;
  const Rect mark = focus_mark(skin).moved(shift);
  const auto with = [&](const Widget& widget, const auto& paint) {
    const Rect rect = menu_.screen_rect(widget).moved(shift);
    const float seen = pinned ? rect.h
                              : std::min(rect.bottom(), menu_.frame.view.bottom()) -
                                    std::max(rect.y, menu_.frame.view.y);
    if (widget.pinned != pinned || seen <= 0) return;
    const auto saved = canvas.save();
    canvas.translate(rect.position());
    // What the edge of the list cuts fades out, which also shows that there is more.
    float opacity = std::min(1.0f, seen / std::min({rect.h, menu_.frame.view.h / 2, 40 * skin.em}));
    if (menu_.rolls() && !skin.still && !pinned) {
      const float to_edge =
          std::min(rect.bottom() - menu_.frame.view.y, menu_.frame.view.bottom() - rect.y);
      opacity = std::min(1.0f, to_edge / (45 * skin.em));
      opacity *= opacity;
    }
    canvas.fade(widget.enabled ? opacity : opacity * 0.4f);
    paint(rect);
  };
  const auto each = [&](const auto& paint) {
    if (!menu_.tab_bar->tabs.empty())
      with(*menu_.tab_bar, [&](Rect rect) { paint(*menu_.tab_bar, rect); });
    // The game's own drawing may clear the menu.
    for (std::size_t i = 0; i < menu_.placed.size(); ++i) {
      const auto widget = menu_.placed[i]->shared_from_this();
      with(*widget, [&](Rect rect) { paint(*widget, rect); });
    }
  };

  each([&](const Widget& widget, Rect) { widget.draw_ground(skin); });
  // Beneath a dialog there is no mark, so that the screen never shows two.
  const bool marked =
      menu_.focus.widget() && menu_.focus.widget()->pinned == pinned && menu_.state.takes_input();
  if (marked) skin.draw_focus(mark, pulse_ > 0.3f || menu_.pointer.rests_on(menu_.focus.widget()));
  each([&](const Widget& widget, Rect rect) {
    const Rect area = widget.focus_area(skin).moved(rect.position());
    const float covered = marked && widget.kind() ? share_covered(area, mark) : 0;
    widget.draw(skin, std::clamp(covered * 2.5f - 0.75f, 0.0f, 1.0f));
  });
  if (marked) draw_marker(skin, mark);
}

void MenuPainter::draw(float alpha) {
  const Skin skin = menu_.skin();
  Canvas& canvas = skin.canvas;
  const auto batch = canvas.batch();
  draw_backdrop(skin);
  draw_heading(skin);
  if (menu_.state.takes_input()) menu_.prompts.bar().draw(skin);

  const bool scrolls = menu_.scroll.possible();
  if (scrolls && (!menu_.rolls() || skin.still)) {
    const Rect thumb = menu_.scroll.thumb(skin);
    const float radius = std::min(skin.radius, thumb.w / 2);
    canvas.fill_rounded_rect({thumb.x, menu_.frame.view.y, thumb.w, menu_.frame.view.h}, radius,
                             skin.colors.control);
    canvas.fill_rounded_rect(thumb, radius, skin.colors.muted);
  }
  draw_widgets(skin, true, {});

  const auto saved = canvas.save();
  if (scrolls) canvas.clip(menu_.frame.view.inset(-16 * skin.unit, 0));
  canvas.fade(1 - 0.8f * std::abs(slide_));
  draw_widgets(skin, false, {slide_ * 14 * skin.unit, menu_.scroll.roll_step * (1 - alpha)});
}

}  // namespace entracte::detail
