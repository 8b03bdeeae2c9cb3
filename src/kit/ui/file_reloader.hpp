#pragma once

#include <map>
#include <string>

#include "ui/context.hpp"

namespace entracte::detail {

/// Loads the theme's files and the catalogues again when they change. Make it before the game loads
/// any.
class FileReloader {
 public:
  explicit FileReloader(UiContext& context);

  /// Gives what is wrong with the changed files, one fault a line. A file that cannot be read at
  /// all changes nothing.
  std::string reload_changed();

 private:
  bool has_changed(const std::string& path);
  std::string reload_theme();

  UiContext& context_;
  std::map<std::string, std::string> seen_;  ///< Each file's bytes. Its time is too coarse.
};

}  // namespace entracte::detail
