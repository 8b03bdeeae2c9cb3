#pragma once

#include <any>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>

#include <entracte/core/event.hpp>
#include <entracte/input/events.hpp>
#include <entracte/ui/menu.hpp>
#include <entracte/ui/translator.hpp>

#include "ui/menu/probe.hpp"
#include "ui/theme/skin.hpp"

namespace entracte::detail {

class MenuModel;

/// Those that are not empty, with a pause between them.
std::string spoken_list(std::initializer_list<std::string_view> parts);

/// One item of a menu. It works in its own coordinates, from its top left corner.
///
/// A callback can clear the menu, so whoever calls anything that may run one holds a `shared_ptr`.
class Widget : public std::enable_shared_from_this<Widget> {
 public:
  using Kind = MenuEntry::Kind;

  Widget(MenuModel& owner, ui::Text words) : menu(owner), text(std::move(words)) {}
  virtual ~Widget() = default;

  /// None for what only shows something.
  virtual std::optional<Kind> kind() const { return std::nullopt; }
  bool focusable() const { return kind() && enabled && visible; }
  /// False for what needs a whole line, or Left and Right for itself.
  virtual bool shares_line() const { return false; }

  // Layout
  virtual void translate(const ui::Translator& translator);
  virtual float natural_width(const Skin& skin) const;
  virtual float least_width(const Skin& skin) const;
  /// Fits the content to a width, and returns the height.
  virtual float arrange(const Skin& skin, float width) = 0;
  virtual float gap_after(const Skin& skin, const Widget& previous) const;
  /// Every widget has its place now.
  virtual void after_layout() {}
  Rect bounds() const { return {0, 0, rect.w, rect.h}; }
  virtual Rect focus_area(const Skin& /*skin*/) const { return bounds(); }

  // Drawing: the ground, then the menu's focus mark, then the content.
  virtual void draw_ground(const Skin& /*skin*/) const {}
  virtual void draw(const Skin& skin, float lit) const = 0;
  /// Moves a share of the way, 0 to 1, to where it should be.
  virtual void animate(float /*share*/) {}

  // Input
  /// The focused widget's first say. True if it used the event.
  virtual bool intercept(const Event& /*event*/) { return false; }
  /// The same for Alt, Super and their chords, which `intercept` never gets.
  virtual bool take_system_key(const KeyDown& /*key*/) { return false; }
  /// True while it waits for a control to bind, and nothing else may have any input.
  virtual bool capturing() const { return false; }
  /// True while Confirm has started something that Back would end.
  virtual bool engaged() const { return false; }
  virtual void disengage() {}
  virtual void activate() {}
  /// Left or Right, and Up or Down. False leaves it to the menu.
  virtual bool adjust(int /*direction*/, bool /*repeat*/) { return false; }
  virtual bool spin(int /*direction*/) { return false; }
  virtual void hover(Vec2 /*point*/) {}
  /// Whether a drag from that point is the widget's, and not a scroll.
  virtual bool grabs(Vec2 /*point*/) const { return false; }
  /// What a drag runs along, and how far along it is, 0 to 1.
  virtual Rect track() const { return {}; }
  virtual void drag(float /*fraction*/) {}
  virtual void click(Vec2 /*point*/, bool /*had_focus*/) { activate(); }
  /// Reads the value anew.
  virtual void poll() {}

  /// What the player is in the middle of, for the widget that has the focus after a rebuild.
  virtual std::any hand_over() const { return {}; }
  virtual void take_over(const std::any& /*from_predecessor*/) {}

  /// What Confirm does, for the prompt bar. Null if nothing.
  virtual const char* verb() const { return "Select"; }
  /// Where typing goes, if it is a text field.
  virtual std::optional<Rect> caret() const { return std::nullopt; }

  // Narration
  virtual std::string spoken_label() { return label.text; }
  virtual std::string spoken_value() { return {}; }
  /// It takes the focus only so that it can be scrolled to and heard.
  virtual bool is_only_read() const { return false; }

  MenuModel& menu;
  ui::Text text;
  ui::Text note_text;
  Caption label;
  Caption note;
  std::optional<ui::Size> size;
  ui::Tone tone = ui::Tone::normal;
  std::optional<Align> align;
  bool enabled = true;
  bool locked = false;
  bool visible = true;
  bool highlighted = false;
  bool removed = false;
  bool leads = false;  ///< A heading, which stays close to what follows it.
  std::function<void()> on_change;

  int tab = -1;  ///< -1 is every tab.
  int grid = 0;  ///< Widgets with the same number share `columns`.
  int columns = 1;
  int line = 0;
  bool pinned = false;  ///< Stays put while the rest scrolls.
  Rect rect;            ///< From the top left of the unscrolled list.

 protected:
  virtual TextStyle label_style(const Skin& skin) const;
  /// Fits the label and its note, and returns their height.
  float fit_words(const Skin& skin, float width, int max_lines);
  void draw_words(const Skin& skin, Rect box, Align how, const Ink& ink) const;
  /// The height of a line that takes focus, around content of that height.
  static float line_height(const Skin& skin, float content);
  /// Gives the player's change to `value`, with its sound, and tells `on_change`.
  template <class T>
  void commit(ui::Value<T>& value, const T& chosen) {
    value.set(chosen);
    changed();
  }
  void changed();
  static const std::string* variable_of(const ui::Value<std::string>& value) {
    return value.variable_;
  }
};

/// A label with a control at its right, or beneath it when there is no room for both.
class ControlRow : public Widget {
 public:
  using Widget::Widget;

  float natural_width(const Skin& skin) const override;
  float least_width(const Skin& skin) const override;
  float arrange(const Skin& skin, float width) override;
  void draw_ground(const Skin& skin) const override { skin.draw_face(bounds(), enabled); }
  void draw(const Skin& skin, float lit) const override;
  const char* verb() const override { return "Change"; }

 protected:
  virtual Vec2 control_size(const Skin& skin) const = 0;
  /// False for a control that keeps its size and its place at the right.
  virtual bool stretches() const { return true; }
  virtual void arrange_control(const Skin& /*skin*/) {}
  virtual void draw_control(const Skin& skin, const Ink& ink, float lit) const = 0;

  Rect control_;

 private:
  Rect words_;
};

}  // namespace entracte::detail
