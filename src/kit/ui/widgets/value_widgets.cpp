// The toggle, the slider and the choice.

#include <algorithm>
#include <cmath>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {
namespace {

class Toggle final : public ControlRow {
 public:
  Toggle(MenuModel& owner, ui::Text words, ui::Value<bool> value)
      : ControlRow(owner, std::move(words)),
        value_(std::move(value)),
        on_(value_.get()),
        knob_(on_ ? 1.0f : 0.0f) {}

  std::optional<Kind> kind() const override { return Kind::toggle; }
  bool shares_line() const override { return true; }
  void poll() override { on_ = value_.get(); }
  std::string spoken_value() override {
    return menu.context.translator.translate(on_ ? "On" : "Off");
  }
  void animate(float share) override { knob_ += ((on_ ? 1.0f : 0.0f) - knob_) * share; }
  void activate() override { commit(value_, !value_.get()); }
  bool adjust(int /*direction*/, bool repeat) override {
    if (columns > 1) return false;
    if (!repeat) activate();
    return true;
  }

 private:
  Vec2 control_size(const Skin& skin) const override { return {30 * skin.em, 16 * skin.em}; }
  bool stretches() const override { return false; }

  // Off is hollow and on is solid, so that the two differ by more than colour.
  void draw_control(const Skin& skin, const Ink& ink, float /*lit*/) const override {
    const float half = control_.h / 2;
    const float radius = std::min(half, skin.radius * 2);
    const Color edge = mix(ink.muted, ink.accent, knob_);
    skin.canvas.fill_rounded_rect(control_, radius, ink.accent.faded(knob_));
    skin.canvas.stroke_rounded_rect(control_, radius, edge, 1.25f * skin.em);
    const Vec2 center{control_.x + half + (control_.w - control_.h) * knob_, control_.center().y};
    const float side = (8 + 3 * knob_) * skin.em;
    skin.canvas.fill_rounded_rect(Rect::centered(center, {side, side}), std::min(side / 2, radius),
                                  mix(ink.muted, ink.ground, knob_));
  }

  ui::Value<bool> value_;
  bool on_;
  float knob_;
};

// As many decimals as the step has, written the same in every locale.
std::string decimal_text(float value, float step) {
  std::size_t decimals = 0;
  double factor = 1;
  for (; decimals < 4; ++decimals, factor *= 10) {
    const double scaled = step * factor;
    if (scaled > 0.5 && std::abs(scaled - std::round(scaled)) < 0.001) break;
  }
  const long long units = std::llround(std::clamp(value * factor, -1e18, 1e18));
  std::string digits = std::to_string(std::llabs(units));
  if (decimals > 0) {
    if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
    digits.insert(digits.size() - decimals, ".");
  }
  return units < 0 ? "\u2212" + digits : digits;
}

class Slider final : public ControlRow {
 public:
  Slider(MenuModel& owner, ui::Text words, ui::Value<float> value, ui::SliderOptions options)
      : ControlRow(owner, std::move(words)), value_(std::move(value)), range_(std::move(options)) {
    if (!std::isfinite(range_.from)) range_.from = 0;
    if (!std::isfinite(range_.to)) range_.to = range_.from + 1;
    if (range_.to < range_.from) std::swap(range_.from, range_.to);
    if (!(range_.step > 0) || !std::isfinite(range_.step)) range_.step = span() / 20;
    current_ = limited(value_.get());
    knob_ = fraction();
  }

  std::optional<Kind> kind() const override { return Kind::slider; }
  const char* verb() const override { return nullptr; }
  std::string spoken_value() override { return readout_.text; }

  void translate(const ui::Translator& translator) override {
    ControlRow::translate(translator);
    readout_.text = words_for(current_);
    // The track keeps its length while the readout changes.
    for (int i = 0; i < samples; ++i) {
      samples_[i].text = words_for(snapped(range_.from + span() * static_cast<float>(i) / 4));
    }
  }
  void poll() override {
    const float value = limited(value_.get());
    if (value == current_) return;
    current_ = value;
    readout_.text = words_for(value);
    arrange_control(menu.skin());
  }
  void animate(float share) override { knob_ += (fraction() - knob_) * share; }

  bool adjust(int direction, bool repeat) override {
    poll();
    // From between two steps, go to the nearer one in that direction.
    const bool moved = choose(current_ + static_cast<float>(direction) * range_.step * 0.51f);
    if (!moved && !repeat) menu.painter.deny();
    return true;
  }
  bool grabs(Vec2 point) const override {
    return Rect{track_.x, control_.y, track_.w, control_.h}.inset(-control_.h / 2).contains(point);
  }
  Rect track() const override { return track_; }
  void drag(float fraction) override { choose(range_.from + span() * fraction); }
  void click(Vec2 point, bool /*had_focus*/) override {
    if (grabs(point)) drag((point.x - track_.x) / std::max(track_.w, 1e-3f));
  }

 private:
  static constexpr int samples = 5;

  float span() const { return range_.to - range_.from; }
  float fraction() const { return span() > 0 ? (current_ - range_.from) / span() : 0; }
  float limited(float value) const {
    return value > range_.from ? std::min(value, range_.to) : range_.from;
  }
  float snapped(float value) const {
    if (value >= range_.to || !(range_.step > 0)) return range_.to;
    const double steps = std::round((value - range_.from) / range_.step);
    // Rounding keeps three steps of 0.1 from being stored as 0.30000001.
    const double exact = range_.from + steps * (std::round(range_.step * 1e7) / 1e7);
    return limited(
        static_cast<float>(range_.step > 1e-4f ? exact : range_.from + steps * range_.step));
  }
  bool choose(float value) {
    value = snapped(value);
    if (value == current_) return false;
    commit(value_, value);
    return true;
  }
  std::string words_for(float value) const {
    const auto& translator = menu.context.translator;
    if (range_.format) return translator.translate(range_.format(value));
    if (range_.from != 0 || range_.to != 1) return decimal_text(value, range_.step);
    return translator.translate(ui::Text("{percent}%").with("percent", std::lround(value * 100)));
  }

  float readout_width(const Skin& skin) const {
    float width = 0;
    for (const Caption& sample : samples_) {
      width = std::max(width, sample.natural_width(skin, skin.style(ui::Size::body)));
    }
    return width;
  }
  Vec2 control_size(const Skin& skin) const override {
    return {90 * skin.unit + skin.pad + readout_width(skin), 17.5f * skin.em};
  }
  void arrange_control(const Skin& skin) override {
    const float room = std::min(readout_width(skin), control_.w / 2);
    readout_.fit(skin, skin.style(ui::Size::body), room + skin.pad / 2, 1);
    const float knob = 6 * skin.em;
    track_ = {control_.x + knob, control_.center().y - 2 * skin.em,
              control_.w - room - skin.pad - 2 * knob, 4 * skin.em};
  }
  void draw_control(const Skin& skin, const Ink& ink, float /*lit*/) const override {
    const float radius = std::min(skin.radius, track_.h / 2);
    const float filled = track_.w * knob_;
    skin.canvas.fill_rounded_rect(track_, radius, ink.track);
    skin.canvas.fill_rounded_rect({track_.x, track_.y, filled, track_.h}, radius, ink.accent);
    const float side = 12 * skin.em;
    skin.canvas.fill_rounded_rect(
        Rect::centered({track_.x + filled, track_.center().y}, {side, side}),
        std::min(side / 2, skin.radius * 2), ink.accent);
    readout_.draw(skin, control_, Align::right, ink.text);
  }

  ui::Value<float> value_;
  ui::SliderOptions range_;
  float current_ = 0;
  float knob_ = 0;
  Caption readout_;
  Caption samples_[samples];
  Rect track_;
};

class Choice final : public ControlRow {
 public:
  Choice(MenuModel& owner, ui::Text words, std::vector<ui::Text> options, ui::Value<int> index)
      : ControlRow(owner, std::move(words)),
        options_(std::move(options)),
        captions_(options_.size()),
        value_(std::move(index)),
        index_(value_.get()) {}

  std::optional<Kind> kind() const override { return Kind::choice; }
  void translate(const ui::Translator& translator) override {
    ControlRow::translate(translator);
    for (std::size_t i = 0; i < options_.size(); ++i) {
      captions_[i].text = translator.translate(options_[i]);
    }
  }
  void poll() override { index_ = value_.get(); }
  std::string spoken_value() override { return valid() ? captions_[index_].text : ""; }
  void animate(float share) override { slide_ -= slide_ * share; }

  void activate() override { adjust(1, false); }
  bool adjust(int direction, bool repeat) override {
    poll();
    const int next = valid() ? index_ + direction : 0;
    const bool wraps = next < 0 || next >= count();
    if (wraps && repeat) return true;
    if (count() == 0 || (count() == 1 && valid())) {
      menu.painter.deny();
      return true;
    }
    slide_ = static_cast<float>(direction);
    commit(value_, (next + count()) % count());
    return true;
  }
  void click(Vec2 point, bool /*had_focus*/) override {
    const bool back = point.x > control_.x - control_.h && point.x < control_.x + control_.w / 3 &&
                      point.y > control_.y - control_.h / 3;
    adjust(back ? -1 : 1, false);
  }

 private:
  int count() const { return static_cast<int>(options_.size()); }
  bool valid() const { return index_ >= 0 && index_ < count(); }
  static float arrow_room(const Skin& skin) { return 14 * skin.em; }

  Vec2 control_size(const Skin& skin) const override {
    float width = 0;
    for (const Caption& option : captions_) {
      width = std::max(width, option.natural_width(skin, skin.style(ui::Size::body)));
    }
    return {width + 2 * arrow_room(skin), 17.5f * skin.em};
  }
  void arrange_control(const Skin& skin) override {
    for (Caption& option : captions_) {
      option.fit(skin, skin.style(ui::Size::body), control_.w - 2 * arrow_room(skin), 1, 0.6f);
    }
  }
  void draw_control(const Skin& skin, const Ink& ink, float /*lit*/) const override {
    const float middle = control_.center().y;
    const float slide = skin.still ? 0 : slide_;
    skin.draw_chevron({control_.x + (4 + 3 * std::min(slide, 0.0f)) * skin.em, middle}, {-1, 0},
                      ink.muted);
    skin.draw_chevron({control_.right() - (4 - 3 * std::max(slide, 0.0f)) * skin.em, middle},
                      {1, 0}, ink.muted);
    if (!valid()) return;
    captions_[index_].draw(skin, control_.moved({slide * 7 * skin.em, 0}), Align::center,
                           ink.text.faded(1 - 0.7f * std::abs(slide)));
  }

  std::vector<ui::Text> options_;
  std::vector<Caption> captions_;
  ui::Value<int> value_;
  int index_;
  float slide_ = 0;
};

}  // namespace
}  // namespace entracte::detail

namespace entracte::ui {

Item Menu::toggle(Text label, Value<bool> value) {
  return Item(model_->add<detail::Toggle>(std::move(label), std::move(value)));
}

Item Menu::slider(Text label, Value<float> value, SliderOptions options) {
  return Item(model_->add<detail::Slider>(std::move(label), std::move(value), std::move(options)));
}

Item Menu::choice(Text label, std::vector<Text> options, Value<int> index) {
  return Item(model_->add<detail::Choice>(std::move(label), std::move(options), std::move(index)));
}

}  // namespace entracte::ui
