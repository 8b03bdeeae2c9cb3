#pragma once

#include <string>

namespace entracte {

/// Something went wrong with one of the player's files. The runner broadcasts it to the game's
/// states at the start of a tick, the same one in a replay, and shows the player a notice.
struct FileProblem {
  enum class Kind {
    not_written,  ///< It is tried again with the next write, and on quitting.
    set_aside,    ///< What the file held is now in the file that `detail` names.
    unreadable,   ///< It could not be read, and stays where it is.
    newer,        ///< It is from a newer version of the game, so changes to it are not kept.
  };

  Kind kind = Kind::not_written;
  std::string file{};  ///< Within the data folder, such as "saves/autosave.save".
  /// For `not_written`, the cause in English. For `set_aside`, the new name.
  std::string detail{};

  bool operator==(const FileProblem&) const = default;
};

}  // namespace entracte
