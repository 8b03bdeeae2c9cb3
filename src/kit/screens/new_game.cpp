#include <entracte/screens/new_game.hpp>

#include <algorithm>
#include <utility>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

NewGame::NewGame(std::vector<Mode> modes, std::vector<Mode> difficulties, GameChoice first,
                 std::function<void(State&, GameChoice)> on_choice)
    : modes_(std::move(modes)),
      difficulties_(std::move(difficulties)),
      choice_(first),
      on_choice_(std::move(on_choice)) {
  if (choice_.mode < 0 || choice_.mode >= std::ssize(modes_)) choice_.mode = 0;
  if (choice_.difficulty < 0 || choice_.difficulty >= std::ssize(difficulties_))
    choice_.difficulty = 0;
}

void NewGame::on_enter() {
  ui::Menu& menu = ui::menu(*this).on_back(detail::close_page(*this));
  if (modes_.size() < 2) {
    menu.page("Difficulty");
    return add_buttons(difficulties_, &GameChoice::difficulty);
  }

  menu.page("Mode");
  add_buttons(modes_, &GameChoice::mode);
  if (difficulties_.size() < 2) return;
  std::vector<ui::Text> names(difficulties_.size());
  std::ranges::transform(difficulties_, names.begin(), &Mode::name);
  menu.space(4);
  const ui::Item row = menu.choice("Difficulty", std::move(names), choice_.difficulty);
  const auto show_note = [this, row] {
    row.note(difficulties_[static_cast<std::size_t>(choice_.difficulty)].note);
  };
  show_note();
  row.on_change(show_note);
}

void NewGame::add_buttons(const std::vector<Mode>& list, int GameChoice::* part) {
  for (int index = 0; const Mode& mode : list) {
    const ui::Item button = ui::menu(*this).button(mode.name, [this, part, index] {
      choice_.*part = index;
      if (on_choice_) return on_choice_(*this, choice_);
      pop(choice_).with(detail::page_transition(*this));
    });
    button.note(mode.note).size(ui::Size::lead);
    if (index++ == choice_.*part) button.focus();
  }
}

}  // namespace entracte::screens
