#include <algorithm>
#include <utility>

#include "graphics/unbatched.hpp"
#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

/// Until it comes into view it is not read and measures no text, and has the usual height.
class CardRow final : public Widget {
 public:
  CardRow(MenuModel& owner, ui::Text words, std::function<ui::Card()> read,
          std::function<void()> on_press, float aspect)
      : Widget(owner, std::move(words)),
        read_(std::move(read)),
        on_press_(std::move(on_press)),
        aspect_(aspect > 0 ? std::min(aspect, 4.0f) : 0) {}

  std::optional<Kind> kind() const override { return Kind::button; }
  bool is_only_read() const override { return !on_press_; }
  const char* verb() const override { return on_press_ && !locked ? "Select" : nullptr; }

  void activate() override {
    if (!verb()) return menu.painter.deny();
    menu.painter.acknowledge();
    on_press_();
  }

  void translate(const ui::Translator& translator) override {
    Widget::translate(translator);
    if (!card_) return;
    first_line_.text = translator.translate(card_->note);
    second_line_.text = translator.translate(card_->detail);
  }

  float natural_width(const Skin& skin) const override { return 300 * skin.unit; }

  float arrange(const Skin& skin, float width) override {
    const float margin = 6 * skin.unit;
    const float usual = line_of(skin, ui::Size::body) + 2 * line_of(skin, ui::Size::caption);
    const float side = aspect_ > 0 ? std::min({usual, 60 * skin.unit, width / 4 / aspect_}) : 0;
    picture_size_ = {side * aspect_, side};
    words_left_ = skin.pad + (side > 0 ? picture_size_.x + margin : 0);
    if (!card_) return usual + 2 * margin;

    const float room = width - words_left_ - skin.pad;
    TextStyle style = label_style(skin);
    style.bold = true;
    label.fit(skin, style, room, 2);
    first_line_.fit(skin, skin.style(ui::Size::caption), room, 4);
    second_line_.fit(skin, skin.style(ui::Size::caption), card_->progress ? room / 2 : room, 2);
    return std::max(usual, words_height(skin)) + 2 * margin;
  }

  void after_layout() override { poll(); }

  void poll() override {
    if (card_ || rect.empty() || !menu.shows(*this)) return;
    const auto shows_at = [&](float scroll) {
      return rect.bottom() > scroll && rect.y < scroll + menu.frame.view.h;
    };
    if (shows_at(menu.scroll.position) || shows_at(menu.scroll.goal)) read();
  }

  std::string spoken_value() override {
    if (!card_) read();
    return spoken_list({first_line_.text, second_line_.text});
  }

  void draw_ground(const Skin& skin) const override { skin.draw_face(bounds(), enabled); }

  void draw(const Skin& skin, float lit) const override {
    if (!card_) return;
    const Ink ink = skin.ink(tone, lit);
    draw_picture(skin, ink);

    Rect box{words_left_, (rect.h - words_height(skin)) / 2, rect.w - words_left_ - skin.pad,
             label.size().y};
    label.draw(skin, box, Align::left, ink.text);
    box = {box.x, box.bottom(), box.w, first_line_.size().y};
    first_line_.draw(skin, box, Align::left,
                     card_->tone == ui::Tone::muted ? ink.muted : skin.ink(card_->tone, lit).text);
    box = {box.x, box.bottom(), box.w, last_height(skin)};
    second_line_.draw(skin, box, card_->progress ? Align::right : Align::left, ink.muted);
    if (!card_->progress) return;

    Rect bar{box.x, box.center().y - 2 * skin.em, box.w - second_line_.size().x - skin.pad,
             4 * skin.em};
    const float radius = std::min(skin.radius, bar.h / 2);
    skin.canvas.fill_rounded_rect(bar, radius, ink.track);
    bar.w *= *card_->progress > 0 ? std::min(*card_->progress, 1.0f) : 0;
    skin.canvas.fill_rounded_rect(bar, radius, ink.accent);
  }

 private:
  static float line_of(const Skin& skin, ui::Size step) {
    const TextStyle style = skin.style(step);
    return style.size * style.line_height;
  }

  float last_height(const Skin& skin) const {
    return std::max(second_line_.size().y, card_->progress ? line_of(skin, ui::Size::caption) : 0);
  }
  float words_height(const Skin& skin) const {
    return label.size().y + first_line_.size().y + last_height(skin);
  }

  void read() {
    card_ = read_ ? read_() : ui::Card{};
    translate(menu.context.translator);
    if (arrange(menu.skin(), rect.w) <= rect.h) return;
    if (menu.focus.widget() == this) menu.focus.reveal_again();
    menu.invalidate();
  }

  void draw_picture(const Skin& skin, const Ink& ink) const {
    const Rect box{skin.pad * 0.6f, (rect.h - picture_size_.y) / 2, picture_size_.x,
                   picture_size_.y};
    if (box.empty()) return;
    skin.upright(box, [&] {
      if (const Image& image = card_->picture) {
        const float scale = std::min(box.w / image.size().x, box.h / image.size().y);
        skin.canvas.draw_image(
            image, Rect::centered(box.center(), image.size() * scale),
            {.smooth = skin.pictures.smooth || scale * skin.canvas.pixel_scale() < 2});
      } else if (card_->draw) {
        const Unbatched unbatched(skin.canvas);
        card_->draw(box, ink.text);
      } else {
        skin.canvas.fill_rounded_rect(box, skin.radius * 0.6f, ink.track.faded(0.45f));
      }
    });
  }

  std::function<ui::Card()> read_;
  std::function<void()> on_press_;
  float aspect_;
  std::optional<ui::Card> card_;
  Caption first_line_;
  Caption second_line_;
  Vec2 picture_size_;
  float words_left_ = 0;
};

}  // namespace
}  // namespace entracte::detail

namespace entracte::ui {

Item Menu::card(Text label, std::function<Card()> read, std::function<void()> on_press,
                float aspect) {
  return Item(
      model_->add<detail::CardRow>(std::move(label), std::move(read), std::move(on_press), aspect));
}

}  // namespace entracte::ui
