#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

/// What differs between operating systems. Nothing here throws.
namespace entracte::os {

using Path = std::filesystem::path;

/// The library's paths are UTF-8 strings on every system, whatever the locale.
Path path_from_utf8(std::string_view text);
std::string path_to_utf8(const Path& path);

/// Where programs keep a user's data. Empty where only the media library knows, as on phones.
Path user_data_folder();

/// The running program's file. Empty where the system does not tell.
Path program_file();

/// What the symbolic link at `path` holds, or nothing if that is no link.
Path read_link(const Path& path);

/// Where `path` leads through any chain of symbolic links, whether or not a file is there.
Path follow_links(Path path, std::error_code& error);

struct FileContents {
  std::string bytes{};
  std::error_code error{};
};

/// Reads a whole ordinary file. One of more than `limit` bytes gives `errc::file_too_large`
/// without being read. A folder, a pipe or a device is an error too.
FileContents read_file(const Path& path, std::size_t limit);

/// Creates or replaces a file. Whenever the process or the power stops, the file is the old one or
/// the new one, whole; on success it is on the disk. A read-only file is not replaced.
/// A symbolic link stays, and the file that it leads to is written. The bytes pass through that
/// file's name + ".tmp", so writers of one path must share a `FileLock`.
std::error_code replace_file(const Path& path, std::string_view bytes);

/// Excludes other processes, and other locks in this one. The system frees it if the process dies.
class FileLock {
 public:
  /// Creates the file if need be. Gives `errc::timed_out` after waiting for `patience`.
  FileLock(const Path& path, std::chrono::milliseconds patience);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  /// Why the lock is not held, if it is not.
  std::error_code error() const { return error_; }

 private:
  std::intptr_t handle_ = -1;
  std::error_code error_;
};

/// Sleeps on the finest timer that the system has. It may return early.
void sleep_precisely(std::chrono::nanoseconds time);

}  // namespace entracte::os
