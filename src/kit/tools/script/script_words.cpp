#include "tools/script/script_words.hpp"

#include <initializer_list>

#include "storage/files/text.hpp"

namespace entracte::detail {
namespace {

// What word processors and web pages put in place of a space and of quotes.
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view opening_quote = "\xE2\x80\x9C";
constexpr std::string_view closing_quote = "\xE2\x80\x9D";

bool skip_prefix(std::string_view& rest, std::string_view prefix) {
  if (!rest.starts_with(prefix)) return false;
  rest.remove_prefix(prefix.size());
  return true;
}

bool skip_space(std::string_view& rest) {
  for (const std::string_view space : {no_break_space, byte_order_mark}) {
    if (skip_prefix(rest, space)) return true;
  }
  return skip_prefix(rest, " ") || skip_prefix(rest, "\t") || skip_prefix(rest, "\f");
}

Word quoted_word(std::string_view& rest, std::string_view close) {
  Word word{.quoted = true};
  while (!skip_prefix(rest, close)) {
    if (rest.empty()) throw BadLine("the closing quote is missing");
    // Any other backslash stands for itself, as in a Windows path.
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
    word.text += rest.front();
    rest.remove_prefix(1);
  }
  return word;
}

Word plain_word(std::string_view& rest) {
  Word word;
  while (!rest.empty() && rest.front() != '#' && rest.front() != '"' && !skip_space(rest)) {
    word.text += rest.front();
    rest.remove_prefix(1);
  }
  return word;
}

}  // namespace

bool Word::is(std::string_view keyword) const { return !quoted && same_folded(text, keyword); }

std::vector<Word> split_words(std::string_view line) {
  for (const char c : line) {
    if (static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\f') {
      throw BadLine("this is not text: it holds the control character " + std::to_string(int{c}));
    }
  }
  std::vector<Word> words;
  while (!line.empty() && line.front() != '#') {
    if (skip_space(line)) continue;
    if (skip_prefix(line, "\"")) {
      words.push_back(quoted_word(line, "\""));
    } else if (skip_prefix(line, opening_quote)) {
      words.push_back(quoted_word(line, closing_quote));
    } else {
      words.push_back(plain_word(line));
    }
  }
  return words;
}

}  // namespace entracte::detail
