#pragma once

#include <string>
#include <string_view>

namespace entracte {

/// The path, in UTF-8, of a file in the folder that `entracte_game` names as `ASSETS`:
/// `Image::load(asset_path("sprites/hero.png"))`. It is right in the build folder, in an installed
/// or shipped game and in a browser, whatever the working folder. The file need not exist.
std::string asset_path(std::string_view name);

namespace detail {

/// What `entracte_game` has compiled into the program. It makes the only one, before `main`.
struct GameFiles {
  GameFiles(std::string_view its_target, std::string_view its_assets, std::string_view its_icon);
  GameFiles(const GameFiles&) = delete;
  GameFiles& operator=(const GameFiles&) = delete;

  /// Null in a program without `entracte_game`.
  static const GameFiles* of_this_program();

  std::string_view target;
  std::string_view assets_in_source;  ///< Empty in a shipped game.
  std::string_view icon;              ///< A PNG file's bytes, or empty.
};

}  // namespace detail
}  // namespace entracte
