#include "storage/toml/toml_outline.hpp"

#include <algorithm>
#include <utility>

#include "storage/files/text.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte::detail {
namespace {

// Each costs an exception from toml++.
constexpr int most_malformed_numbers = 100'000;

bool is_one_of(char c, std::string_view set) { return set.find(c) != set.npos; }

// `nested` is within a list or an inline table.
std::string_view value_ends(bool nested) { return nested ? "#\n,]}" : "#\n"; }

bool follows_blank(std::string_view text, std::size_t at) {
  const std::string_view before = text.substr(0, at);
  return before.ends_with(' ') || before.ends_with('\t') || before.ends_with("\xC2\xA0");
}

// For the `#` at `at`, or a row of them.
bool precedes_blank(std::string_view text, std::size_t at) {
  const std::size_t after = text.find_first_not_of('#', at);
  return after == text.npos || text[after] == '\n' || skip_blanks(text, after) > after;
}

// The offset just past the string that starts at `at`, or its line's end if it is not closed.
std::size_t skip_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string fence(text.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
  for (at += fence.size(); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (text[at] == '\n' && fence.size() == 1) {
      return at;
    } else if (text[at] == quote && text.substr(at, fence.size()) == fence) {
      // A long string may end with quotes of its own.
      return fence.size() == 1 ? at + 1 : std::min(text.find_first_not_of(quote, at), text.size());
    }
  }
  return text.size();
}

constexpr std::size_t curly_quote_size = std::string_view("“").size();

// Word processors and some editors put curly quotes in place of those that were typed. Gives the
// offset just past such a value that starts at `at`, or `at` if there is none.
std::size_t skip_curly_string(std::string_view text, std::size_t at, bool nested) {
  const auto quote_at = [&](std::size_t place) { return text.substr(place, curly_quote_size); };
  if (quote_at(at) != "“" && quote_at(at) != "„") return at;
  for (std::size_t close = at + 1; close < text.size() && text[close] != '\n'; ++close) {
    if (quote_at(close) != "”" && quote_at(close) != "“" && quote_at(close) != "„") continue;
    const std::size_t after = skip_blanks(text, close + curly_quote_size);
    const bool ends_value = after == text.size() || is_one_of(text[after], value_ends(nested));
    return ends_value ? close + curly_quote_size : at;
  }
  return at;
}

// These two give nothing for a value that is in order.
std::string why_unclear(std::string_view words) {
  if (words.empty()) return "the value is missing; an empty text is \"\"";
  for (const char c : words) {
    if (static_cast<unsigned char>(c) < ' ' && c != '\t')
      return "the value has a control character";
    if (is_one_of(c, "\"[]{}=")) {
      return std::string("the value has a ") + c + " in it, so it needs quotes around it";
    }
  }
  return {};
}

std::string why_bad_string(std::string_view typed) {
  const char quote = typed.front();
  if (typed.starts_with(std::string(3, quote))) return {};
  for (std::size_t at = 1; at < typed.size(); ++at) {
    if (typed[at] == quote) return {};
    if (typed[at] != '\\' || quote != '"') continue;
    const std::string_view escape = typed.substr(++at);
    const bool is_code = escape.size() > 4 && is_one_of(escape[0], "uU") &&
                         escape.find_first_not_of("0123456789abcdefABCDEF", 1) > 4;
    if (!is_code && !escape.empty() && !is_one_of(escape[0], "btnfr\"\\")) {
      return R"(within double quotes, write \\ for each \)";
    }
  }
  return std::string("the closing ") + quote + " is missing";
}

class TomlScanner {
 public:
  explicit TomlScanner(std::string_view text) : text_(text) {}

  ScannedToml scan() && {
    result_.strict.reserve(text_.size());
    outline().sections.push_back({0, 0, 0, 0});
    while (at_ < text_.size()) line();
    return std::move(result_);
  }

 private:
  void line() {
    blanks();
    if (text_.substr(at_).starts_with("```")) replace_to(line_end(text_, at_), "");
    if (take('[')) {
      const toml::source_index header = position_.line;
      const std::size_t depth = key();
      while (take(']')) blanks();
      finish_line();
      outline().sections.push_back({header, depth, at_, at_});
      return;
    }
    key();
    const bool has_value = take('=');
    if (has_value) value(0);
    finish_line();
    if (has_value) outline().sections.back().after_values = at_;
  }

  // Gives the number of its parts. toml++ recurses for each, with no limit of its own.
  std::size_t key() {
    std::size_t parts = 1;
    for (blanks(); !is_one_of(next(), "=]},#\n"); blanks()) {
      if (next() == '.') ++parts;
      copy_to(is_one_of(next(), "\"'") ? skip_string(text_, at_) : at_ + 1);
    }
    if (parts > max_toml_depth) stop_at_depth_limit();
    return parts;
  }

  void value(std::size_t depth) {
    blanks();
    const std::size_t index = outline().values.size();
    outline().values.push_back({position_, at_, at_});
    if (is_one_of(next(), "\"'")) {
      const std::size_t past = skip_string(text_, at_);
      note_mistyped(position_.line, why_bad_string(text_.substr(at_, past - at_)));
      copy_to(past);
    } else if (is_one_of(next(), "[{")) {
      list_or_table(depth + 1);
    } else if (const std::size_t end = skip_curly_string(text_, at_, depth > 0); end > at_) {
      const std::size_t begin = at_ + curly_quote_size;
      replace_to(end, string_literal(text_.substr(begin, end - curly_quote_size - begin)));
    } else {
      outline().values[index].bare = true;
      bare_value(depth > 0);
    }
    outline().values[index].end = at_;
  }

  void list_or_table(std::size_t depth) {
    if (depth > max_toml_depth) return stop_at_depth_limit();
    const bool has_keys = next() == '{';
    const toml::source_index opened = position_.line;
    copy_to(at_ + 1);
    for (blanks(); !take(']') && !take('}'); blanks()) {
      if (at_ == text_.size()) {
        return note_mistyped(opened, has_keys ? "the { is never closed" : "the [ is never closed");
      }
      if (take(',') || take('\n')) continue;
      if (next() == '#') {
        outline().comments_in_lists.push_back(at_);
        finish_line();
        continue;
      }
      if (has_keys) key();
      if (!has_keys || take('=')) value(depth);
    }
  }

  void bare_value(bool nested) {
    const std::string_view stops = value_ends(nested);
    std::size_t end = std::min(text_.find_first_of(stops, at_), text_.size());
    if (const std::string_view word = typed_to(end); is_toml_value(word)) {
      return copy_to(at_ + word.size());
    }

    // `Player#1`, `C#` and `#ffc24b` are words.
    while (!nested && end < text_.size() && text_[end] == '#' &&
           (end == at_ ? !precedes_blank(text_, end) : !follows_blank(text_, end))) {
      end = std::min(text_.find_first_of(stops, text_.find_first_not_of('#', end)), text_.size());
    }
    const std::string_view words = typed_to(end);
    const std::string cause = why_unclear(words);
    if (cause.empty()) return replace_to(at_ + words.size(), string_literal(words));
    note_mistyped(position_.line, cause);
    copy_to(end);
  }

  bool is_toml_value(std::string_view word) {
    if (word == "true" || word == "false" || word == "inf" || word == "nan") return true;
    if (word.empty() || !is_one_of(word.front(), "+-0123456789")) return false;
    try {
      return toml::parse("v = " + std::string(word)).contains("v");
    } catch (const toml::parse_error&) {
      if (++malformed_numbers_ > most_malformed_numbers) {
        stop("more than " + std::to_string(most_malformed_numbers) + " values lack their quotes");
      }
      return false;
    }
  }

  void note_mistyped(toml::source_index on_line, std::string cause) {
    ScannedToml::Fault& first = result_.mistyped;
    if (!cause.empty() && (first.line == 0 || on_line < first.line)) {
      first = {on_line, std::move(cause)};
    }
  }

  void stop_at_depth_limit() {
    stop("nested deeper than the limit of " + std::to_string(max_toml_depth));
  }
  void stop(std::string cause) {
    if (result_.past_limit.line == 0) result_.past_limit = {position_.line, std::move(cause)};
    at_ = text_.size();
  }

  TomlOutline& outline() { return result_.outline; }
  char next() const { return at_ < text_.size() ? text_[at_] : '\n'; }
  std::string_view typed_to(std::size_t end) const {
    return trim_blanks(text_.substr(at_, std::max(end, at_) - at_));
  }

  bool take(char c) {
    if (next() != c) return false;
    copy_to(at_ + 1);
    return true;
  }
  void blanks() {
    if (const std::size_t end = skip_blanks(text_, at_); end > at_) replace_to(end, " ");
  }
  void finish_line() {
    blanks();
    copy_to(line_end(text_, at_) + 1);
  }

  void copy_to(std::size_t end) { replace_to(end, text_.substr(at_, std::max(end, at_) - at_)); }
  void replace_to(std::size_t end, std::string_view strict) {
    at_ = std::clamp(end, at_, text_.size());
    result_.strict += strict;
    for (const char c : strict) {
      if ((c & 0xC0) != 0x80) ++position_.column;  // toml++ counts code points.
      if (c == '\n') position_ = {position_.line + 1, 1};
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  toml::source_position position_{1, 1};  // Of the end of the strict text.
  int malformed_numbers_ = 0;
  ScannedToml result_;
};

}  // namespace

ScannedToml scan_toml(std::string_view text) { return TomlScanner(text).scan(); }

bool has_unclear_comment(std::string_view text, std::size_t end) {
  const std::size_t at = skip_blanks(text, end);
  return text.substr(at).starts_with('#') && (at == end || !precedes_blank(text, at));
}

std::size_t skip_blanks(std::string_view text, std::size_t at) {
  while (at < text.size()) {
    if (text[at] == ' ' || text[at] == '\t') {
      ++at;
    } else if (text.substr(at).starts_with("\xC2\xA0")) {
      at += 2;
    } else {
      break;
    }
  }
  return at;
}

std::size_t line_end(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

}  // namespace entracte::detail
