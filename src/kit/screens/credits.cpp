#include <entracte/screens/credits.hpp>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

Credits::Credits(std::vector<Credit> credits, ui::Text heading)
    : credits_(std::move(credits)), heading_(std::move(heading)) {}

void Credits::on_enter() {
  const auto close = detail::close_page(*this);
  ui::Menu& menu = ui::menu(*this).page(heading_).roll(28, close);
  menu.on_back(close).on_confirm(close, "Skip");
  for (const Credit& credit : credits_) {
    if (!credit.role.empty()) menu.label(credit.role).tone(ui::Tone::accent);
    for (const std::string& name : credit.names)
      menu.label(ui::verbatim(name)).size(ui::Size::lead);
    menu.space(16);
  }
}

}  // namespace entracte::screens
