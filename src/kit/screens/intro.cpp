#include <entracte/screens/intro.hpp>

#include <algorithm>

#include <entracte/graphics.hpp>
#include <entracte/input.hpp>
#include <entracte/screens/shell.hpp>
#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {
namespace {

float in_seconds(Duration time) { return std::chrono::duration<float>(time).count(); }

bool skips_splash(const State& intro, const Event& event) {
  if (const auto* key = event.get<KeyDown>())
    return !key->repeat && !intro.use<Actions>().belongs_to_system(*key);
  if (const auto* click = event.get<MouseDown>()) return !click->from_touch;
  return event.is<PadDown>() || event.is<TouchDown>();
}

// Rises from 0 at the card's start to 1, and falls again before its end.
float card_opacity(float seconds, float length) {
  const float ramp = (std::min)(0.6f, length / 3);
  if (ramp <= 0) return 0;
  return ease::in_out_sine(std::clamp((std::min)(seconds, length - seconds) / ramp, 0.0f, 1.0f));
}

}  // namespace

Intro::Intro() : Intro({}, [](State& intro) { intro.use<Shell>().show_title(intro); }) {
  shells_ = true;
}

Intro::Intro(std::vector<Splash> cards, Step next)
    : cards_(std::move(cards)), next_(std::move(next)) {}

void Intro::on_enter() {
  if (shells_) {
    const auto* shell = try_use<Shell>();
    if (!shell) return fail("it needs the shell. Call screens::add_shell<Play> in the setup.");
    cards_ = shell->config().splash;
  }
  show(0);
}

void Intro::show(std::size_t card) {
  card_ = card;
  shown_ = {};
  if (card < cards_.size()) {
    text_ = use<ui::Translator>().translate(cards_[card].text);
    caption_ = use<ui::Translator>().translate(cards_[card].caption);
    for (const ui::Text& words : {cards_[card].text, cards_[card].caption})
      use<ui::Narrator>().say(words);
  } else if (next_) {
    next_(*this);
  } else {
    pop().with(detail::page_transition(*this));
  }
}

void Intro::on_event(Event& event) {
  if (card_ >= cards_.size() || !skips_splash(*this, event)) return;
  event.consume();
  show(cards_.size());
}

void Intro::on_update(const Tick& tick) {
  if (card_ >= cards_.size()) return;
  shown_ += tick.dt;
  if (shown_ >= cards_[card_].duration) show(card_ + 1);
}

void Intro::on_draw(const Frame& /*frame*/) {
  Canvas& canvas = use<Canvas>();
  canvas.clear(colors::black);
  if (card_ >= cards_.size()) return;
  const Splash& card = cards_[card_];
  if (card.draw) {
    const auto saved = canvas.save();
    card.draw(canvas, in_seconds(shown_));
  }

  const ui::Look& look = use<ui::Look>();
  const Rect room = canvas.bounds().inset(32 * look.unit());
  const auto style = [&](ui::Size size, Color color) {
    TextStyle made = look.text_style(size);
    made.color = color;
    made.align = Align::center;
    made.valign = VAlign::top;
    made.max_width = room.w;
    return made;
  };
  const TextStyle large = style(ui::Size::heading, colors::white);
  const TextStyle lesser = style(ui::Size::body, rgb(0xA8ADB8));
  const float text_height = text_.empty() ? 0 : canvas.measure_text(text_, large).y;
  const float caption_height = caption_.empty() ? 0 : canvas.measure_text(caption_, lesser).y;
  const float words = text_height + caption_height;
  const float gap = card.logo && words > 0 ? 16 * look.unit() : 0;

  Vec2 logo = card.logo.size();
  if (card.logo) {
    const float height = std::clamp(room.h - words - gap, 0.0f, room.h * 0.6f);
    logo *= (std::min)({1.0f, room.w * 0.7f / logo.x, height / logo.y});
  }

  const float middle = room.center().x;
  float y = room.center().y - (logo.y + gap + words) / 2;
  if (card.logo || !card.logo.error().empty()) {
    canvas.draw_image(card.logo, {middle - logo.x / 2, y, logo.x, logo.y});
  }
  y += logo.y + gap;
  if (!text_.empty()) canvas.draw_text(text_, {middle, y}, large);
  if (!caption_.empty()) canvas.draw_text(caption_, {middle, y + text_height}, lesser);

  const float opacity = card_opacity(in_seconds(shown_), in_seconds(card.duration));
  if (opacity < 1) canvas.fill_rect(canvas.bounds(), colors::black.faded(1 - opacity));
}

}  // namespace entracte::screens
