#pragma once

#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/os.hpp"

namespace entracte::detail {

class DataFolder;

/// A file in a folder that was copied from a former one. It holds the name that those saves carry,
/// since the title may change later.
inline constexpr const char* copied_mark = ".copied";

/// What a game's files go by.
struct GameNames {
  struct Former {
    std::string folder;
    bool shared;  ///< With every game that has no title.
  };

  /// `program` is the game's file, which tells games with neither an id nor a title apart.
  GameNames(const std::string& id, const std::string& title, const os::Path& program);

  std::string folder;
  std::string in_saves;
  std::string former_in_saves;
  /// Where it kept its files without its id, and before each untitled game had a folder. The latest
  /// comes first.
  std::vector<Former> former;
};

struct GameFolder {
  os::Path path;
  std::error_code error{};  ///< Why `path` is a former folder, if it is.
};

/// The game's folder within `all`. If that has no files yet and a former one has, they are copied:
/// another game, or an older version of this one, may still use them where they are. Until that has
/// succeeded, the former folder is the game's.
GameFolder prepare_game_folder(const os::Path& all, const GameNames& names);

/// The names besides `in_saves` that this game's saves may carry.
std::vector<std::string> former_names_in_saves(const DataFolder& folder, const GameNames& names);

}  // namespace entracte::detail
