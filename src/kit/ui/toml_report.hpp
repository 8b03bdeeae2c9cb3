#pragma once

#include <string>
#include <string_view>

#include "app/characters.hpp"
#include "storage/toml/toml.hpp"

namespace entracte::detail {

/// What is wrong with a theme or a catalogue, one line for each fault.
class TomlReport {
 public:
  explicit TomlReport(const TomlDocument& document) : document_(document) {}

  /// False, with the cause noted, if the file cannot be read or is of another version.
  bool readable() {
    if (!document_) return add_line(document_.error);
    const toml::node* version = find_key(document_.root, "version");
    if (!version)
      return add_line(document_.file + ": it has no version; start it with version = 1");
    if (version->value<double>() == 1.0 || version->value<std::string>() == "1") return true;
    add(*version, "this game reads only version = 1");
    return false;
  }

  void add(const toml::node& node, const std::string& cause) {
    add_line(document_.where(node) + ": " + cause);
  }
  bool add_line(const std::string& line) {
    ++count_;
    if (count_ <= max_lines) text_ += (text_.empty() ? "" : "\n") + printable(line);
    return false;
  }

  std::string text() const {
    if (count_ <= max_lines) return text_;
    return text_ + "\n" + printable(document_.file) + ": and " +
           std::to_string(count_ - max_lines) + " more";
  }

 private:
  static constexpr int max_lines = 20;

  const TomlDocument& document_;
  std::string text_;
  int count_ = 0;
};

}  // namespace entracte::detail
