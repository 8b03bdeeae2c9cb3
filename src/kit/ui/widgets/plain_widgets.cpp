// Buttons, and the widgets that only show something.

#include <algorithm>

#include "graphics/unbatched.hpp"
#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

class Button final : public Widget {
 public:
  Button(MenuModel& owner, ui::Text words, std::function<void()> on_press)
      : Widget(owner, std::move(words)), on_press_(std::move(on_press)) {}

  std::optional<Kind> kind() const override { return Kind::button; }
  bool shares_line() const override { return true; }

  float natural_width(const Skin& skin) const override {
    return Widget::natural_width(skin) + lock_room(skin);
  }
  float least_width(const Skin& skin) const override {
    return Widget::least_width(skin) + lock_room(skin);
  }
  float arrange(const Skin& skin, float width) override {
    const float words = fit_words(skin, width - 2 * skin.pad - lock_room(skin), 3);
    if (menu.layout == MenuLayout::title) return words + 7 * skin.unit;
    const bool tile = columns > 1 && menu.layout == MenuLayout::page;
    return line_height(skin, words) + (tile ? 10 * skin.unit : 0);
  }

  void draw_ground(const Skin& skin) const override {
    if (menu.layout == MenuLayout::title && !skin.uses(skin.pictures.button)) return;
    if (locked && !skin.uses(skin.pictures.button_disabled)) {
      skin.canvas.stroke_rounded_rect(bounds(), skin.radius, skin.colors.line, skin.hairline);
    } else {
      skin.draw_face(bounds(), enabled && !locked);
    }
  }

  void draw(const Skin& skin, float lit) const override {
    const Ink ink = skin.ink(locked ? ui::Tone::muted : tone, lit);
    const Align how = align.value_or(columns > 1 ? Align::center : menu.alignment());
    Rect box = bounds().inset(skin.pad, 0);
    if (locked) {
      if (how == Align::center) {
        const float words = std::max(label.size().x, note.size().x);
        box = Rect::centered(box.center(), {words + lock_room(skin), box.h});
      }
      skin.draw_padlock({box.x + 4.5f * skin.em, box.center().y}, ink.text);
      box.x += lock_room(skin);
      box.w -= lock_room(skin);
    }
    draw_words(skin, box, how, ink);
  }

  const char* verb() const override { return locked ? nullptr : "Select"; }
  void activate() override {
    if (locked) return menu.painter.deny();
    menu.painter.acknowledge();
    if (on_press_) on_press_();
  }

 private:
  TextStyle label_style(const Skin& skin) const override {
    const bool large = menu.layout == MenuLayout::title;
    TextStyle style = skin.style(size.value_or(ui::Size::body));
    style.bold = style.bold || large || columns > 1 || menu.layout == MenuLayout::panel;
    return style;
  }
  float lock_room(const Skin& skin) const { return locked ? 15 * skin.em : 0; }

  std::function<void()> on_press_;
};

class Label : public Widget {
 public:
  using Widget::Widget;

  bool shares_line() const override { return true; }
  float arrange(const Skin& skin, float width) override {
    return fit_words(skin, width - 2 * skin.pad, 0);
  }
  void draw(const Skin& skin, float /*lit*/) const override {
    draw_words(skin, bounds().inset(skin.pad, 0), align.value_or(menu.alignment()),
               skin.ink(tone, 0));
  }
};

class Section final : public Label {
 public:
  Section(MenuModel& owner, ui::Text words) : Label(owner, std::move(words)) {
    tone = ui::Tone::accent;
    leads = true;
  }

  bool shares_line() const override { return false; }
  float gap_after(const Skin& skin, const Widget& /*previous*/) const override {
    return (menu.rolls() ? 24.0f : 14.0f) * skin.unit;
  }

 private:
  TextStyle label_style(const Skin& skin) const override {
    TextStyle style = skin.style(size.value_or(ui::Size::caption));
    style.bold = true;
    style.letter_spacing = 0.04f;
    return style;
  }
};

class Progress final : public Widget {
 public:
  Progress(MenuModel& owner, std::function<float()> fraction)
      : Widget(owner, {}), read_(std::move(fraction)) {
    Progress::poll();
    shown_ = fraction_;
  }

  float natural_width(const Skin& skin) const override { return 200 * skin.unit; }
  float arrange(const Skin& skin, float /*width*/) override { return 14 * skin.unit; }
  void poll() override {
    const float fraction = read_ ? read_() : 0;
    fraction_ = fraction > 0 ? std::min(fraction, 1.0f) : 0;
  }
  void animate(float share) override { shown_ += (fraction_ - shown_) * share; }
  void draw(const Skin& skin, float /*lit*/) const override {
    Rect bar = bounds().inset(skin.pad, 4 * skin.unit);
    const float radius = std::min(skin.radius, bar.h / 2);
    skin.canvas.fill_rounded_rect(bar, radius, skin.colors.line);
    bar.w = bar.h + (bar.w - bar.h) * shown_;
    skin.canvas.fill_rounded_rect(bar, radius, skin.colors.accent);
  }

 private:
  std::function<float()> read_;
  float fraction_ = 0;
  float shown_ = 0;
};

class Space final : public Widget {
 public:
  Space(MenuModel& owner, float height, std::function<void(Rect)> draw)
      : Widget(owner, {}),
        height_(height > 0 ? std::min(height, 1e5f) : 0),
        draw_(std::move(draw)) {}

  bool shares_line() const override { return true; }
  float arrange(const Skin& skin, float /*width*/) override { return height_ * skin.unit; }
  void draw(const Skin& skin, float /*lit*/) const override {
    if (!draw_) return;
    const Unbatched unbatched(skin.canvas);
    skin.upright(bounds(), [this] { draw_(bounds()); });
  }

 private:
  float height_;
  std::function<void(Rect)> draw_;
};

}  // namespace
}  // namespace entracte::detail

namespace entracte::ui {

Item Menu::button(Text label, std::function<void()> on_press) {
  return Item(model_->add<detail::Button>(std::move(label), std::move(on_press)));
}

Item Menu::label(Text text) { return Item(model_->add<detail::Label>(std::move(text))); }

Item Menu::section(Text text) { return Item(model_->add<detail::Section>(std::move(text))); }

Item Menu::progress(std::function<float()> fraction) {
  return Item(model_->add<detail::Progress>(std::move(fraction)));
}

Item Menu::space(float height, std::function<void(Rect)> draw) {
  return Item(model_->add<detail::Space>(height, std::move(draw)));
}

}  // namespace entracte::ui
