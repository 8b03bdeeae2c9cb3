#include "ui/widgets/tab_bar.hpp"

#include <algorithm>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

TextStyle TabBar::label_style(const Skin& skin) const {
  TextStyle style = skin.style(ui::Size::body);
  style.bold = true;
  return style;
}

void TabBar::translate(const ui::Translator& translator) {
  for (Tab& one : tabs) one.caption.text = translator.translate(one.text);
}

float TabBar::natural_width(const Skin& skin) const {
  float width = 0;
  for (const Tab& one : tabs) {
    width += one.caption.natural_width(skin, label_style(skin)) + 2 * skin.pad;
  }
  return width;
}

float TabBar::arrange(const Skin& skin, float width) {
  // Slightly smaller tabs are better than hidden ones.
  const float squeeze = width / natural_width(skin);
  const bool all_fit = squeeze >= 0.78f;
  const float scale = all_fit ? std::min(1.0f, squeeze * 0.995f) : 1;
  const float arrow = all_fit ? 0 : 14 * skin.em;
  const float room = width - 2 * arrow;
  const float pad = skin.pad * scale;
  const float height = 17.5f * skin.em + 7 * skin.unit;
  TextStyle style = label_style(skin);
  style.size *= scale;
  for (Tab& one : tabs) {
    one.caption.fit(skin, style, room - 2 * pad, 1);
    one.rect = {};
  }

  const auto span = [&](int from, int to) {
    float sum = 0;
    for (int i = from; i <= to; ++i) sum += tabs[i].caption.size().x + 2 * pad;
    return sum;
  };
  const int open = menu.current_tab();
  first_ = all_fit ? 0 : std::min(first_, open);
  while (!all_fit && first_ < open && span(first_, open) > room) ++first_;
  last_ = all_fit ? count() - 1 : open;
  while (last_ + 1 < count() && span(first_, last_ + 1) <= room) ++last_;
  while (first_ > 0 && span(first_ - 1, last_) <= room) --first_;

  float x = arrow;
  if (menu.alignment() == Align::center) x += (room - span(first_, last_)) / 2;
  for (int i = first_; i <= last_; ++i) {
    tabs[i].rect = {x, 0, span(i, i), height};
    x += tabs[i].rect.w;
  }
  if (mark_.empty()) mark_ = open_rect();
  return height + 4 * skin.unit;
}

Rect TabBar::open_rect() const { return tabs.empty() ? Rect{} : tabs[menu.current_tab()].rect; }

Rect TabBar::focus_area(const Skin& /*skin*/) const { return mark_; }

void TabBar::animate(float share) {
  const Rect goal = open_rect();
  mark_ = {mark_.x + (goal.x - mark_.x) * share, goal.y, mark_.w + (goal.w - mark_.w) * share,
           goal.h};
}

void TabBar::draw_ground(const Skin& skin) const {
  skin.canvas.fill_rect({0, rect.h - skin.hairline, rect.w, skin.hairline}, skin.colors.line);
  if (menu.focus.widget() == this && menu.state.takes_input()) return;
  const float thickness = 2.5f * skin.unit;
  skin.canvas.fill_rect({mark_.x, rect.h - thickness, mark_.w, thickness}, skin.colors.accent);
}

void TabBar::draw(const Skin& skin, float lit) const {
  for (int i = first_; i <= last_; ++i) {
    const Rect box = tabs[i].rect;
    const float covered = box.intersection(mark_).w / box.w;
    const Ink ink = skin.ink(ui::Tone::normal, lit * covered);
    tabs[i].caption.draw(skin, box, Align::center, mix(ink.muted, ink.text, covered));
  }
  const float middle = open_rect().center().y;
  const Color color = skin.colors.muted;
  if (first_ > 0) skin.draw_chevron({6 * skin.em, middle}, {-1, 0}, color);
  if (last_ + 1 < count()) skin.draw_chevron({rect.w - 6 * skin.em, middle}, {1, 0}, color);
}

void TabBar::activate() { menu.focus.step(1); }

bool TabBar::adjust(int direction, bool repeat) {
  menu.turn_tab(direction, !repeat);
  return true;
}

void TabBar::click(Vec2 point, bool /*had_focus*/) {
  int hit = point.x < tabs[first_].rect.x ? first_ - 1 : last_ + 1;
  for (int i = first_; i <= last_; ++i) {
    if (point.x >= tabs[i].rect.x && point.x < tabs[i].rect.right()) hit = i;
  }
  menu.turn_tab(hit - menu.current_tab(), false);
}

}  // namespace entracte::detail
