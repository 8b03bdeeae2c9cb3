#pragma once

#include <memory>
#include <string>

#include "storage/files/data_folder.hpp"
#include "storage/toml/toml_edit.hpp"

namespace entracte::detail {

/// A TOML file in the data folder that the game, other copies of it and the player all change.
///
/// Edits are made to the file as it is when they are written, so nobody's changes are lost. Each
/// good state of it is copied to `NAME.good`. If it cannot be read, it is set aside and that copy
/// takes its place.
class TomlFile {
 public:
  /// `comment` is the first line of a new file.
  TomlFile(DataFolder& folder, std::string name, const std::string& comment);

  /// Reads the file through the gate. A missing one gives an empty document.
  TomlDocument load();

  void edit(TomlEdit edit);

  /// Has a new file show the comment `# KEY = text`, in the key's section.
  void add_to_template(const KeyPath& path, const std::string& text);
  /// Writes that new file, unless there is a file by then.
  void create();

  /// Warns that `key` holds a bad value. After the first few in a file, it says no more.
  void warn_of(const TomlDocument& document, const toml::node& node, const std::string& key,
               const std::string& problem);
  /// Warns of keys such as `[Game]` beside `[game]`, in `table` and in the tables within it.
  void warn_of_keys_given_twice(const TomlDocument& document, const toml::table& table);

 private:
  class Writer;
  void schedule();

  DataFolder& folder_;
  std::shared_ptr<Writer> writer_;  // Shared with the folder's thread.
  int warnings_ = 0;
};

}  // namespace entracte::detail
