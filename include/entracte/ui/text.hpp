#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  /// `verbatim`; braces inside it are never taken for placeholders.
  [[nodiscard]] Text with(std::string_view name, Text value) const;
  template <std::integral Number>
  [[nodiscard]] Text with(std::string_view name, Number value) const {
    return with(name, Text(std::to_string(value), true));
  }

  /// The English text, with its placeholders unfilled.
  const std::string& source() const { return source_; }
  bool empty() const { return source_.empty(); }

  friend bool operator==(const Text& a, const Text& b);

 private:
  friend class Translator;
  friend Text verbatim(std::string_view text);
  Text(std::string text, bool is_verbatim) : source_(std::move(text)), verbatim_(is_verbatim) {}

  std::string source_;
  std::vector<std::string> names_;
  std::vector<Text> values_;
  bool verbatim_ = false;
};

/// Text that is shown as it is in every language: a player's name, a number, a date.
Text verbatim(std::string_view text);

}  // namespace entracte::ui
