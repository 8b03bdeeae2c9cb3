// TOML has many ways to spell one tree. Each edit proposes texts, best first, and takes the first
// that parses to the right result.
#include "storage/toml_edit.hpp"

#include <algorithm>
#include <locale>
#include <sstream>
#include <utility>

#include "storage/toml_values.hpp"

namespace entracte::detail {
namespace {

/// Replaces `begin` to `end` of the text.
struct Splice {
  std::size_t begin;
  std::size_t end;
  std::string text;
};

/// How much of a path the document has.
struct Trail {
  KeyPath path;                          // Spelt as in the document, as far as that has it.
  std::vector<const toml::node*> nodes;  // The root, then one for each part that exists.

  bool complete() const { return nodes.size() > path.size(); }
  std::string key_from(std::size_t depth) const {
    return path_literal({path.begin() + static_cast<std::ptrdiff_t>(depth), path.end()});
  }
};

Trail follow(const toml::table& root, const KeyPath& path) {
  Trail trail{path, {&root}};
  for (std::string& part : trail.path) {
    const toml::table* table = trail.nodes.back()->as_table();
    const toml::node* node = table ? find_key(*table, part) : nullptr;
    if (!node) break;
    if (!table->contains(part)) {
      for (const auto& [name, value] : *table) {
        if (&value == node) part = name.str();
      }
    }
    trail.nodes.push_back(node);
  }
  return trail;
}

std::size_t line_start(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t next_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size() - 1) + 1;
}

// toml++ counts columns in code points.
std::size_t offset_of(std::string_view text, const toml::node& node) {
  const toml::source_position position = node.source().begin;
  std::size_t at = 0;
  for (auto line = position.line; line > 1; --line) at = next_line(text, at);
  for (auto column = position.column; column > 1 && at < text.size(); --column) {
    do {
      ++at;
    } while (at < text.size() && (text[at] & 0xC0) == 0x80);
  }
  return at;
}

struct ValueSpan {
  std::size_t begin;
  std::size_t end;
  std::string comments;  // Those inside a list of several lines, one a line.
};

ValueSpan span_of(std::string_view text, const toml::node& node) {
  const std::size_t begin = offset_of(text, node);
  ValueSpan span{begin, begin, {}};
  int depth = 0;
  for (std::size_t at = begin; at < text.size();) {
    const char c = text[at];
    if (depth == 0 && std::string_view(",]}#\n").find(c) != text.npos) break;
    if (c == '#') {
      span.comments += text.substr(at, next_line(text, at) - at);
      at = next_line(text, at);
      continue;
    }
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    at = c == '"' || c == '\'' ? skip_string(text, at) : at + 1;
    if (c != ' ' && c != '\t') span.end = at;
  }
  return span;
}

bool is_inline_table(const toml::node& node) {
  return node.is_table() && node.as_table()->is_inline();
}

// False for what `[header]` lines, `[[header]]` lines and dotted keys make.
bool is_written_as_value(const toml::node& node) {
  if (node.is_array_of_tables()) return is_inline_table(*node.as_array()->get(0));
  return !node.is_table() || is_inline_table(node);
}

// Where `key` belongs in the section whose lines begin at `start`: under its commented-out
// default if there is one, otherwise after the last value.
std::size_t place_in_section(std::string_view text, std::size_t start, const std::string& key) {
  std::size_t place = start;
  for (std::size_t at = start; at < text.size(); at = next_line(text, at)) {
    const std::string_view line = trim_blanks(text.substr(at, text.find('\n', at) - at));
    if (line.starts_with('[')) break;
    if (line.starts_with("# " + key + " =")) return next_line(text, at);
    if (!line.empty() && !line.starts_with('#')) place = next_line(text, at);
  }
  return place;
}

Splice at_end(std::string_view text, const std::string& section) {
  const bool has_gap = text.empty() || text.ends_with("\n\n");
  return {text.size(), text.size(), (has_gap ? "" : "\n") + section};
}

std::vector<Splice> ways_to_add(std::string_view text, const Trail& trail,
                                const std::string& value) {
  std::vector<Splice> ways;
  if (!trail.nodes.back()->is_table()) return ways;
  const auto add_to_table = [&](std::size_t depth) {
    const toml::node& table = *trail.nodes[depth];
    const std::string entry = trail.key_from(depth) + " = " + value;
    if (is_inline_table(table)) {
      const std::size_t inside = offset_of(text, table) + 1;
      ways.push_back({inside, inside, " " + entry + (table.as_table()->empty() ? " " : ",")});
      return;
    }
    const std::size_t start = depth == 0 ? 0 : next_line(text, offset_of(text, table));
    for (const std::size_t at : {place_in_section(text, start, trail.key_from(depth)), start}) {
      ways.push_back({at, at, entry + "\n"});
    }
  };

  std::size_t depth = trail.nodes.size();
  if (depth == trail.path.size()) add_to_table(--depth);
  if (trail.path.size() > 1) {
    const std::string header = path_literal({trail.path.begin(), trail.path.end() - 1});
    const std::string key = key_literal(trail.path.back());
    ways.push_back(at_end(text, "[" + header + "]\n" + key + " = " + value + "\n"));
  }
  while (depth > 0) add_to_table(--depth);
  return ways;
}

std::vector<Splice> ways_to_replace(std::string_view text, const toml::node& node,
                                    const std::string& value) {
  if (!is_written_as_value(node)) return {};
  const ValueSpan span = span_of(text, node);
  const std::size_t line = line_start(text, span.begin);
  return {
      {line, span.end, span.comments + std::string(text.substr(line, span.begin - line)) + value}};
}

std::vector<Splice> ways_to_erase(std::string_view text, const Trail& trail) {
  const toml::node& node = *trail.nodes.back();
  if (!is_written_as_value(node)) return {};
  const ValueSpan span = span_of(text, node);
  const std::size_t after = text.find_first_not_of(" \t", span.end);

  if (std::none_of(trail.nodes.begin(), trail.nodes.end() - 1,
                   [](const toml::node* outer) { return is_inline_table(*outer); })) {
    return {{line_start(text, span.begin), text[after] == '\n' ? after + 1 : after, span.comments}};
  }
  if (!span.comments.empty()) return {};
  const std::size_t before = text.find_last_of("{,", span.begin - 1);
  if (text[before] == ',') return {{before, span.end, ""}};
  return {{before + 1, text[after] == ',' ? after + 1 : after, ""}};
}

std::vector<Splice> ways_to_append(std::string_view text, const Trail& trail,
                                   const std::string& lines) {
  std::string table = "{ ";
  for (const char c : lines.substr(0, lines.size() - 1)) {
    table += c == '\n' ? std::string(", ") : std::string(1, c);
  }
  table += " }";

  std::vector<Splice> ways{at_end(text, "[[" + trail.key_from(0) + "]]\n" + lines)};
  if (!trail.complete()) {
    for (Splice& way : ways_to_add(text, trail, "[" + table + "]")) ways.push_back(std::move(way));
  } else if (const toml::node& list = *trail.nodes.back();
             list.is_array() && is_written_as_value(list)) {
    const std::size_t bracket = span_of(text, list).end - 1;
    ways = {{bracket, bracket, "  " + table + ",\n"}, {bracket, bracket, ", " + table}};
  }
  return ways;
}

std::size_t list_size(const toml::node* node) {
  return node && node->is_array() ? node->as_array()->size() : 0;
}

toml::table& make_tables(toml::table& root, const KeyPath& path) {
  toml::table* table = &root;
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    if (!table->get_as<toml::table>(path[i])) table->insert_or_assign(path[i], toml::table());
    table = table->get_as<toml::table>(path[i]);
  }
  return *table;
}

// toml++ has a printer, but in 3.3 it spoils keys such as "Bob's".
std::string value_literal(const toml::node& node) {
  if (const auto* text = node.as_string()) return string_literal(text->get());
  std::string items;
  const auto add = [&](const std::string& item) { (items += items.empty() ? "" : ", ") += item; };
  if (const auto* list = node.as_array()) {
    for (const toml::node& item : *list) add(value_literal(item));
    return "[" + items + "]";
  }
  if (const auto* table = node.as_table()) {
    for (const auto& [key, item] : *table)
      add(key_literal(key.str()) + " = " + value_literal(item));
    return "{ " + items + " }";
  }
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << toml::node_view(node);
  return text.str();
}

void print_table(std::string& out, const toml::table& table, const std::string& prefix) {
  for (const auto& [key, node] : table) {
    if (is_written_as_value(node))
      out += key_literal(key.str()) + " = " + value_literal(node) + "\n";
  }
  for (const auto& [key, node] : table) {
    if (is_written_as_value(node)) continue;
    const std::string path = prefix + key_literal(key.str());
    if (node.is_table()) {
      out.append("\n[").append(path).append("]\n");
      print_table(out, *node.as_table(), path + ".");
      continue;
    }
    for (const toml::node& item : *node.as_array()) {
      out.append("\n[[").append(path).append("]]\n");
      print_table(out, *item.as_table(), path + ".");
    }
  }
}

TomlDocument reparse(const TomlDocument& old, const std::string& text) {
  TomlDocument document = parse_toml(text, old.file);
  document.source.marked = old.source.marked;
  document.source.crlf = old.source.crlf;
  return document;
}

}  // namespace

const toml::node* find_path(const toml::table& root, const KeyPath& path) {
  const Trail trail = follow(root, path);
  return trail.complete() ? trail.nodes.back() : nullptr;
}

std::string path_literal(const KeyPath& path) {
  std::string literal;
  for (const std::string& part : path) literal += (literal.empty() ? "" : ".") + key_literal(part);
  return literal;
}

std::optional<TomlDocument> edit_in_place(const TomlDocument& document, const TomlEdit& edit) {
  std::string text = document.source.text;
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  const Trail trail = follow(document.root, edit.path);
  const toml::node* old = trail.complete() ? trail.nodes.back() : nullptr;

  std::vector<Splice> ways;
  switch (edit.kind) {
    case TomlEdit::Kind::set:
      ways = old ? ways_to_replace(text, *old, edit.source) : ways_to_add(text, trail, edit.source);
      break;
    case TomlEdit::Kind::erase:
      if (!old) return reparse(document, document.source.text);
      ways = ways_to_erase(text, trail);
      break;
    case TomlEdit::Kind::append: ways = ways_to_append(text, trail, edit.source); break;
  }

  for (const Splice& way : ways) {
    const std::string edited = std::string(text).replace(way.begin, way.end - way.begin, way.text);
    TomlDocument result = reparse(document, edited);
    if (!result || result.source.text != edited) continue;
    const toml::node* now = find_path(result.root, trail.path);
    switch (edit.kind) {
      case TomlEdit::Kind::set:
        if (now) return result;
        break;
      case TomlEdit::Kind::erase:  // What is left is the same key in another letter case.
        return now ? edit_in_place(result, edit) : std::optional(std::move(result));
      case TomlEdit::Kind::append:
        if (list_size(now) == list_size(old) + 1) return result;
        break;
    }
  }
  return {};
}

TomlDocument printed_anew(const TomlDocument& old, const toml::table& root) {
  std::string text;
  print_table(text, root, {});
  return reparse(old, text);
}

TomlDocument edit_by_rewriting(const TomlDocument& document, const TomlEdit& edit) {
  const KeyPath path = follow(document.root, edit.path).path;
  toml::table root = document.root;
  toml::table& table = make_tables(root, path);
  const std::string& key = path.back();
  switch (edit.kind) {
    case TomlEdit::Kind::set:
      table.insert_or_assign(key, parse_toml("v = " + edit.source, {}).root["v"]);
      break;
    case TomlEdit::Kind::erase: table.erase(key); break;
    case TomlEdit::Kind::append:
      if (!table.get_as<toml::array>(key)) {
        toml::array list;
        // `[header]` typed for `[[header]]` is the list's first entry.
        if (const auto* only = table.get_as<toml::table>(key)) list.push_back(*only);
        table.insert_or_assign(key, std::move(list));
      }
      table.get_as<toml::array>(key)->push_back(parse_toml(edit.source, {}).root);
      break;
  }
  return printed_anew(document, root);
}

}  // namespace entracte::detail
