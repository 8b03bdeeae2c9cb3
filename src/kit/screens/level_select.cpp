#include <entracte/screens/level_select.hpp>

#include <entracte/storage/unlocks.hpp>
#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

LevelSelect::LevelSelect(std::vector<Level> levels, std::function<void(State&, int)> on_choice)
    : levels_(std::move(levels)), on_choice_(std::move(on_choice)) {}

void LevelSelect::on_enter() {
  ui::Menu& menu = ui::menu(*this).page("Levels").on_back(detail::close_page(*this));
  const auto count = static_cast<int>(levels_.size());
  // Where there is room, the tiles are large and stand nearer the middle.
  const bool few = count <= 6 && use<ui::Look>().accessibility().text_size <= 1.25f;
  if (few) menu.space(16);
  menu.columns(count == 4 ? 2 : count <= 12 ? 3 : 4);

  int open = 0;
  ui::Item furthest;
  for (int level = 0; level < count; ++level) {
    const ui::Item button = menu.button(detail::level_name(levels_, level), [this, level] {
      if (on_choice_) return on_choice_(*this, level);
      pop(level).with(detail::page_transition(*this));
    });
    if (few) button.size(ui::Size::lead);
    if (const Level& one = levels_[static_cast<std::size_t>(level)]; !one.note.empty()) {
      button.note(one.note);
    } else if (!one.name.empty()) {
      button.note(detail::level_name({}, level));
    }
    if (detail::is_open(levels_, level, use<Unlocks>())) {
      ++open;
      furthest = button;
    } else {
      button.lock();
    }
  }
  furthest.focus();
  menu.subheading(ui::Text("{open} of {all} unlocked").with("open", open).with("all", count));
}

}  // namespace entracte::screens
