#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <utility>

#include <entracte/ui/look.hpp>
#include <entracte/ui/text.hpp>

namespace entracte {
class Settings;
template <class T>
class Setting;
}  // namespace entracte
namespace entracte::detail {
class Widget;
}

namespace entracte::ui {

/// Where a widget's value lives. The widget reads it anew every tick, so it also shows changes made
/// elsewhere. A string that is not a variable is read only after input, as that may allocate.
template <class T>
class Value {
 public:
  /// A variable, which must outlive the menu's use of it: a member of the state, say.
  Value(T& variable) : variable_(&variable) {}
  /// Two functions, written in braces: `{[&] { return x(); }, [&](T v) { set_x(v); }}`.
  template <std::invocable Get, std::invocable<const T&> Set>
  Value(Get getter, Set setter) : get_(std::move(getter)), set_(std::move(setter)) {}
  /// A setting, also in braces: `{use<Settings>(), shake}`. One that holds an enum suits a choice.
  template <std::same_as<Settings> Store, class Stored>
  Value(Store& settings, const Setting<Stored>& setting)
      : get_([&settings, setting] { return static_cast<T>(settings.get(setting)); }),
        set_([&settings, setting](const T& value) {
          settings.set(setting, static_cast<Stored>(value));
        }) {}

  T get() const { return variable_ ? *variable_ : get_(); }
  void set(const T& value) const { variable_ ? void(*variable_ = value) : set_(value); }

 private:
  friend class detail::Widget;
  T* variable_ = nullptr;
  std::function<T()> get_;
  std::function<void(const T&)> set_;
};

/// A handle to something in a menu. Its calls can be chained. Once the menu has been cleared or its
/// state has left, it tests false and they do nothing.
class Item {
 public:
  Item() = default;
  explicit operator bool() const;

  /// Changes the label.
  Item text(Text text) const;
  /// A line of small print beneath the label.
  Item note(Text text) const;
  /// The size of a label or a button.
  Item size(Size size) const;
  /// The colour of the label.
  Item tone(Tone tone) const;
  /// Aligns a label or a button, in place of the menu's own choice.
  Item align(Align align) const;

  /// A disabled item is dimmed, and focus passes over it.
  Item enable(bool enabled = true) const;
  /// A locked button shows a padlock. It takes focus, and refuses to be pressed.
  Item lock(bool locked = true) const;
  /// A hidden item takes no room.
  Item show(bool shown = true) const;
  /// Marks a table's row, and scrolls to it.
  Item highlight(bool highlighted = true) const;
  /// Moves the focus here, opening the item's tab.
  Item focus() const;
  bool has_focus() const;

  /// Called after the player has changed the value.
  Item on_change(std::function<void()> callback) const;

 private:
  friend class Menu;
  explicit Item(std::weak_ptr<detail::Widget> widget) : widget_(std::move(widget)) {}

  std::weak_ptr<detail::Widget> widget_;
};

}  // namespace entracte::ui
