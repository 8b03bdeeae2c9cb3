#pragma once

#include <vector>

#include "os/os.hpp"

// What the player's files need of std::filesystem. On Windows, these also take paths of any length
// and wait for a virus scanner.
namespace entracte::os {

enum class FileKind : std::uint8_t { none, file, folder, other };

/// What `path` leads to. With `none`, `error` says why.
FileKind file_kind(const Path& path, std::error_code& error);

/// A file's size, time and first bytes, or why it has none: text that changes when the file does.
std::string file_stamp(const Path& path, std::size_t first_bytes);

/// The paths in a folder, in no order.
std::vector<Path> list_folder(const Path& folder, std::error_code& error);

/// Its parent must be there. It is no error if the folder is too.
std::error_code make_folder(const Path& folder);

/// Replaces any file at `to`. Another disk gives `errc::cross_device_link`.
std::error_code move_file(const Path& from, const Path& to);

/// Removes a file, a link or an empty folder. It is no error if there is none.
std::error_code remove_file(const Path& path);
/// The same, with all that a folder holds. It follows no link.
std::error_code remove_tree(const Path& path);

}  // namespace entracte::os
