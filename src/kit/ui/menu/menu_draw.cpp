// How a menu looks and moves.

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

void MenuModel::acknowledge() {
  context.play(&ui::Sounds::confirm);
  if (!context.accessibility.reduced_motion) pulse_ = 1;
}

void MenuModel::deny() {
  context.play(&ui::Sounds::deny);
  if (!context.accessibility.reduced_motion) shake_ = 1;
}

void MenuModel::notify(ui::Text text, ui::Tone tone, Duration length) {
  notice_ = std::move(text);
  notice_tone_ = tone;
  notice_until_ = context.now + length;
  prompts_stale_ = true;
}

void MenuModel::animate(float seconds) {
  // Under reduced motion, everything is where it belongs at once.
  if (context.accessibility.reduced_motion) seconds = 1e3f;
  const float share = std::min(1.0f, seconds / (ease_time + seconds / 2));
  scroll_ = ease_to(scroll_, scroll_goal_, share);
  slide_ = ease_to(slide_, 0, share);
  glide_ = {ease_to(glide_.x, 0, share), ease_to(glide_.y, 0, share), ease_to(glide_.w, 0, share),
            ease_to(glide_.h, 0, share)};
  pulse_ = std::max(0.0f, pulse_ - seconds / pulse_time);
  shake_ = std::max(0.0f, shake_ - seconds / shake_time);
  if (press_) press_->fling *= 1 - share;
  tab_bar->animate(share);
  for (Widget* widget : placed_) widget->animate(share);
}

Rect MenuModel::focus_mark(const Skin& skin) const {
  if (!focus_) return {};
  const Rect place = focus_->focus_area(skin).moved(screen_rect(*focus_).position());
  const float shake = shake_ * std::sin(shake_ * 5 * std::numbers::pi_v<float>) * 4 * skin.unit;
  const float squeeze = std::max(pulse_, press_ && press_->widget.lock().get() == focus_ &&
                                                 press_->drag == Press::Drag::none && !skin.still
                                             ? 1.0f
                                             : 0.0f);
  return Rect{place.x + glide_.x + shake, place.y + glide_.y, place.w + glide_.w,
              place.h + glide_.h}
      .inset(squeeze * 1.5f * skin.unit);
}

Rect MenuModel::scroll_thumb(const Skin& skin) const {
  const float height = std::max(view_.h * view_.h / (view_.h + scroll_max_), 14 * skin.unit);
  return {view_.right() + 6 * skin.unit, view_.y + (view_.h - height) * scroll_ / scroll_max_,
          3 * skin.unit, height};
}

void MenuModel::draw_backdrop(const Skin& skin) const {
  const Rect screen = skin.canvas.bounds();
  const Color shade = skin.colors.background;
  if (backdrop && layout == MenuLayout::page) {
    skin.look.draw_background();
  } else if (backdrop && layout == MenuLayout::panel) {
    skin.canvas.fill_rect(screen, shade.faded(skin.high_contrast ? 0.92f : 0.72f));
  } else if (backdrop) {
    // Dark behind the words, and easing out over the game's picture.
    constexpr float opacity[] = {0.88f, 0.82f, 0.64f, 0.38f, 0.16f, 0.04f, 0};
    const float words = std::max(view_.right(), heading_rect_.x + heading_caption_.size().x);
    const float solid = skin.high_contrast ? words + skin.pad : view_.right() * 0.6f;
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
  if (layout == MenuLayout::panel) skin.look.draw_panel(card_);
}

/// Draws the widgets that scroll, or the others.
void MenuModel::draw_widgets(const Skin& skin, bool pinned, Vec2 shift) {
  Canvas& canvas = skin.canvas;
  const Rect mark = focus_mark(skin).moved(shift);
  const auto with = [&](const Widget& widget, const auto& draw) {
    const Rect rect = screen_rect(widget).moved(shift);
    const float seen =
        pinned ? rect.h : std::min(rect.bottom(), view_.bottom()) - std::max(rect.y, view_.y);
    if (widget.pinned != pinned || seen <= 0) return;
    const auto saved = canvas.save();
    canvas.translate(rect.position());
    // What the edge of the list cuts fades out, which also shows that there is more.
    float opacity = std::min(1.0f, seen / std::min({rect.h, view_.h / 2, 40 * skin.em}));
    if (rolls() && !skin.still && !pinned) {
      const float to_edge = std::min(rect.bottom() - view_.y, view_.bottom() - rect.y);
      opacity = std::min(1.0f, to_edge / (45 * skin.em));
      opacity *= opacity;
    }
    canvas.fade(widget.enabled ? opacity : opacity * 0.4f);
    draw(rect);
  };
  const auto each = [&](const auto& draw) {
    if (!tab_bar->tabs.empty()) with(*tab_bar, [&](Rect rect) { draw(*tab_bar, rect); });
    // The game's own drawing may clear the menu.
    for (std::size_t i = 0; i < placed_.size(); ++i) {
      const auto widget = placed_[i]->shared_from_this();
      with(*widget, [&](Rect rect) { draw(*widget, rect); });
    }
  };

  each([&](const Widget& widget, Rect) { widget.draw_ground(skin); });
  // Beneath a dialog there is no mark, so that the screen never shows two.
  const bool marked = focus_ && focus_->pinned == pinned && state.takes_input();
  if (marked) canvas.fill_rounded_rect(mark, skin.radius, skin.colors.accent);
  each([&](const Widget& widget, Rect rect) {
    const Rect area = widget.focus_area(skin).moved(rect.position());
    const float covered = marked && widget.kind() ? share_covered(area, mark) : 0;
    widget.draw(skin, std::clamp(covered * 2.5f - 0.75f, 0.0f, 1.0f));
  });
}

void MenuModel::after_draw(const Frame& frame) {
  refresh();
  const Skin skin = context.skin();
  Canvas& canvas = skin.canvas;
  const auto batch = canvas.batch();
  draw_backdrop(skin);
  heading_caption_.draw(skin, heading_rect_, alignment(), skin.colors.text);
  subheading_caption_.draw(skin, subheading_rect_, alignment(), skin.colors.muted);
  if (state.takes_input()) prompt_bar_.draw(skin);

  const bool scrolls = scroll_max_ > scroll_min_;
  if (scrolls && (!rolls() || skin.still)) {
    const Rect thumb = scroll_thumb(skin);
    const float radius = std::min(skin.radius, thumb.w / 2);
    canvas.fill_rounded_rect({thumb.x, view_.y, thumb.w, view_.h}, radius, skin.colors.control);
    canvas.fill_rounded_rect(thumb, radius, skin.colors.muted);
  }
  draw_widgets(skin, true, {});

  const auto saved = canvas.save();
  if (scrolls) canvas.clip(view_.inset(-16 * skin.unit, 0));
  canvas.fade(1 - 0.8f * std::abs(slide_));
  draw_widgets(skin, false, {slide_ * 14 * skin.unit, roll_step_ * (1 - frame.alpha)});
}

}  // namespace entracte::detail
