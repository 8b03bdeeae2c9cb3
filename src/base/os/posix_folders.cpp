#ifndef _WIN32

#include <fstream>

#include "os/folders.hpp"

namespace entracte::os {

FileKind file_kind(const Path& path, std::error_code& error) {
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (!exists(status)) return FileKind::none;
  if (is_directory(status)) return FileKind::folder;
  return is_regular_file(status) ? FileKind::file : FileKind::other;
}

std::string file_stamp(const Path& path, std::size_t first_bytes) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return error.message();
  const auto time = std::filesystem::last_write_time(path, error).time_since_epoch().count();
  std::string start(first_bytes, '\0');
  std::ifstream(path, std::ios::binary)
      .read(start.data(), static_cast<std::streamsize>(first_bytes));
  return start + std::to_string(size) + ' ' + std::to_string(static_cast<long long>(time));
}

std::vector<Path> list_folder(const Path& folder, std::error_code& error) {
  std::vector<Path> entries;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  return entries;
}

std::error_code make_folder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directory(folder, error);
  return error;
}

std::error_code move_file(const Path& from, const Path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

std::error_code remove_file(const Path& path) {
  std::error_code error;
  std::filesystem::remove(path, error);
  return error;
}

std::error_code remove_tree(const Path& path) {
  std::error_code error;
  std::filesystem::remove_all(path, error);
  return error;
}

}  // namespace entracte::os

#endif
