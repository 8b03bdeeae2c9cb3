// TOML has many ways to spell one tree. The outline tells which the file uses, each edit becomes a
// splice of the text, and one parse then shows that all of them have had their effect.
#include "storage/toml/toml_edit.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "storage/toml/toml_values.hpp"

namespace entracte::detail {
namespace {

using EditKind = TomlEdit::Kind;

std::string key_from(const KeyPath& path, std::size_t depth) {
  return path_literal({path.begin() + static_cast<std::ptrdiff_t>(depth), path.end()});
}

std::size_t list_size(const toml::node* node) {
  return node && node->is_array() ? node->as_array()->size() : 0;
}

std::string inline_table_of(std::string_view lines) {
  std::string table = "{ ";
  for (const char c : lines.substr(0, lines.size() - 1)) {
    table += c == '\n' ? std::string(", ") : std::string(1, c);
  }
  return table + " }";
}

/// Collects changes to one document's text. Each call gives false if there is no place for it.
class TextEditor {
 public:
  explicit TextEditor(const TomlDocument& document)
      : document_(document), text_(document.source.text) {}

  bool erase(const KeyTrail& trail) {
    const TomlOutline::Value* span = document_.span_of(*trail.target());
    if (!span) return erase_sections(*trail.target());
    const std::size_t after = skip_blanks(text_, span->end);
    const auto past = [&](char c) {
      return text_.substr(after).starts_with(c) ? after + 1 : after;
    };
    if (!innermost_braces(trail, trail.path.size())) {
      splices_.insert(Splice{line_start(span->begin), past('\n'), comments_in(*span)});
      return true;
    }
    const std::size_t before = text_.find_last_of("{,", span->begin - 1);
    splices_.insert(text_[before] == ',' ? Splice{before, span->end, ""}
                                         : Splice{before + 1, past(','), ""});
    return comments_in(*span).empty();
  }

  bool set(const KeyTrail& trail, const std::string& value) {
    if (!trail.target()) return add(trail, value);
    const TomlOutline::Value* span = document_.span_of(*trail.target());
    if (!span) return false;
    if (const std::string comments = comments_in(*span); !comments.empty()) {
      insert(line_start(span->begin), comments);
    }
    splices_.insert(Splice{span->begin, span->end, value});
    return true;
  }

  /// Each of `entries` is a table's `key = value` lines.
  bool append(const KeyTrail& trail, const std::vector<std::string_view>& entries) {
    const toml::node* list = trail.target();
    if (list ? !list->is_array() : !trail.nodes.back()->is_table()) return false;
    if (!innermost_braces(trail, trail.nodes.size())) {
      for (const std::string_view lines : entries) {
        new_sections_.push_back(("[[" + path_literal(trail.path) + "]]\n").append(lines));
      }
      return true;
    }

    std::string tables;
    for (const std::string_view lines : entries) {
      tables += (tables.empty() ? "" : ", ") + inline_table_of(lines);
    }
    if (!list) return add(trail, "[" + tables + "]");
    if (list_size(list) > 0) {
      const std::size_t last = document_.span_of(list->as_array()->back())->end;
      if (text_[skip_blanks(text_, last)] != ',') insert(last, ",");
    }
    const std::size_t bracket = document_.span_of(*list)->end - 1;
    insert(bracket, text_[bracket - 1] == '\n' ? "  " + tables + ",\n" : " " + tables);
    return true;
  }

  void replace_item(const KeyTrail& trail, const TomlEdit& edit) {
    const toml::table* item = find_item(trail.target(), edit.old_item, replaced_);
    if (!item) return;
    replaced_.insert(item);
    const TomlDocument fresh = parse_toml(edit.source, {});
    for (const auto& [key, value] : fresh.root) {
      const TomlOutline::Value& from = *fresh.span_of(value);
      const TomlOutline::Value& to = *document_.span_of(*item->get(key));
      splices_.insert(
          Splice{to.begin, to.end, fresh.source.text.substr(from.begin, from.end - from.begin)});
    }
  }

  /// A splice that overlaps the one before it is left out.
  std::string result() && {
    std::string text;
    const auto end_line = [&] { text += text.empty() || text.ends_with('\n') ? "" : "\n"; };
    std::size_t at = 0;
    for (const Splice& splice : splices_) {
      if (splice.begin < at) continue;
      text += text_.substr(at, splice.begin - at);
      if (splice.begin == text_.size()) end_line();
      text += splice.text;
      at = splice.end;
    }
    text += text_.substr(at);
    end_line();
    for (const std::string& section : new_sections_) {
      text += (text.empty() || text.ends_with("\n\n") ? "" : "\n") + section;
    }
    return text;
  }

 private:
  /// Replaces `begin` to `end` of the text.
  struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string text;

    bool operator<(const Splice& other) const {
      return std::pair(begin, end) < std::pair(other.begin, other.end);
    }
  };

  bool erase_sections(const toml::node& list) {
    if (!list.is_array_of_tables()) return false;
    for (const toml::node& item : *list.as_array()) {
      const TomlOutline::Section& section = *section_on(item.source().begin.line);
      const std::size_t header = line_start(section.begin - 2);
      const bool follows_gap = text_.substr(0, header).ends_with("\n\n");
      splices_.insert(Splice{header - (follows_gap ? 1 : 0), section.after_values, ""});
    }
    return true;
  }

  bool add(const KeyTrail& trail, const std::string& value) {
    if (!trail.nodes.back()->is_table()) return false;
    if (const auto depth = innermost_braces(trail, trail.nodes.size())) {
      const toml::table& table = *trail.nodes[*depth]->as_table();
      const std::size_t inside = document_.span_of(table)->begin + 1;
      const std::string entry = " " + key_from(trail.path, *depth) + " = " + value;
      if (!table.empty()) {
        insert(inside, entry + ",");
      } else if (filled_.insert(&table).second) {
        insert(inside, entry + " ");
      } else {
        insert(inside, "," + entry + " ");
      }
      return true;
    }

    // A table that dotted keys make has no header, so its keys go into the section around it.
    if (trail.nodes.size() == trail.path.size()) {
      std::size_t depth = trail.nodes.size() - 1;
      while (!section_at(trail, depth)) --depth;
      if (const TomlOutline::Section& section = *section_at(trail, depth); section.depth == depth) {
        const std::string key = key_from(trail.path, depth);
        insert(place_in(section, key), key + " = " + value + "\n");
        return true;
      }
    }

    const KeyPath table(trail.path.begin(), trail.path.end() - 1);
    const auto [known, is_new] = section_of_table_.emplace(fold_path(table), new_sections_.size());
    if (is_new) new_sections_.push_back("[" + path_literal(table) + "]\n");
    new_sections_[known->second] += key_literal(trail.path.back()) + " = " + value + "\n";
    return true;
  }

  void insert(std::size_t at, std::string text) {
    splices_.insert(Splice{at, at, std::move(text)});
  }

  // The depth of the last of the trail's first `count` nodes that is written in braces or brackets.
  std::optional<std::size_t> innermost_braces(const KeyTrail& trail, std::size_t count) const {
    while (--count > 0) {
      if (document_.span_of(*trail.nodes[count])) return count;
    }
    return {};
  }

  // The section whose header made that table. `[a.b]` makes `a` too, unless `a` has its own.
  const TomlOutline::Section* section_at(const KeyTrail& trail, std::size_t depth) const {
    return section_on(depth == 0 ? 0 : trail.nodes[depth]->source().begin.line);
  }

  const TomlOutline::Section* section_on(toml::source_index line) const {
    const auto& sections = document_.outline.sections;
    const auto found = std::ranges::lower_bound(sections, line, {}, &TomlOutline::Section::line);
    return found != sections.end() && found->line == line ? &*found : nullptr;
  }

  // Under the key's commented-out default if there is one, otherwise after the last value.
  std::size_t place_in(const TomlOutline::Section& section, const std::string& key) {
    const auto [defaults, is_new] = defaults_.try_emplace(&section);
    const bool is_last = &section == &document_.outline.sections.back();
    const std::size_t end = is_last ? text_.size() : std::next(&section)->begin;
    for (std::size_t at = section.begin; is_new && at < end;) {
      const std::string_view line = trim_blanks(text_.substr(at, line_end(text_, at) - at));
      at = std::min(line_end(text_, at) + 1, text_.size());
      if (line.starts_with("# ")) defaults->second.emplace(line.substr(0, line.find(" =")), at);
    }
    const auto found = defaults->second.find("# " + key);
    return found == defaults->second.end() ? section.after_values : found->second;
  }

  // One a line.
  std::string comments_in(const TomlOutline::Value& span) const {
    const auto& all = document_.outline.comments_in_lists;
    std::string comments;
    for (auto at = std::ranges::lower_bound(all, span.begin); at != all.end() && *at < span.end;
         ++at) {
      comments += text_.substr(*at, line_end(text_, *at) + 1 - *at);
    }
    return comments;
  }

  std::size_t line_start(std::size_t at) const { return text_.rfind('\n', at) + 1; }

  const TomlDocument& document_;
  std::string_view text_;
  std::multiset<Splice> splices_;  // Those at one place stay in the order of making.
  std::vector<std::string> new_sections_;
  std::map<KeyPath, std::size_t> section_of_table_;
  std::set<const toml::table*> replaced_;
  std::set<const toml::table*> filled_;  // Inline tables that were empty.
  std::map<const TomlOutline::Section*, std::map<std::string_view, std::size_t>> defaults_;
};

TomlDocument no_place_for(const TomlDocument& document, const KeyPath& path) {
  return {.error = document.file + ": something else is in the place of " + path_literal(path)};
}

// Empty if none of the keys to erase is there.
std::optional<TomlDocument> with_erasures(const TomlDocument& document,
                                          std::span<const TomlEdit> edits) {
  KeyIndex keys(document.root);
  TextEditor editor(document);
  const TomlEdit* last = nullptr;
  for (const TomlEdit& edit : edits) {
    if (edit.kind != EditKind::erase || !keys.find(edit.path)) continue;
    if (!editor.erase(keys.follow(edit.path))) return no_place_for(document, edit.path);
    last = &edit;
  }
  if (!last) return {};
  TomlDocument result = with_text(document, std::move(editor).result());
  return result ? std::move(result) : no_place_for(document, last->path);
}

TomlDocument with_additions(const TomlDocument& document, std::span<const TomlEdit> edits) {
  struct List {
    KeyTrail trail;
    std::vector<std::string_view> entries{};
  };
  KeyIndex keys(document.root);
  TextEditor editor(document);
  std::map<KeyPath, List> lists;
  for (const TomlEdit& edit : edits) {
    const KeyTrail trail = keys.follow(edit.path);
    if (edit.kind == EditKind::append) {
      lists.try_emplace(fold_path(edit.path), List{trail})
          .first->second.entries.push_back(edit.source);
    } else if (edit.kind == EditKind::replace_item) {
      editor.replace_item(trail, edit);
    } else if (edit.kind == EditKind::set && !editor.set(trail, edit.source)) {
      return no_place_for(document, edit.path);
    }
  }
  for (const auto& [folded, list] : lists) {
    if (!editor.append(list.trail, list.entries)) return no_place_for(document, list.trail.path);
  }

  TomlDocument result = with_text(document, std::move(editor).result());
  if (!result) return result;
  KeyIndex now(result.root);
  for (const TomlEdit& edit : edits) {
    if (edit.kind != EditKind::set) continue;
    const toml::node* node = now.find(edit.path);
    const TomlOutline::Value* span = node ? result.span_of(*node) : nullptr;
    if (!span ||
        result.source.text.compare(span->begin, span->end - span->begin, edit.source) != 0) {
      return no_place_for(document, edit.path);
    }
  }
  for (const auto& [folded, list] : lists) {
    const std::size_t expected = list_size(list.trail.target()) + list.entries.size();
    if (list_size(now.find(list.trail.path)) != expected)
      return no_place_for(document, list.trail.path);
  }
  return result;
}

}  // namespace

const toml::table* find_item(const toml::node* list, const std::string& lines,
                             const std::set<const toml::table*>& taken) {
  const toml::table wanted = parse_toml(lines, {}).root;
  for (std::size_t i = list_size(list); i-- > 0;) {
    const auto* item = list->as_array()->get_as<toml::table>(i);
    if (item && *item == wanted && !taken.contains(item)) return item;
  }
  return nullptr;
}

void TomlEdits::add(TomlEdit edit) {
  if (edit.kind == EditKind::replace_item) {
    const auto earlier = std::find_if(edits_.rbegin(), edits_.rend(), [&](const TomlEdit& other) {
      return other.source == edit.old_item && fold_path(other.path) == fold_path(edit.path);
    });
    if (earlier != edits_.rend()) {
      earlier->source = std::move(edit.source);
      return;
    }
  } else if (edit.kind == EditKind::set || edit.kind == EditKind::erase) {
    const auto [earlier, is_first] = by_folded_path_.emplace(fold_path(edit.path), edits_.size());
    if (!is_first) {
      edits_[earlier->second] = std::move(edit);
      return;
    }
  }
  edits_.push_back(std::move(edit));
}

TomlDocument edit_in_place(const TomlDocument& document, std::span<const TomlEdit> edits) {
  const auto whole = std::ranges::find(edits, EditKind::replace_all_items, &TomlEdit::kind);
  if (whole != edits.end()) {
    return {.error = document.file + ": " + path_literal(whole->path) + " has grown too long"};
  }
  std::optional<TomlDocument> erased;
  // A further round finds the same key in another letter case, and what overlapped.
  while (auto next = with_erasures(erased ? *erased : document, edits)) {
    if (!*next) return std::move(*next);
    erased = std::move(next);
  }
  return with_additions(erased ? *erased : document, edits);
}

}  // namespace entracte::detail
