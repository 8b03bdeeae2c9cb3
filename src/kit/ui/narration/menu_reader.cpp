#include "ui/narration/menu_reader.hpp"

#include <algorithm>
#include <utility>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

ui::Text role_of(const Widget& widget) {
  using Kind = Widget::Kind;
  switch (*widget.kind()) {
    case Kind::toggle: return "Switch";
    case Kind::slider: return "Slider";
    case Kind::choice: return "Choice";
    case Kind::text_field: return "Text field";
    case Kind::binding: return "Key binding";
    case Kind::tab: return "Tab";
    case Kind::button:
    case Kind::prompt: break;
  }
  return widget.is_only_read() ? "Entry" : "Button";
}

ui::Text place_in(std::ptrdiff_t index, std::ptrdiff_t count) {
  return ui::Text("{place} of {all}").with("place", index + 1).with("all", count);
}

// What the focus passes over: labels, sections and the rows of a table.
void add_fixed_words(MenuModel& menu, std::vector<std::string>& lines) {
  const bool has_items = std::ranges::any_of(menu.placed, &Widget::focusable);
  for (Widget* widget : menu.placed) {
    // A heading is said with the first item beneath it.
    if (widget->kind() || (widget->leads && has_items)) continue;
    lines.push_back(
        spoken_list({widget->spoken_label(), widget->note.text, widget->spoken_value()}));
  }
}

void add_prompts(const MenuModel& menu, std::vector<std::string>& lines) {
  const auto add = [&](std::string_view action, const ui::Text& label) {
    lines.push_back(menu.context.translator.translate(
        ui::Text("{control}: {action}")
            .with("control", ui::control(action, menu.place.player()))
            .with("action", label)));
  };
  const Widget* focus = menu.focus.widget();
  if (focus && focus->verb()) add(menu_action::confirm, focus->verb());
  for (const MenuModel::Command& command : menu.commands) {
    if (command.action != menu_action::confirm || !focus || !focus->verb())
      add(command.action, command.label);
  }
  if (menu.tab_bar->count() > 1) add(menu_action::next_tab, "Next tab");
}

}  // namespace

MenuReader::Reading MenuReader::read(MenuModel& menu) {
  const ui::Translator& words = menu.context.translator;
  Reading now;
  now.menu = menu.serial;
  now.heading = spoken_list({words.translate(menu.heading), words.translate(menu.subheading)});
  now.notice = words.translate(menu.prompts.notice());
  if (const TabBar& bar = *menu.tab_bar; bar.count() > 0) {
    now.tab = spoken_list({bar.tabs[menu.current_tab()].caption.text,
                           words.translate(role_of(bar).in("role")),
                           words.translate(place_in(menu.current_tab(), bar.count()))});
  }

  Widget* const focus = menu.focus.widget();
  if (!focus || focus == menu.tab_bar.get()) return now;
  const auto at = std::ranges::find(menu.placed, focus);
  const bool follows_section = at != menu.placed.begin() && at[-1]->leads;
  now.item = spoken_list({follows_section ? at[-1]->spoken_label() : "", focus->spoken_label(),
                          words.translate(role_of(*focus).in("role"))});
  now.value = spoken_list({focus->locked ? words.translate("Locked") : "", focus->spoken_value()});
  now.place =
      spoken_list({words.translate(place_in(
                       std::count_if(menu.placed.begin(), at, std::mem_fn(&Widget::focusable)),
                       std::ranges::count_if(menu.placed, &Widget::focusable))),
                   focus->note.text});
  return now;
}

std::vector<std::string> MenuReader::news(MenuModel* menu) {
  const Reading before = std::exchange(last_, menu ? read(*menu) : Reading{});
  if (!menu) return {};
  std::vector<std::string> lines;
  const bool opened =
      last_.menu != before.menu || (last_.heading != before.heading && last_.item != before.item);
  const bool turned = opened || last_.tab != before.tab;
  const bool moved = turned || last_.item != before.item || last_.place != before.place;
  if (opened) lines.push_back(last_.heading);
  if (turned || (moved && last_.item.empty())) lines.push_back(last_.tab);
  if (turned) add_fixed_words(*menu, lines);
  if (last_.notice != before.notice) lines.push_back(last_.notice);
  if (moved) {
    lines.push_back(spoken_list({last_.item, last_.value, last_.place}));
  } else if (last_.value != before.value) {
    lines.push_back(last_.value);
  }
  if (opened) add_prompts(*menu, lines);
  std::erase(lines, "");
  return lines;
}

}  // namespace entracte::detail
