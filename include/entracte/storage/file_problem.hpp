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
    not_removed,  ///< It is tried again as a write is.
  };
  /// The reason, where the player can do something about it.
  enum class Cause { other, disk_full, read_only, locked, not_utf8 };

  Kind kind = Kind::not_written;
  std::string file{};  ///< Within the data folder, such as "saves/autosave.save".
  /// The system's words for the cause, in English, or the new name of a file that was set aside.
  std::string detail{};
  Cause cause = Cause::other;
  int line = 0;  ///< Where a text file could not be read, or 0 if no line is to blame.

  bool operator==(const FileProblem&) const = default;
};

}  // namespace entracte
