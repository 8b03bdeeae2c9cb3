#pragma once

#include <string>
#include <vector>

#include <entracte/ui/theme.hpp>

namespace entracte::detail {

/// The last file that was loaded into a theme.
struct ThemeOrigin {
  std::string path;
  ui::Theme before;  ///< Its own origin leads to the earlier files.
  ui::Theme after;   ///< What differs from this, the game has changed since.
};

/// The files that were loaded into it.
std::vector<std::string> files_of(const ui::Theme& theme);

/// Loads those files again, and keeps what the game has changed in code. Gives what is wrong with
/// them.
std::string load_again(ui::Theme& theme);

}  // namespace entracte::detail
