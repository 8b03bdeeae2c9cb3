#include <entracte/screens/name_entry.hpp>

#include <algorithm>
#include <array>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

NameEntry::NameEntry(std::string suggested, int max_length, ui::Text remark, Factory background)
    : suggested_(std::move(suggested)),
      max_length_((std::max)(1, max_length)),
      remark_(std::move(remark)),
      background_(std::move(background)) {}

void NameEntry::on_enter() {
  detail::start_background(*this, background_);
  name_ = detail::trimmed_name(suggested_);
  if (name_.empty()) name_ = use<ui::Translator>().translate("Player");
  const auto submit = [this, fallback = name_] {
    const std::string name = detail::trimmed_name(name_);
    pop(name.empty() ? fallback : name).with(detail::page_transition(*this));
  };

  ui::Menu& menu = ui::menu(*this).panel("Enter your name").on_back(detail::close_page(*this));
  menu.backdrop(false);
  if (!remark_.empty()) menu.subheading(remark_);
  // Alone in its menu, so that a gamepad's directions pick letters from the start.
  menu.text_field({}, name_, {.max_length = max_length_, .on_submit = submit}).focus();
}

void NameEntry::on_draw(const Frame& frame) { detail::draw_background(*this, frame); }

}  // namespace entracte::screens
