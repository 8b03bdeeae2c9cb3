#include "ui/menu/prompt_bar.hpp"

#include <algorithm>

#include <entracte/input/actions.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

float cap_height(const Skin& skin) { return 14 * skin.em + 3 * skin.unit; }
float prompt_line(const Skin& skin) { return cap_height(skin) + 4 * skin.unit; }
float prompt_gap(const Skin& skin) { return 16 * skin.unit; }

}  // namespace

PromptBar::Entry PromptBar::make_entry(const MenuModel& menu, const Prompt& prompt, float width) {
  const Skin skin = menu.skin();
  const UiContext& context = menu.context;
  const bool touch = menu.device() == Device::touch;
  Entry entry{.action = prompt.action, .tone = prompt.tone, .essential = prompt.essential};
  TextStyle style = skin.style(ui::Size::caption);
  TextStyle cap_style = style;
  cap_style.size *= skin.blocky ? 1.5f : 1.25f;

  float used = touch && !prompt.action.empty() ? 2 * skin.pad : 0;
  for (const std::string& action : {prompt.action, prompt.second_action}) {
    if (action.empty() || touch) continue;
    Cap cap{action};
    cap.name.text = context.translator.translate(ui::control(action, menu.place.player()));
    if (cap.name.text.empty()) continue;
    cap.name.fit(skin, cap_style, width / 3, 1);
    cap.width = cap.name.size().x;
    used += cap.width + 4 * skin.unit;
    entry.caps.push_back(std::move(cap));
  }
  if (!entry.caps.empty()) used += 2 * skin.unit;
  style.bold = prompt.action.empty();
  entry.label.text = context.translator.translate(prompt.label);
  entry.label.fit(skin, style, width - used, 1, 0.6f);
  entry.rect = {0, 0, used + entry.label.size().x, prompt_line(skin)};
  return entry;
}

float PromptBar::height_for(const MenuModel& menu, const std::vector<Prompt>& prompts,
                            float width) {
  const Skin skin = menu.skin();
  float lines = 1;
  float x = 0;
  for (const Prompt& prompt : prompts) {
    if (!prompt.essential) continue;
    const float needed = make_entry(menu, prompt, width).rect.w;
    if (x > 0 && x + needed > width) {
      lines += 1;
      x = 0;
    }
    x += needed + prompt_gap(skin);
  }
  return std::min(lines, 3.0f) * prompt_line(skin);
}

void PromptBar::arrange(const MenuModel& menu, const std::vector<Prompt>& prompts, Rect area,
                        Align align) {
  const Skin skin = menu.skin();
  const float gap = prompt_gap(skin);

  bare_ = menu.device() == Device::touch;
  entries_.clear();
  float spare = area.w + gap;
  for (const Prompt& prompt : prompts) {
    entries_.push_back(make_entry(menu, prompt, area.w));
    if (prompt.essential) spare -= entries_.back().rect.w + gap;
  }
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    const bool stays = entry->essential || entry->rect.w + gap <= spare;
    if (stays && !entry->essential) spare -= entry->rect.w + gap;
    entry = stays ? entry + 1 : entries_.erase(entry);
  }

  float y = area.y;
  for (std::size_t first = 0; first < entries_.size(); y += prompt_line(skin)) {
    if (y + prompt_line(skin) / 2 > area.bottom()) return entries_.resize(first);
    std::size_t end = first + 1;
    float width = entries_[first].rect.w;
    while (end < entries_.size() && width + gap + entries_[end].rect.w <= area.w) {
      width += gap + entries_[end++].rect.w;
    }
    float x = align == Align::center ? area.center().x - width / 2 : area.x;
    for (; first < end; ++first) {
      entries_[first].rect = entries_[first].rect.moved({x, y});
      x += entries_[first].rect.w + gap;
    }
  }
}

const std::string* PromptBar::action_at(Vec2 point) const {
  for (const Entry& entry : entries_) {
    if (entry.action.empty() || !entry.rect.inset(-entry.rect.h / 5).contains(point)) continue;
    const bool on_first = entry.caps.size() < 2 || point.x < entry.rect.x + entry.caps[0].width;
    return on_first ? &entry.action : &entry.caps[1].action;
  }
  return nullptr;
}

void PromptBar::draw(const Skin& skin) const {
  for (const Entry& entry : entries_) {
    if (bare_ && !entry.action.empty()) {
      skin.draw_face(entry.rect);
      entry.label.draw(skin, entry.rect, Align::center, skin.colors.text);
      continue;
    }
    const float height = cap_height(skin);
    Rect box{entry.rect.x, entry.rect.center().y - height / 2, 0, height};
    for (const Cap& cap : entry.caps) {
      box.w = cap.width;

      cap.name.draw(skin, box, Align::center, skin.colors.text);
      box.x += cap.width + 4 * skin.unit;
    }
    entry.label.draw(skin, entry.rect, Align::right, skin.ink(entry.tone, 0).text);
  }
}

}  // namespace entracte::detail
