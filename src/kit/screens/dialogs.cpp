#include <entracte/screens/dialogs.hpp>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

Confirm::Confirm(ui::Text question, ui::Text yes, ui::Text no)
    : Returns(layer::modal),
      question_(std::move(question)),
      yes_(std::move(yes)),
      no_(std::move(no)) {}

void Confirm::on_enter() {
  const auto answer = [this](bool yes) {
    return [this, yes] { pop(yes).with(detail::panel_transition(*this)); };
  };
  ui::Menu& menu = ui::menu(*this).panel().on_back(answer(false), no_);
  menu.label(question_).size(ui::Size::lead).align(Align::center);
  menu.space(8);
  menu.columns(2);
  menu.button(yes_, answer(true));
  menu.button(no_, answer(false)).focus();
}

Message::Message(ui::Text heading, ui::Text text, ui::Text detail)
    : State(layer::modal),
      heading_(std::move(heading)),
      text_(std::move(text)),
      detail_(std::move(detail)) {}

void Message::on_enter() {
  ui::Menu& menu = ui::menu(*this).panel(heading_).on_back(detail::close_panel(*this));
  if (!text_.empty()) {
    menu.label(text_).note(detail_).align(Align::center);
    menu.space(4);
  }
  menu.button("OK", detail::close_panel(*this));
}

Request<Confirm> confirm(State& asker, ui::Text question, ui::Text yes, ui::Text no) {
  return asker.push<Confirm>(std::move(question), std::move(yes), std::move(no))
      .with(detail::panel_transition(asker));
}

Request<Message> message(State& asker, ui::Text heading, ui::Text text) {
  return asker.push<Message>(std::move(heading), std::move(text))
      .with(detail::panel_transition(asker));
}

}  // namespace entracte::screens
