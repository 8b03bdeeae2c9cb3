#include "storage/toml/toml_rewrite.hpp"

#include <locale>
#include <sstream>
#include <utility>

#include "storage/toml/toml_values.hpp"

namespace entracte::detail {
namespace {

bool is_inline_table(const toml::node& node) {
  return node.is_table() && node.as_table()->is_inline();
}

// False for what `[header]` lines, `[[header]]` lines and dotted keys make.
bool is_written_as_value(const toml::node& node) {
  if (node.is_array_of_tables()) return is_inline_table(*node.as_array()->get(0));
  return !node.is_table() || is_inline_table(node);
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
std::string value_literal(const TomlDocument& document, const toml::node& node) {
  if (const auto typed = document.bare_text(node); !typed.empty()) return std::string(typed);
  if (const auto* text = node.as_string()) return string_literal(text->get());
  std::string items;
  const auto add = [&](const std::string& item) { (items += items.empty() ? "" : ", ") += item; };
  if (const auto* list = node.as_array()) {
    for (const toml::node& item : *list) add(value_literal(document, item));
    return "[" + items + "]";
  }
  if (const auto* table = node.as_table()) {
    for (const auto& [key, item] : *table)
      add(key_literal(key.str()) + " = " + value_literal(document, item));
    return "{ " + items + " }";
  }
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << toml::node_view(node);
  return text.str();
}

void print_table(std::string& out, const TomlDocument& document, const toml::table& table,
                 const std::string& prefix) {
  for (const auto& [key, node] : table) {
    if (!is_written_as_value(node)) continue;
    out += key_literal(key.str()) + " = " + value_literal(document, node);
    out.append(document.unclear_comment(node)) += '\n';
  }
  for (const auto& [key, node] : table) {
    if (is_written_as_value(node)) continue;
    const std::string path = prefix + key_literal(key.str());
    if (node.is_table()) {
      out.append("\n[").append(path).append("]\n");
      print_table(out, document, *node.as_table(), path + ".");
      continue;
    }
    for (const toml::node& item : *node.as_array()) {
      out.append("\n[[").append(path).append("]]\n");
      print_table(out, document, *item.as_table(), path + ".");
    }
  }
}

// New nodes are copied in, which drops their place in the text that they were parsed from. The
// document's own are only moved, so that `bare_text` still finds them.
void edit_tree(toml::table& root, const TomlEdit& edit, const KeyPath& path) {
  toml::table& table = make_tables(root, path);
  const std::string& key = path.back();
  if (edit.kind == TomlEdit::Kind::erase) {
    table.erase(key);
  } else if (edit.kind == TomlEdit::Kind::set) {
    const TomlDocument value = parse_toml("v = " + edit.source, {});
    table.insert_or_assign(key, value.root["v"]);
  } else if (edit.kind == TomlEdit::Kind::replace_all_items) {
    TomlDocument items = parse_toml("v = " + edit.source, {});
    for (toml::node& item : *items.root["v"].as_array()) item.as_table()->is_inline(false);
    table.insert_or_assign(key, std::as_const(items).root["v"]);
  } else if (edit.kind == TomlEdit::Kind::replace_item) {
    const toml::table* item = find_item(table.get(key), edit.old_item);
    if (!item) return;
    const TomlDocument fresh = parse_toml(edit.source, {});
    for (toml::node& entry : *table.get_as<toml::array>(key)) {
      if (&entry == item) *entry.as_table() = fresh.root;
    }
  } else {
    if (!table.get_as<toml::array>(key)) {
      toml::array list;
      // `[header]` typed for `[[header]]` is the list's first entry.
      if (auto* only = table.get_as<toml::table>(key)) list.push_back(std::move(*only));
      table.insert_or_assign(key, std::move(list));
    }
    const TomlDocument entry = parse_toml(edit.source, {});
    table.get_as<toml::array>(key)->push_back(entry.root);
  }
}

}  // namespace

TomlDocument edit_by_rewriting(const TomlDocument& old, std::span<const TomlEdit> edits) {
  TomlDocument document = with_text(old, old.source.text);
  if (!document) return document;
  KeyIndex keys(old.root);
  for (const TomlEdit& edit : edits) {
    const KeyTrail trail = keys.follow(edit.path);
    const bool adds =
        edit.kind != TomlEdit::Kind::erase && edit.kind != TomlEdit::Kind::replace_item;
    if (!adds && !trail.target()) continue;
    edit_tree(document.root, edit, trail.path);
  }

  std::string text;
  print_table(text, document, document.root, {});
  return with_text(old, text);
}

}  // namespace entracte::detail
