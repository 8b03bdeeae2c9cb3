#include "ui/menu/menu_frame.hpp"

#include <algorithm>
#include <cmath>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

// In units.
constexpr float screen_margin = 16;
constexpr float card_padding = 18;
constexpr float title_indent = 36;

// The widgets from `first` on that share its grid.
std::size_t grid_end(std::span<Widget* const> widgets, std::size_t first) {
  std::size_t end = first + 1;
  while (end < widgets.size() && widgets[first]->columns > 1 && widgets[end]->columns > 1 &&
         widgets[end]->grid == widgets[first]->grid) {
    ++end;
  }
  return end;
}

std::size_t columns_that_fit(const Skin& skin, std::span<Widget* const> cells, float width,
                             float gap) {
  if (cells.front()->columns == 1) return 1;
  float needed = 0;
  for (const Widget* cell : cells) {
    needed = std::max({needed, cell->least_width(skin), cell->natural_width(skin) * 0.6f});
  }
  const auto fit = static_cast<int>((width + gap + 0.01f * skin.unit) / (needed + gap));
  return static_cast<std::size_t>(std::clamp(fit, 1, cells.front()->columns));
}

}  // namespace

/// The side and width of the list.
Rect MenuFrame::column(const Skin& skin) const {
  const float most = screen.x - 2 * (screen_margin + 4) * skin.unit;
  if (menu_.layout == MenuLayout::page) {
    const float width = std::min(most, 360 * skin.unit + 130 * skin.em);
    return {(screen.x - width) / 2, 0, width, 0};
  }

  float wanted = menu_.tab_bar->natural_width(skin);
  for (const auto& widget : menu_.widgets()) {
    if (!widget->visible) continue;
    const auto count = static_cast<float>(widget->columns);
    const float width = widget->natural_width(skin) * count + 6 * skin.unit * (count - 1);
    // Prose wraps at a length that is easy to read.
    const bool prose = !widget->kind() && widget->shares_line();
    wanted = std::max(wanted, prose ? std::min(width, 310 * skin.em) : width);
  }
  if (menu_.layout == MenuLayout::title) {
    const float x = std::min(title_indent * skin.unit, screen.x / 16);
    const float width =
        std::min(std::max(wanted + 2 * skin.pad, 160 * skin.unit), screen.x - 2 * x);
    return {menu_.alignment() == Align::center ? (screen.x - width) / 2 : x, 0, width, 0};
  }
  const float words = std::max(heading.natural_width(skin, skin.style(ui::Size::heading)),
                               subheading.natural_width(skin, skin.style(ui::Size::body)));
  wanted = std::max({wanted, std::min(words + 2 * skin.pad, 310 * skin.em), 200 * skin.unit});
  const float width = std::min(wanted, most - 2 * (card_padding - 4) * skin.unit);
  return {(screen.x - width) / 2, 0, width, 0};
}

/// Places the headings and tabs from y = 0, and returns the height that they take.
float MenuFrame::arrange_header(const Skin& skin, Rect area) {
  const bool title = menu_.layout == MenuLayout::title;
  const float x =
      title && menu_.alignment() == Align::center ? screen_margin * skin.unit : area.x + skin.pad;
  const float width = title ? screen.x - 2 * x : area.w - 2 * skin.pad;
  TextStyle style = skin.style(title ? ui::Size::title : ui::Size::heading);
  // A heading gives up a fifth of its size before it takes a second line.
  const bool one_line = heading.natural_width(skin, style) * 0.8f <= width &&
                        heading.text.find('\n') == std::string::npos;
  if (!one_line) style.size *= 0.8f;
  heading.fit(skin, style, width, one_line ? 1 : 2, 0.6f);
  subheading.fit(skin, skin.style(ui::Size::body), width, 2, 0.6f);

  heading_rect = {x, 0, width, heading.size().y};
  shows_logo = title && skin.pictures.logo;
  if (shows_logo) {
    const Vec2 whole = skin.pictures.logo.size() * (skin.pictures.scale * skin.unit);
    heading_rect.h = whole.y * std::min({1.0f, width / whole.x, screen.y * 0.3f / whole.y});
  }
  subheading_rect = {x, heading_rect.bottom() + (title ? 5.0f : 2.0f) * skin.unit, width,
                     subheading.size().y};
  float y = menu_.subheading.empty() ? heading_rect.bottom() : subheading_rect.bottom();
  if (!menu_.tab_bar->tabs.empty()) {
    if (y > 0) y += 6 * skin.unit;
    menu_.tab_bar->rect = {area.x, y, area.w, menu_.tab_bar->arrange(skin, area.w)};
    return menu_.tab_bar->rect.bottom() + 8 * skin.unit;
  }
  if (y == 0 || menu_.placed.empty()) return y;
  // Words that go on from a panel's heading stay close to it.
  const bool prose = menu_.layout == MenuLayout::panel && !menu_.placed.front()->kind();
  return y + (title ? 16.0f : prose ? 8.0f : 12.0f) * skin.unit;
}

float MenuFrame::arrange_list(const Skin& skin, float width) {
  const float gap = 6 * skin.unit;
  float y = 0;
  int line = 0;
  for (std::size_t first = 0; first < menu_.placed.size();) {
    const auto cells =
        std::span(menu_.placed).subspan(first, grid_end(menu_.placed, first) - first);
    const std::size_t across = columns_that_fit(skin, cells, width, gap);
    const float pitch = (width + gap) / static_cast<float>(across);
    float height = 0;
    for (Widget* cell : cells) height = std::max(height, cell->arrange(skin, pitch - gap));
    if (first > 0) y += cells.front()->gap_after(skin, *menu_.placed[first - 1]);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i > 0 && i % across == 0) {
        y += height + gap;
        ++line;
      }
      cells[i]->rect = {pitch * static_cast<float>(i % across), y, pitch - gap, height};
      cells[i]->line = line;
      cells[i]->pinned = false;
    }
    y += height;
    ++line;
    first += cells.size();
  }
  return y;
}

/// Keeps the buttons beneath a long text in sight, and lets only the text scroll.
void MenuFrame::pin_last_buttons(const Skin& skin) {
  const auto takes_focus = [](const Widget* widget) { return widget->kind().has_value(); };
  const auto first = std::find_if(menu_.placed.begin(), menu_.placed.end(), takes_focus);
  if (first == menu_.placed.begin() || first == menu_.placed.end()) return;
  if (!std::all_of(first, menu_.placed.end(), takes_focus) || first[-1]->line == first[0]->line)
    return;
  const float bottom = menu_.placed.back()->rect.bottom();
  const float height = bottom - first[-1]->rect.bottom();
  if (height > view.h * 0.55f + skin.unit) return;
  for (auto widget = first; widget != menu_.placed.end(); ++widget) {
    (*widget)->pinned = true;
    (*widget)->rect = (*widget)->rect.moved({view.x, view.bottom() - bottom});
  }
  view.h -= height;
}

void MenuFrame::arrange(const Skin& skin) {
  const bool tabbed = !menu_.tab_bar->tabs.empty();
  screen = skin.look.size();
  heading.text = menu_.context.translator.translate(menu_.heading);
  subheading.text = menu_.context.translator.translate(menu_.subheading);
  const Rect area = column(skin);
  const float header = arrange_header(skin, area);
  const float content = arrange_list(skin, area.w);

  const float margin = screen_margin * skin.unit;
  const bool is_narrow = menu_.layout != MenuLayout::page && menu_.alignment() == Align::center;
  const float side = is_narrow ? margin : area.x + skin.pad;
  const float prompts_top = menu_.prompts.place(side, screen.y - margin / 2);

  footnote.text = menu_.context.translator.translate(menu_.footnote);
  footnote.fit(skin, skin.style(ui::Size::caption), screen.x / 4, 1);
  footnote_rect = {0, screen.y - margin * 0.7f - footnote.size().y, screen.x - margin,
                   footnote.size().y};
  const float padding = menu_.layout == MenuLayout::panel ? card_padding * skin.unit : 0;
  const float ceiling = menu_.layout == MenuLayout::panel ? margin / 2 : margin;
  const float floor = prompts_top - (menu_.shows_prompts ? 6 * skin.unit : 0);
  const float room = std::max(floor - ceiling - 2 * padding - header, 20 * skin.unit);
  // A card keeps its size from tab to tab.
  const bool fills = menu_.layout == MenuLayout::page || tabbed || menu_.rolls();
  const float shown = fills ? room : std::min(content, room);
  const float whole = header + shown + 2 * padding;
  const float top = std::max(ceiling, std::min((screen.y - whole) / 2, floor - whole));

  card = {area.x - padding, top, area.w + 2 * padding, whole};
  heading_rect.y += top + padding;
  subheading_rect.y += top + padding;
  if (tabbed) menu_.tab_bar->rect.y += top + padding;
  view = {area.x, top + padding + header, area.w, shown};

  menu_.scroll.set_range(content, shown, skin);
  if (menu_.scroll.most > 0 && (!menu_.rolls() || skin.still)) pin_last_buttons(skin);
}

}  // namespace entracte::detail
