#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <entracte/input/actions.hpp>

namespace entracte::ui {

/// Words for the player. They are kept in English, which is also their key in a catalogue, and are
/// translated when shown, so they follow a change of language.
///
///     ui::Text("{name} scored {points}").with("name", ui::verbatim(name)).with("points", 120)
class Text {
 public:
  Text() = default;
  Text(const char* english) : source_(english ? english : "") {}
  Text(std::string_view english) : source_(english) {}
  Text(std::string english) : source_(std::move(english)) {}

  /// A copy with `value` in place of `{name}`. The value is translated too, unless it is
  /// `verbatim`. Braces inside it are never taken for placeholders, and it cannot change the
  /// direction of the sentence around it.
  [[nodiscard]] Text with(std::string_view name, Text value) const;
  template <std::integral Number>
  [[nodiscard]] Text with(std::string_view name, Number value) const {
    Text copy = with(name, Text(std::to_string(value), Kind::verbatim));
    if (name == "count") copy.count_ = static_cast<std::int64_t>(value);
    return copy;
  }

  /// A copy that is looked for under `[context.NAME]` first, for English that has two translations:
  /// `Text("Open").in("door")`.
  [[nodiscard]] Text in(std::string_view context) const;

  /// The English text, with its placeholders unfilled.
  const std::string& source() const { return source_; }
  bool empty() const { return source_.empty(); }

  friend bool operator==(const Text& a, const Text& b);

 private:
  friend class Translator;
  friend Text verbatim(std::string_view text);
  friend Text plural(std::string_view one, std::string_view other, std::int64_t count);
  friend Text control(std::string_view action, int player);
  friend Text control(Binding binding, int player);

  enum class Kind : std::uint8_t { words, verbatim, action, binding };

  Text(std::string text, Kind kind, int player = any_player)
      : source_(std::move(text)), kind_(kind), player_(player) {}

  std::string source_;
  std::string context_;
  std::string singular_;
  std::vector<std::string> names_;
  std::vector<Text> values_;
  std::optional<std::int64_t> count_;
  Kind kind_ = Kind::words;
  int player_ = any_player;
};

/// Text that is shown as it is in every language: a player's name, a number, a date.
Text verbatim(std::string_view text);

/// Words that depend on a number: `plural("{count} move", "{count} moves", moves)`. `other` is the
/// key in a catalogue, which gives as many forms as its language has.
Text plural(std::string_view one, std::string_view other, std::int64_t count);

/// A date in the order that the player's language and region use.
Text date(int year, int month, int day);

/// The picture of the key or button that an action has on the device in hand. Put it in a sentence
/// for a menu or for the `Canvas`: `Text("Press {key} to jump").with("key", control("jump"))`.
Text control(std::string_view action, int player = any_player);
/// The picture of one particular key or button.
Text control(Binding binding, int player = any_player);

}  // namespace entracte::ui
