#include <entracte/screens/how_to_play.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <entracte/graphics/canvas.hpp>
#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {

HowToPlay::HowToPlay(std::vector<HelpPage> pages) : pages_(std::move(pages)) {}

void HowToPlay::on_enter() {
  ui::Menu& menu = ui::menu(*this).page("How to play").on_back(detail::close_page(*this));
  // Large text needs the room.
  const float picture_height = 130 / std::max(1.0f, use<ui::Look>().accessibility().text_size);
  for (int number = 0; const HelpPage& page : pages_) {
    ++number;
    if (pages_.size() > 1) {
      menu.tab(page.heading.empty() ? ui::verbatim(std::to_string(number)) : page.heading);
    } else {
      menu.subheading(page.heading);
    }
    const bool has_picture = page.picture || !page.picture.error().empty() || page.draw;
    if (has_picture)
      menu.space(picture_height, [this, &page](Rect box) { draw_picture(page, box); });
    menu.space(2);
    menu.label(page.text).align(has_picture ? Align::center : Align::left);
  }
  name_confirm();
}

void HowToPlay::on_update(const Tick& /*tick*/) { name_confirm(); }

void HowToPlay::name_confirm() {
  ui::Menu& menu = ui::menu(*this);
  if (std::exchange(named_for_, menu.current_tab()) == menu.current_tab()) return;
  const auto is_last = [this, &menu] { return menu.current_tab() + 1 >= std::ssize(pages_); };
  const auto turn = [this, &menu, is_last] {
    is_last() ? detail::close_page (*this)() : void(menu.open_tab(menu.current_tab() + 1));
  };
  menu.on_confirm(turn, is_last() ? "Done" : "Next");
}

void HowToPlay::draw_picture(const HelpPage& page, Rect box) const {
  Canvas& canvas = use<Canvas>();
  if (page.draw) return page.draw(canvas, box);
  const bool smooth = use<ui::Look>().theme().pictures.smooth;
  const Vec2 size = page.picture ? page.picture.size() : box.size();
  float scale = std::min(box.w / size.x, box.h / size.y);
  if (const float pixels = scale * canvas.pixel_scale(); !smooth && pixels >= 1) {
    scale = std::floor(pixels) / canvas.pixel_scale();
  }
  canvas.draw_image(page.picture, Rect::centered(box.center(), size * scale), {.smooth = smooth});
}

}  // namespace entracte::screens
