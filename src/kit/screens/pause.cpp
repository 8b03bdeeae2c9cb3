#include <entracte/screens/pause.hpp>

#include <entracte/input.hpp>
#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

Pause::Pause(std::vector<MenuItem> items, ui::Text heading)
    : State(layer::modal), items_(std::move(items)), heading_(std::move(heading)) {}

void Pause::on_enter() {
  ui::Menu& menu = ui::menu(*this).panel(heading_).on_back(detail::close_panel(*this), "Resume");
  menu.button("Resume", detail::close_panel(*this));
  detail::add_items(*this, items_);
}

void Pause::on_event(Event& event) {
  if (!input(*this).pressed(menu_action::pause, event)) return;
  event.consume();
  detail::close_panel (*this)();
}

}  // namespace entracte::screens
