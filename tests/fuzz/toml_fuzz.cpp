// toml++ does the parsing. Ours are the decoding, the repairs, and the edits that keep comments.
#include "app/characters.hpp"
#include "fuzz/fuzz.hpp"
#include "storage/toml/toml_rewrite.hpp"
#include "storage/toml/toml_values.hpp"

using namespace entracte;
using namespace entracte::detail;
using fuzz::require;

namespace {

void collect_paths(const toml::table& table, const KeyPath& above, std::vector<KeyPath>& paths) {
  for (const auto& [key, node] : table) {
    KeyPath path = above;
    path.emplace_back(key.str());
    paths.push_back(path);
    if (node.is_table()) collect_paths(*node.as_table(), path, paths);
  }
}

TomlDocument edited(const TomlDocument& document, const std::vector<TomlEdit>& edits) {
  TomlDocument result = edit_in_place(document, edits);
  return result ? std::move(result) : edit_by_rewriting(document, edits);
}

void check_edits(const TomlDocument& document, const KeyPath& path) {
  const TomlDocument set = edited(document, {{TomlEdit::Kind::set, path, "12345"}});
  const toml::node* value = KeyIndex(set.root).find(path);
  require(value && read_integer(set, *value) == 12345, "a value that was set reads back");

  const TomlEdit entry{TomlEdit::Kind::append, path, "score = 1\n"};
  const TomlDocument appended = edited(document, {entry, entry});
  const toml::node* list = KeyIndex(appended.root).find(path);
  require(list && list->is_array() && list->as_array()->size() >= 2,
          "entries that were added read back");

  require(edited(document, {{TomlEdit::Kind::erase, path}}).error.empty(),
          "erasing leaves a readable file");
}

void check_valid_text_needs_no_repair(const TomlDocument& document) {
  try {
    require(toml::parse(document.source.text) == document.root, "valid TOML is read as it is");
    require(scan_toml(document.source.text).mistyped.line == 0, "valid TOML gets no blame");
  } catch (const toml::parse_error&) {
    return;
  }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const TomlDocument document = parse_toml(fuzz::as_text(data, size), "file");
  if (!document) {
    require(document.error.starts_with("file:"), "an error names the file");
    return 0;
  }
  // NaN differs from itself.
  if (document.source.text.find("nan") == std::string::npos)
    check_valid_text_needs_no_repair(document);
  std::vector<KeyPath> paths{{"audio", "music"}, {"controls", "jump"}};
  collect_paths(document.root, {}, paths);
  const KeyPath& path = paths[size % paths.size()];
  if (const toml::node* node = KeyIndex(document.root).find(path)) {
    require(!(read_bool(document, *node) && node->is_table()) &&
                !(read_real(*node) && node->is_array()),
            "only plain values read as values");
    require(!node->is_value() || document.span_of(*node), "the outline has every value");
    const std::string shown = show_value(document, *node);
    require(printable(shown) == shown, "a value is shown as plain text");
  }
  if (path.size() < 8) check_edits(document, path);  // Rewriting a deep one may pass the limit.
  return 0;
}
