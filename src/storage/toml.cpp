#include "storage/toml.hpp"

#include <algorithm>
#include <utility>

#include "storage/toml_values.hpp"

namespace entracte::detail {
namespace {

constexpr std::string_view too_large_to_parse = "the file is larger than the limit of 16 MB";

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

// Turns the no-break spaces of text pasted from a web page into spaces, outside of strings.
std::string with_plain_spaces(std::string_view line) {
  std::string plain;
  for (std::size_t at = 0, next = 0; at < line.size(); at = next) {
    const bool no_break = line.substr(at).starts_with("\xC2\xA0");
    next = line[at] == '"' || line[at] == '\'' ? skip_string(line, at) : at + (no_break ? 2 : 1);
    plain += no_break ? " " : line.substr(at, next - at);
  }
  return plain;
}

// The line as its writer meant it, where that is plain; otherwise the same line.
std::string repaired(std::string_view line) {
  if (line.starts_with("```")) return "# " + std::string(line);
  std::string text = with_plain_spaces(line);
  const std::size_t equals = line.find('=');
  if (text != line || equals == line.npos) return text;

  std::string_view value = line.substr(equals + 1);
  value = trim_blanks(value.substr(0, value.find('#')));
  if (value.empty() || value.starts_with('\'')) return text;
  if (value.find_first_of("\"[]{}=") != value.npos) return text;
  const auto at = static_cast<std::size_t>(value.data() - line.data());
  const bool has_apostrophe = value.find('\'') != value.npos;
  return text.replace(at, value.size(),
                      has_apostrophe ? string_literal(value) : "'" + std::string(value) + "'");
}

bool repair_line(std::string& text, std::size_t line_number) {
  std::size_t start = 0;
  for (; line_number > 1; --line_number) {
    start = text.find('\n', start);
    if (start++ == text.npos) return false;
  }
  const std::string line = text.substr(start, text.find('\n', start) - start);
  const std::string better = repaired(line);
  text.replace(start, line.size(), better);
  return better != line;
}

}  // namespace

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
  if (!document.source.error.empty()) {
    document.error = document.file + ":" + document.source.error;
    return document;
  }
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
      if (repairs-- > 0 && repair_line(text, line)) continue;
      fail(line, error.description());
      return document;
    }
  }
}

TomlDocument parse_toml(const os::FileContents& contents, std::string file) {
  if (!contents.error) return parse_toml(contents.bytes, std::move(file));
  const bool large = contents.error == std::errc::file_too_large;
  std::string error =
      file + ": " + (large ? std::string(too_large_to_parse) : contents.error.message());
  return {.file = std::move(file), .error = std::move(error)};
}

TomlDocument read_toml(const std::string& path) {
  return parse_toml(os::read_file(os::path_from_utf8(path), max_toml_bytes), path);
}

const toml::node* find_key(const toml::table& table, std::string_view key) {
  if (const toml::node* exact = table.get(key)) return exact;
  for (const auto& [name, node] : table) {
    if (same_folded(name.str(), key)) return &node;
  }
  return nullptr;
}

}  // namespace entracte::detail
