#include "storage/toml.hpp"

#include <algorithm>
#include <utility>

#include "os/os.hpp"

namespace entracte::detail {
namespace {

constexpr std::string_view too_large_to_parse = "the file is larger than the limit of 16 MB";

// The offset just past the string that starts at `at`, or past its line if it is not closed.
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

// toml++ recurses for each part of a dotted key, with no limit of its own.
std::size_t find_excess_depth(std::string_view text) {
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    switch (text[at]) {
      case '"':
      case '\'': at = skip_string(text, at); continue;
      case '#': at = text.find('\n', at); continue;
      case '[':
      case '{': ++brackets; break;
      case ']':
      case '}': brackets = std::max(brackets - 1, 0); break;
      case '.': ++dots; break;
      case ',':
      case '=':
      case '\n': dots = 0; break;
      default: break;
    }
    if (brackets > max_toml_depth || dots >= max_toml_depth) return at;
    ++at;
  }
  return text.npos;
}

// Puts quotes around the value on that line, if it is `key = plain text`.
bool quote_bare_value(std::string& text, std::size_t line_number) {
  std::size_t start = 0;
  for (; line_number > 1; --line_number) {
    start = text.find('\n', start);
    if (start++ == text.npos) return false;
  }
  const std::string_view line =
      std::string_view(text).substr(start, text.find('\n', start) - start);
  const std::size_t equals = line.find('=');
  if (equals == line.npos) return false;
  std::string_view value = line.substr(equals + 1);
  value = trim_blanks(value.substr(0, value.find('#')));
  if (value.empty() || value.find_first_of("\"'[]{}=") != value.npos) return false;
  const auto at = static_cast<std::size_t>(value.data() - text.data());
  text.replace(at, value.size(), "'" + std::string(value) + "'");
  return true;
}

}  // namespace

std::string TomlDocument::where(const toml::node& node) const {
  return file + ":" + std::to_string(node.source().begin.line);
}

TomlDocument parse_toml(std::string_view bytes, std::string file) {
  TomlDocument document{.file = std::move(file)};
  if (bytes.size() > max_toml_bytes) {
    document.error = document.file + ": " + std::string(too_large_to_parse);
    return document;
  }
  document.source = decode_text(bytes);
  std::string& text = document.source.text;
  const auto fail = [&](std::size_t line, std::string_view cause) {
    document.error = document.file + ":" + std::to_string(line) + ": " + std::string(cause);
  };

  if (const std::size_t at = find_excess_depth(text); at != text.npos) {
    fail(1 + std::count(text.data(), text.data() + at, '\n'),
         "nested deeper than the limit of " + std::to_string(max_toml_depth));
    return document;
  }

  // Each repair costs another parse, so a large file gets fewer.
  std::size_t repairs = std::min<std::size_t>(max_toml_bytes / (text.size() + 1), 1000);
  while (true) {
    try {
      document.root = toml::parse(text);
      return document;
    } catch (const toml::parse_error& error) {
      const std::size_t line = error.source().begin.line;
      if (repairs-- > 0 && quote_bare_value(text, line)) continue;
      fail(line, error.description());
      return document;
    }
  }
}

TomlDocument read_toml(const std::string& path) {
  const os::FileContents contents = os::read_file(os::path_from_utf8(path), max_toml_bytes);
  if (!contents.error) return parse_toml(contents.bytes, path);
  const bool large = contents.error == std::errc::file_too_large;
  return {
      .file = path,
      .error = path + ": " + (large ? std::string(too_large_to_parse) : contents.error.message())};
}

const toml::node* find_key(const toml::table& table, std::string_view key) {
  if (const toml::node* exact = table.get(key)) return exact;
  for (const auto& [name, node] : table) {
    if (same_folded(name.str(), key)) return &node;
  }
  return nullptr;
}

}  // namespace entracte::detail
