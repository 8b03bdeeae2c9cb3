// Where a menu's parts stand.

#include <algorithm>
#include <cmath>

#include <entracte/input/actions.hpp>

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

Align MenuModel::alignment() const {
  return layout == MenuLayout::panel || rolls() ? Align::center : Align::left;
}

Rect MenuModel::screen_rect(const Widget& widget) const {
  return widget.pinned ? widget.rect : widget.rect.moved({view_.x, view_.y - scroll_});
}

Vec2 MenuModel::to_local(const Widget& widget, Vec2 point) const {
  return point - screen_rect(widget).position();
}

void MenuModel::refresh(bool follow_device) {
  const bool new_look = look_revision_ != context.revision || screen_ != context.canvas->size();
  const bool new_input = follow_device && input_revision_ != context.actions.revision();
  if (new_look) {
    at_rest_ = true;
    if (!to_reveal_) to_reveal_ = focus_;
  }
  if (stale_ || new_look || new_input) {
    look_revision_ = context.revision;
    input_revision_ = context.actions.revision();
    screen_ = context.canvas->size();
    lay_out();
  }
  if (prompts_stale_ || focus_stirred_) arrange_prompts();
}

/// The side and width of the list.
Rect MenuModel::column(const Skin& skin) const {
  const float most = screen_.x - 2 * (screen_margin + 4) * skin.unit;
  if (layout == MenuLayout::page) {
    const float width = std::min(most, 360 * skin.unit + 130 * skin.em);
    return {(screen_.x - width) / 2, 0, width, 0};
  }

  float wanted = tab_bar->natural_width(skin);
  for (const auto& widget : widgets_) {
    if (!widget->visible) continue;
    const auto count = static_cast<float>(widget->columns);
    const float width = widget->natural_width(skin) * count + 6 * skin.unit * (count - 1);
    // Prose wraps at a length that is easy to read.
    const bool prose = !widget->kind() && widget->shares_line();
    wanted = std::max(wanted, prose ? std::min(width, 310 * skin.em) : width);
  }
  if (layout == MenuLayout::title) {
    const float x = std::min(title_indent * skin.unit, screen_.x / 16);
    return {x, 0, std::min(std::max(wanted + 2 * skin.pad, 160 * skin.unit), screen_.x - 2 * x), 0};
  }
  const float words = std::max(heading_caption_.natural_width(skin, skin.style(ui::Size::heading)),
                               subheading_caption_.natural_width(skin, skin.style(ui::Size::body)));
  wanted = std::max({wanted, std::min(words + 2 * skin.pad, 310 * skin.em), 200 * skin.unit});
  const float width = std::min(wanted, most - 2 * (card_padding - 4) * skin.unit);
  return {(screen_.x - width) / 2, 0, width, 0};
}

/// Places the headings and tabs from y = 0, and returns the height that they take.
float MenuModel::arrange_header(const Skin& skin, Rect area) {
  const bool title = layout == MenuLayout::title;
  const float x = area.x + skin.pad;
  const float width = title ? screen_.x - 2 * x : area.w - 2 * skin.pad;
  TextStyle style = skin.style(title ? ui::Size::title : ui::Size::heading);
  // A heading gives up a fifth of its size before it takes a second line.
  const bool one_line = heading_caption_.natural_width(skin, style) * 0.8f <= width &&
                        heading_caption_.text.find('\n') == std::string::npos;
  if (!one_line) style.size *= 0.8f;
  heading_caption_.fit(skin, style, width, one_line ? 1 : 2, 0.6f);
  subheading_caption_.fit(skin, skin.style(ui::Size::body), width, 2, 0.6f);

  heading_rect_ = {x, 0, width, heading_caption_.size().y};
  subheading_rect_ = {x, heading_rect_.bottom() + (title ? 5.0f : 2.0f) * skin.unit, width,
                      subheading_caption_.size().y};
  float y = subheading.empty() ? heading_rect_.bottom() : subheading_rect_.bottom();
  if (!tab_bar->tabs.empty()) {
    if (y > 0) y += 6 * skin.unit;
    tab_bar->rect = {area.x, y, area.w, tab_bar->arrange(skin, area.w)};
    return tab_bar->rect.bottom() + 8 * skin.unit;
  }
  if (y == 0 || placed_.empty()) return y;
  // Words that go on from a panel's heading stay close to it.
  const bool prose = layout == MenuLayout::panel && !placed_.front()->kind();
  return y + (title ? 16.0f : prose ? 8.0f : 12.0f) * skin.unit;
}

float MenuModel::arrange_list(const Skin& skin, float width) {
  const float gap = 6 * skin.unit;
  float y = 0;
  int line = 0;
  for (std::size_t first = 0; first < placed_.size();) {
    const auto cells = std::span(placed_).subspan(first, grid_end(placed_, first) - first);
    const std::size_t across = columns_that_fit(skin, cells, width, gap);
    const float pitch = (width + gap) / static_cast<float>(across);
    float height = 0;
    for (Widget* cell : cells) height = std::max(height, cell->arrange(skin, pitch - gap));
    if (first > 0) y += cells.front()->gap_after(skin, *placed_[first - 1]);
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
void MenuModel::pin_last_buttons(const Skin& skin) {
  const auto takes_focus = [](const Widget* widget) { return widget->kind().has_value(); };
  const auto first = std::find_if(placed_.begin(), placed_.end(), takes_focus);
  if (first == placed_.begin() || first == placed_.end()) return;
  if (!std::all_of(first, placed_.end(), takes_focus) || first[-1]->line == first[0]->line) return;
  const float bottom = placed_.back()->rect.bottom();
  const float height = bottom - first[-1]->rect.bottom();
  if (height > view_.h * 0.55f + skin.unit) return;
  for (auto widget = first; widget != placed_.end(); ++widget) {
    (*widget)->pinned = true;
    (*widget)->rect = (*widget)->rect.moved({view_.x, view_.bottom() - bottom});
  }
  view_.h -= height;
}

void MenuModel::lay_out() {
  const Skin skin = context.skin();
  const bool tabbed = !tab_bar->tabs.empty();
  stale_ = false;
  prompts_stale_ = true;
  tab_ = tabbed ? current_tab() : 0;
  heading_caption_.text = context.translator.translate(heading);
  subheading_caption_.text = context.translator.translate(subheading);
  tab_bar->translate(context.translator);
  placed_.clear();
  focusable_count_ = tabbed ? 1 : 0;
  for (const auto& widget : widgets_) {
    widget->translate(context.translator);
    if (!widget->visible || (widget->tab >= 0 && widget->tab != tab_)) continue;
    placed_.push_back(widget.get());
    if (widget->focusable()) ++focusable_count_;
  }

  const Rect area = column(skin);
  const float header = arrange_header(skin, area);
  const float content = arrange_list(skin, area.w);

  const float margin = screen_margin * skin.unit;
  const float side = layout == MenuLayout::panel ? margin : area.x + skin.pad;
  prompt_area_ = {side, screen_.y - margin / 2, screen_.x - 2 * side, 0};
  if (shows_prompts) {
    prompt_area_.h = PromptBar::height_for(context, prompts(), prompt_area_.w);
    prompt_area_.y -= prompt_area_.h;
  }

  const float padding = layout == MenuLayout::panel ? card_padding * skin.unit : 0;
  const float ceiling = layout == MenuLayout::panel ? margin / 2 : margin;
  const float floor = prompt_area_.y - (shows_prompts ? 6 * skin.unit : 0);
  const float room = std::max(floor - ceiling - 2 * padding - header, 20 * skin.unit);
  // A card keeps its size from tab to tab.
  const bool fills = layout == MenuLayout::page || tabbed || rolls();
  const float shown = fills ? room : std::min(content, room);
  const float whole = header + shown + 2 * padding;
  const float top = std::max(ceiling, std::min((screen_.y - whole) / 2, floor - whole));

  card_ = {area.x - padding, top, area.w + 2 * padding, whole};
  heading_rect_.y += top + padding;
  subheading_rect_.y += top + padding;
  if (tabbed) tab_bar->rect.y += top + padding;
  view_ = {area.x, top + padding + header, area.w, shown};

  scroll_min_ = 0;
  scroll_max_ = content > shown + 0.01f * skin.unit ? content - shown : 0;
  if (rolls() && !skin.still) {
    scroll_min_ = -0.3f * shown;
    scroll_max_ = content;
    if (!rolled_) scroll_ = scroll_goal_ = scroll_min_;
  } else if (scroll_max_ > 0) {
    pin_last_buttons(skin);
  }

  settle_focus();
  scroll_to(scroll_goal_);
  scroll_ = std::clamp(scroll_, scroll_min_, scroll_max_);
  if (std::exchange(at_rest_, false)) {
    scroll_ = scroll_goal_;
    glide_ = {};
    tab_bar->animate(1);
  }
}

std::vector<PromptBar::Prompt> MenuModel::prompts() const {
  std::vector<PromptBar::Prompt> list;
  const bool touch = context.actions.last_device() == Device::touch;
  const char* verb = focus_ ? focus_->verb() : nullptr;
  const Command* confirm = command(menu_action::confirm);
  // A finger presses things themselves, but has no Enter with which to finish typing.
  if (verb && (!touch || focus_->caret())) {
    list.push_back({std::string(menu_action::confirm), verb});
  } else if (confirm && !verb) {
    list.push_back({confirm->action, confirm->label, true});
  }
  if (const Command* back = command(menu_action::back)) {
    list.push_back({back->action, back->label, true});
  }
  for (const Command& one : commands) {
    if (one.action == menu_action::confirm || one.action == menu_action::back) continue;
    list.push_back({one.action, one.label, true});
  }
  const bool typing = focus_ && focus_->caret() && context.actions.last_device() != Device::gamepad;
  if (tab_bar->count() > 1 && !touch && !typing) {
    list.push_back({.action = std::string(menu_action::previous_tab),
                    .label = "Switch tab",
                    .second_action = std::string(menu_action::next_tab)});
  }
  return list;
}

void MenuModel::arrange_prompts() {
  const char* verb = focus_ ? focus_->verb() : nullptr;
  const PromptKey key{verb ? verb : "", focus_ && focus_->caret()};
  const PromptKey old_key = std::exchange(prompt_key_, key);
  focus_stirred_ = false;
  if (std::exchange(prompts_stale_, false) || !notice_.empty()) {
    spare_prompt_bars_.clear();
  } else if (key == old_key) {
    return;
  } else {
    for (auto& [spare_key, bar] : spare_prompt_bars_) {
      if (spare_key != key) continue;
      spare_key = old_key;
      return std::swap(bar, prompt_bar_);
    }
    spare_prompt_bars_.emplace_back(old_key, std::exchange(prompt_bar_, {}));
  }

  std::vector<PromptBar::Prompt> list;
  if (shows_prompts) list = prompts();
  if (shows_prompts && !notice_.empty()) {
    list = {{.label = notice_, .essential = true, .tone = notice_tone_}};
    if (focus_ && focus_->capturing() && context.actions.last_device() != Device::gamepad) {
      list.push_back({std::string(menu_action::back), "Cancel"});
    }
  }
  prompt_bar_.arrange(context, list, prompt_area_, alignment());
}

}  // namespace entracte::detail
