#include "ui/widgets/widget.hpp"

#include <algorithm>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

std::string spoken_list(std::initializer_list<std::string_view> parts) {
  std::string line;
  for (const std::string_view part : parts) {
    if (!part.empty()) line.append(line.empty() ? "" : ", ").append(part);
  }
  return line;
}

void Widget::translate(const ui::Translator& translator) {
  label.text = translator.translate(text);
  note.text = translator.translate(note_text);
}

TextStyle Widget::label_style(const Skin& skin) const {
  return skin.style(size.value_or(ui::Size::body));
}

float Widget::natural_width(const Skin& skin) const {
  return 2 * skin.pad + std::max(label.natural_width(skin, label_style(skin)),
                                 note.natural_width(skin, skin.style(ui::Size::caption)));
}

float Widget::least_width(const Skin& skin) const {
  return 2 * skin.pad + std::max(label.least_width(skin, label_style(skin)),
                                 note.least_width(skin, skin.style(ui::Size::caption)));
}

float Widget::gap_after(const Skin& skin, const Widget& previous) const {
  if (!previous.leads && kind().has_value() != previous.kind().has_value()) {
    return (menu.layout == MenuLayout::panel ? 16.0f : 10.0f) * skin.unit;
  }
  if (menu.layout != MenuLayout::title) return 4 * skin.unit;
  return (skin.pictures.button.image ? 2.0f : 1.0f) * skin.unit;
}

float Widget::fit_words(const Skin& skin, float width, int max_lines) {
  label.fit(skin, label_style(skin), width, max_lines);
  note.fit(skin, skin.style(ui::Size::caption), width, max_lines);
  return label.size().y + note.size().y;
}

void Widget::draw_words(const Skin& skin, Rect box, Align how, const Ink& ink) const {
  const float top = box.center().y - (label.size().y + note.size().y) / 2;
  label.draw(skin, {box.x, top, box.w, label.size().y}, how, ink.text);
  note.draw(skin, {box.x, top + label.size().y, box.w, note.size().y}, how, ink.muted);
}

float Widget::line_height(const Skin& skin, float content) {
  return std::max(content, 17.5f * skin.em) + 10.5f * skin.unit;
}

void Widget::changed() {
  menu.context.play(&ui::Sounds::adjust);
  if (removed) return;
  if (const auto callback = on_change) callback();
  if (!removed) poll();
}

float ControlRow::natural_width(const Skin& skin) const {
  return Widget::natural_width(skin) + skin.pad + control_size(skin).x;
}

float ControlRow::least_width(const Skin& skin) const {
  return Widget::least_width(skin) + skin.pad + control_size(skin).x;
}

float ControlRow::arrange(const Skin& skin, float width) {
  const float inner = width - 2 * skin.pad;
  Vec2 wanted = control_size(skin);
  // Controls of different kinds line up, as long as their labels can spare the room.
  if (stretches()) {
    const float spare = inner - skin.pad - (Widget::natural_width(skin) - 2 * skin.pad);
    wanted.x = std::min(inner, std::max(wanted.x, std::min(inner * 0.48f, spare)));
  }
  const float room = inner - skin.pad - wanted.x;
  const float words = Widget::natural_width(skin) - 2 * skin.pad;
  const bool beside =
      !stretches() || (room >= Widget::least_width(skin) - 2 * skin.pad && room * 1.7f >= words);

  float height = 0;
  if (text.empty() && note_text.empty() && stretches()) {
    height = line_height(skin, wanted.y);
    control_ = {skin.pad, (height - wanted.y) / 2, inner, wanted.y};
    fit_words(skin, inner, 1);
  } else if (beside) {
    height = line_height(skin, std::max(fit_words(skin, room, 3), wanted.y));
    words_ = {skin.pad, 0, room, height};
    control_ = {width - skin.pad - wanted.x, (height - wanted.y) / 2, wanted.x, wanted.y};
  } else {
    words_ = {skin.pad, 5 * skin.unit, inner, fit_words(skin, inner, 2)};
    control_ = {skin.pad, words_.bottom() + 2 * skin.unit, inner, wanted.y};
    height = control_.bottom() + 6 * skin.unit;
  }
  arrange_control(skin);
  return height;
}

void ControlRow::draw(const Skin& skin, float lit) const {
  const Ink ink = skin.ink(tone, lit);
  draw_words(skin, words_, Align::left, ink);
  draw_control(skin, ink, lit);
}

}  // namespace entracte::detail
