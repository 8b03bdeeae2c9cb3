// toml++ does the parsing. Ours are the decoding, the repairs, and the edits that keep comments.
#include "fuzz/fuzz.hpp"
#include "storage/toml_edit.hpp"
#include "storage/toml_values.hpp"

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

TomlDocument edited(const TomlDocument& document, const TomlEdit& edit) {
  std::optional<TomlDocument> result = edit_in_place(document, edit);
  return result ? std::move(*result) : edit_by_rewriting(document, edit);
}

void check_edits(const TomlDocument& document, const KeyPath& path) {
  const TomlDocument set = edited(document, {TomlEdit::Kind::set, path, "12345"});
  const toml::node* value = find_path(set.root, path);
  require(value && read_integer(*value) == 12345, "a value that was set reads back");

  const TomlDocument appended = edited(document, {TomlEdit::Kind::append, path, "score = 1\n"});
  const toml::node* list = find_path(appended.root, path);
  require(list && list->is_array(), "an entry that was added reads back");

  require(edited(document, {TomlEdit::Kind::erase, path}).error.empty(),
          "erasing leaves a readable file");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const TomlDocument document = parse_toml(fuzz::as_text(data, size), "file");
  if (!document) {
    require(document.error.starts_with("file:"), "an error names the file");
    return 0;
  }
  std::vector<KeyPath> paths{{"audio", "music"}, {"controls", "jump"}};
  collect_paths(document.root, {}, paths);
  const KeyPath& path = paths[size % paths.size()];
  if (const toml::node* node = find_path(document.root, path)) {
    require(!(read_bool(*node) && node->is_table()) && !(read_real(*node) && node->is_array()),
            "only plain values read as values");
    require(show_value(*node).find('\n') == std::string::npos, "a value is shown on one line");
  }
  if (path.size() < 8) check_edits(document, path);  // Rewriting a deep one may pass the limit.
  return 0;
}
