#include <algorithm>
#include <bitset>
#include <utility>

#include <entracte/app/window.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/input/state_input.hpp>

#include "app/characters.hpp"
#include "ui/menu/menu_model.hpp"
#include "ui/widgets/line_editor.hpp"

namespace entracte::detail {
namespace {

using namespace std::chrono_literals;

class TextField final : public Widget {
 public:
  TextField(MenuModel& owner, ui::Text words, ui::Value<std::string> value,
            ui::TextFieldOptions options)
      : Widget(owner, std::move(words)),
        value_(std::move(value)),
        options_(std::move(options)),
        editor_(std::clamp(options_.max_length, 1, 1024)) {
    options_.alphabet = clean_line(options_.alphabet);
    take(value_.get());
  }

  std::optional<Kind> kind() const override { return Kind::text_field; }
  float natural_width(const Skin& skin) const override {
    // Twelve of the widest characters, and the place for another.
    return std::max(Widget::natural_width(skin), 256 * skin.em);
  }

  float arrange(const Skin& skin, float width) override {
    style_ = skin.style(size.value_or(ui::Size::lead));
    style_.valign = VAlign::middle;
    const float words = fit_words(skin, width - 2 * skin.pad, 2);
    const float top = words > 0 ? words + 5 * skin.unit : 0;
    box_ = {0, top, width, style_.size * style_.line_height + 18 * skin.unit};
    inner_ = box_.inset(skin.pad, 0);
    remeasure();
    return box_.bottom();
  }
  Rect focus_area(const Skin& /*skin*/) const override { return box_; }

  std::string spoken_value() override {
    const bool picks = device() == Device::gamepad && arcade();
    return spoken_list(
        {picks ? editor_.at_caret() : "",
         editor_.text().empty() ? menu.context.translator.translate("Empty") : editor_.text()});
  }

  // On a Mac, these are Command with a letter and Option with an arrow.
  bool take_system_key(const KeyDown& key) override {
    return composition_.empty() && (edit_words(key) || shortcut(key));
  }

  void poll() override {
    // With Num Lock on, its digit would have come by now.
    if (const auto key = std::exchange(keypad_key_, std::nullopt)) move_or_erase(*key);
    const std::string* variable = variable_of(value_);
    if (variable ? *variable == given_ : !menu.stirred) return;
    std::string value = value_.get();
    if (value != given_) take(std::move(value));
  }

  bool intercept(const Event& event) override {
    if (const auto* typed = event.get<TextInput>()) {
      type(typed->text);
      return true;
    }
    if (const auto* editing = event.get<TextEditing>()) {
      compose(editing->text, editing->cursor);
      return true;
    }
    if (const auto* key = event.get<KeyDown>()) return press(*key);
    if (const auto* key = event.get<KeyUp>(); key && key->key == stale_key_) stale_key_ = {};
    if (const auto* pad = event.get<PadDown>(); pad && pad->button == PadButton::west) {
      if (editor_.at_caret().empty()) editor_.step(-1);
      edit(editor_.erase(1));
      return true;
    }
    if (const auto* wheel = event.get<MouseWheel>(); wheel && wheel->scroll.y != 0) {
      if (!box_.contains(menu.to_local(*this, wheel->position))) return false;
      if (input(menu.state).control(event)) cycle(wheel->scroll.y > 0 ? 1 : -1);
      return true;
    }
    return false;
  }

  bool engaged() const override { return picking_; }
  void disengage() override {
    keypad_key_.reset();
    picking_ = false;
    pressed_here_.reset();
    stale_key_ = {};
    compose({}, 0);
  }

  std::any hand_over() const override {
    return Typing{text, editor_.has_selection() ? std::nullopt : std::optional(editor_.caret()),
                  picking_, pressed_here_};
  }
  void take_over(const std::any& from_predecessor) override {
    const auto* typing = std::any_cast<Typing>(&from_predecessor);
    if (!typing || typing->label != text) return;
    picking_ = typing->picking;
    pressed_here_ = typing->pressed;
    if (typing->caret) editor_.move_to(*typing->caret);
    remeasure();
  }

  const char* verb() const override { return needs_engaging() ? "Edit" : "Done"; }
  void activate() override {
    if (needs_engaging()) {
      picking_ = true;
      editor_.move_to(0);
      remeasure();
      menu.painter.acknowledge();
      return;
    }
    disengage();
    menu.painter.acknowledge();
    if (options_.on_submit) {
      edit(true);  // The value may have come longer than the field.
      return options_.on_submit();
    }
    if (device() != Device::gamepad) menu.focus.step(1);
  }

  bool adjust(int direction, bool repeat) override {
    if (!arcade()) return false;
    if (menu.mirrored()) direction = -direction;
    start_picking();
    // Stepping past the last letter needs a place for another.
    const bool blocked = direction > 0 && editor_.full() &&
                         next_character(editor_.text(), editor_.caret()) == editor_.text().size();
    if (!blocked && editor_.step(direction)) {
      menu.context.play(&ui::Sounds::move);
    } else if (!repeat) {
      menu.painter.deny();
    }
    remeasure();
    return true;
  }
  bool spin(int direction) override {
    if (arcade()) cycle(-direction);
    return arcade();
  }

  void click(Vec2 point, bool had_focus) override {
    if (!had_focus || !composition_.empty()) return;
    if (menu.mirrored()) point.x = box_.w - point.x;
    const float from_middle = point.y - box_.center().y;
    const bool on_slot = std::abs(point.x - slot_.center().x) < std::max(slot_.w, style_.size);
    if (on_slot && std::abs(from_middle) > style_.size * 0.45f)
      return cycle(from_middle < 0 ? 1 : -1);
    editor_.move_to(menu.context.canvas->caret_offset(shown_, point.x - origin_, style_));
    remeasure();
  }

  std::optional<Rect> caret() const override {
    return Rect::centered({caret_x_, box_.center().y}, {0, style_.size * style_.line_height});
  }

  void draw_ground(const Skin& skin) const override {
    skin.canvas.fill_rounded_rect(box_, skin.radius, skin.colors.line);
  }

  void draw(const Skin& skin, float lit) const override {
    draw_words(skin, {skin.pad, 0, inner_.w, box_.y - 5 * skin.unit},
               align.value_or(menu.alignment()), skin.ink(tone, 0));
    skin.upright(box_, [&] { draw_field(skin, lit); });
  }

 private:
  void draw_field(const Skin& skin, float lit) const {
    Canvas& canvas = skin.canvas;
    const ui::Palette& colors = skin.colors;
    // What is left of the ground, or of the focus mark over it, is the border.
    const float border = skin.hairline + (2 * skin.unit - skin.hairline) * lit;
    canvas.fill_rounded_rect(box_.inset(border), std::max(0.0f, skin.radius - border),
                             colors.background);

    const auto saved = canvas.save();
    if (overflows_) canvas.clip(box_.inset(skin.pad / 2, 0));
    const Rect row = *caret();
    const bool focused = menu.focus.widget() == this;
    if (focused && !composition_.empty()) {
      canvas.fill_rect({mark_from_, row.bottom(), mark_to_ - mark_from_, 1.5f * skin.unit},
                       colors.accent);
    } else if (focused && editor_.has_selection() && device() != Device::gamepad) {
      canvas.fill_rect({mark_from_, row.y, mark_to_ - mark_from_, row.h},
                       colors.accent.faded(0.33f));
    }
    TextStyle style = style_;
    style.color = colors.text;
    canvas.draw_text(shown_, {origin_, box_.center().y}, style);
    if (!focused) return;

    if (shows_slot()) {
      const float reach = row.h / 2 + 2 * skin.unit;
      const float scale = 0.9f * skin.unit / skin.em;
      skin.draw_chevron({slot_.center().x, box_.center().y - reach}, {0, -1}, colors.accent, scale);
      skin.draw_chevron({slot_.center().x, box_.center().y + reach}, {0, 1}, colors.accent, scale);
    }
    const bool blinks_off = !skin.still && (menu.context.now - touched_) % 1100ms >= 650ms;
    if (device() != Device::gamepad && !editor_.has_selection() && !blinks_off) {
      canvas.fill_rect(Rect::centered(row.center(), {1.5f * skin.unit, row.h}), colors.accent);
    }
  }

  struct Typing {
    ui::Text label;
    std::optional<std::size_t> caret;  ///< None while text is selected.
    bool picking;
    std::bitset<key_count> pressed;
  };

  TextStyle label_style(const Skin& skin) const override { return skin.style(ui::Size::body); }
  Device device() const { return menu.device(); }
  /// Whether the directions pick letters. A field that is alone has no other use for them.
  bool arcade() const { return picking_ || menu.focusable_count() == 1; }
  bool needs_engaging() const { return device() == Device::gamepad && !arcade(); }
  bool shows_slot() const {
    if (device() == Device::keyboard || !composition_.empty()) return false;
    return device() != Device::gamepad || arcade();
  }

  void take(std::string value) {
    given_ = std::move(value);
    editor_.assign(given_);
    editor_.select_all();
    menu.invalidate();
  }

  void start_picking() {
    if (editor_.has_selection()) editor_.move_to(editor_.selection_start());
  }
  void cycle(int direction) {
    start_picking();
    if (editor_.full() && editor_.at_caret().empty()) editor_.step(-1);
    edit(editor_.cycle(options_.alphabet, direction));
  }

  void type(std::string_view typed) {
    keypad_key_.reset();
    composition_.clear();
    const bool replaces_all = editor_.selection().size() == editor_.text().size();
    // Neither a key still held from the last screen nor a stray space wipes out the text.
    if (stale_key_ != Key{} || (typed == " " && replaces_all)) return remeasure();
    edit(editor_.insert(typed));
  }

  void compose(std::string_view typed, int cursor) {
    composition_ = clean_line(typed);
    composition_caret_ = skip_code_points(composition_, cursor);
    remeasure();
  }

  bool press(const KeyDown& key) {
    // While an input method composes, Enter, Escape and the arrows are its own.
    if (!composition_.empty()) return true;
    const auto index = static_cast<std::size_t>(key.key) % key_count;
    if (!key.repeat) pressed_here_.set(index);
    stale_key_ = pressed_here_.test(index) ? Key{} : key.key;
    if (stale_key_ != Key{}) return true;

    if (key.key != Key::keypad_enter && keypad_twin(key.key) != key.key) {
      keypad_key_ = KeyDown{keypad_twin(key.key), 0, key.mods};
      return true;
    }
    return move_or_erase(key) || shortcut(key) || prints(key);
  }

  bool edit_words(const KeyDown& key) {
    const bool erases = key.key == Key::backspace || key.key == Key::del;
    if (!(key.mods.ctrl || key.mods.alt) ||
        !(erases || key.key == Key::left || key.key == Key::right))
      return false;
    const int direction = key.key == Key::backspace || key.key == Key::left ? -1 : 1;
    if (!erases || !editor_.has_selection()) editor_.step_word(direction, erases || key.mods.shift);
    if (erases && editor_.has_selection()) edit(editor_.erase(direction));
    remeasure();
    return true;
  }

  bool move_or_erase(const KeyDown& key) {
    if (edit_words(key)) return true;
    const bool shift = key.mods.shift;
    switch (key.key) {
      case Key::backspace:
      case Key::del:
        if (editor_.erase(key.key == Key::del ? 1 : -1)) edit(true);
        return true;
      case Key::left: editor_.step(-1, shift); break;
      case Key::right: editor_.step(1, shift); break;
      case Key::home: editor_.move_to(0, shift); break;
      case Key::end: editor_.move_to(editor_.text().size(), shift); break;
      default: return false;
    }
    remeasure();
    return true;
  }

  /// Such a key is for typing here, whatever it is bound to.
  static bool prints(const KeyDown& key) {
    if (key.key == Key::keypad_enter) return false;
    const bool keypad = key.key >= Key::keypad_divide && key.key <= Key::keypad_period;
    return keypad || key.key == Key::left_shift || key.key == Key::right_shift ||
           std::max(key.symbol, us_symbol(key.key)) >= U' ';
  }

  bool shortcut(const KeyDown& key) {
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    if (!(key.mods.ctrl || key.mods.super) || key.mods.alt) return false;
    const char32_t letter =
        key.symbol >= U'a' && key.symbol <= U'z' ? key.symbol : us_symbol(key.key);
    Window& window = menu.context.window;
    if (letter == U'a') {
      editor_.select_all();
      remeasure();
    } else if (letter == U'v') {
      edit(editor_.insert(window.clipboard()));
    } else if ((letter == U'c' || letter == U'x') && editor_.has_selection()) {
      window.set_clipboard(editor_.selection());
      if (letter == U'x') edit(editor_.erase(1));
    }
    return true;
  }

  void edit(bool done) {
    remeasure();
    if (!done) menu.painter.deny();
    if (editor_.text() == given_) return;
    given_ = editor_.text();
    const std::size_t caret = editor_.caret();
    commit(value_, std::string(given_));
    // The setter may have kept something else, such as capitals only, which is now selected.
    editor_.move_to(caret);
    remeasure();
  }

  /// Works out what is shown and where, so that drawing measures nothing.
  void remeasure() {
    if (inner_.empty()) return;
    Canvas& canvas = *menu.context.canvas;
    touched_ = menu.context.now;
    const std::size_t from = editor_.selection_start();
    std::size_t to = editor_.selection_end();
    std::size_t caret = editor_.caret();
    shown_ = editor_.text();
    if (!composition_.empty()) {
      shown_.replace(from, to - from, composition_);
      to = from + composition_.size();
      caret = from + composition_caret_;
    }
    const auto x_of = [&](std::size_t at) { return canvas.caret_position(shown_, at, style_); };
    const float width = canvas.measure_text(shown_, style_).x;
    const float blank = style_.size * 0.6f;
    const float slot_from = x_of(from);
    const float slot_to =
        from < shown_.size() ? x_of(next_character(shown_, from)) : slot_from + blank;

    overflows_ = width + blank > inner_.w;
    if (overflows_) {
      const float keep = device() == Device::gamepad ? slot_from : x_of(caret);
      origin_ =
          std::clamp(origin_, inner_.x - keep, std::max(inner_.x, inner_.right() - blank) - keep);
      origin_ = std::clamp(origin_, inner_.right() - blank - width, inner_.x);
    } else if (align.value_or(menu.alignment()) == Align::center) {
      origin_ = inner_.center().x - width / 2;
    } else {
      origin_ = menu.mirrored() ? inner_.right() - blank - width : inner_.x;
    }
    caret_x_ = origin_ + x_of(caret);
    mark_from_ = origin_ + std::min(x_of(from), x_of(to));
    mark_to_ = origin_ + std::max(x_of(from), x_of(to));
    slot_ = {origin_ + std::min(slot_from, slot_to), box_.y, std::abs(slot_to - slot_from), box_.h};
  }

  ui::Value<std::string> value_;
  ui::TextFieldOptions options_;
  LineEditor editor_;
  std::string given_;  // What the value was when last read or set.
  std::string composition_;
  std::size_t composition_caret_ = 0;
  bool picking_ = false;
  std::bitset<key_count> pressed_here_;
  Key stale_key_{};  // Repeating, though it went down before the field had the focus.
  std::optional<KeyDown> keypad_key_;  // Its twin, until it is known whether it types a digit.
  Duration touched_{};

  TextStyle style_;
  Rect box_;
  Rect inner_;
  Rect slot_;
  std::string shown_;
  float origin_ = 0;
  float caret_x_ = 0;
  float mark_from_ = 0;
  float mark_to_ = 0;
  bool overflows_ = false;
};

}  // namespace
}  // namespace entracte::detail

namespace entracte::ui {

Item Menu::text_field(Text label, Value<std::string> value, TextFieldOptions options) {
  return Item(
      model_->add<detail::TextField>(std::move(label), std::move(value), std::move(options)));
}

}  // namespace entracte::ui
