#ifdef _WIN32

#include "os/folders.hpp"
#include "os/windows.hpp"

namespace entracte::os {

FileKind file_kind(const Path& path, std::error_code& error) {
  error.clear();
  // Opening follows links. With no access asked for, nobody's hold on the file is in the way.
  const Handle file(open_file(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
  if (file.is_open() && GetFileType(file.get()) != FILE_TYPE_DISK) return FileKind::other;
  BY_HANDLE_FILE_INFORMATION about{};
  if (file.is_open() && GetFileInformationByHandle(file.get(), &about)) {
    return about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FileKind::folder : FileKind::file;
  }
  error = last_error();
  // One that this user may not open is there all the same.
  if (error != std::errc::permission_denied || !has_attribute(path, ~DWORD{0})) {
    return FileKind::none;
  }
  error.clear();
  return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? FileKind::folder : FileKind::file;
}

std::string file_stamp(const Path& path, std::size_t first_bytes) {
  const Handle file(open_file(path, GENERIC_READ, OPEN_EXISTING));
  BY_HANDLE_FILE_INFORMATION about{};
  if (!file.is_open() || !GetFileInformationByHandle(file.get(), &about)) {
    return last_error().message();
  }
  std::string stamp(first_bytes, '\0');
  DWORD got = 0;
  despite_scanners([&] {
    return ReadFile(file.get(), stamp.data(), static_cast<DWORD>(first_bytes), &got, nullptr);
  });
  for (const DWORD part :
       {about.nFileSizeHigh, about.nFileSizeLow, about.ftLastWriteTime.dwHighDateTime,
        about.ftLastWriteTime.dwLowDateTime}) {
    stamp.append(" ").append(std::to_string(part));
  }
  return stamp;
}

std::vector<Path> list_folder(const Path& folder, std::error_code& error) {
  std::vector<Path> entries;
  error.clear();
  WIN32_FIND_DATAW found{};
  const std::wstring pattern = long_form(folder / L"*");
  const HANDLE search = FindFirstFileW(pattern.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) {
    // An empty drive has not even a ".".
    if (GetLastError() != ERROR_FILE_NOT_FOUND) error = last_error();
    return entries;
  }
  do {
    const std::wstring_view name = found.cFileName;
    if (name != L"." && name != L"..") entries.push_back(folder / name);
  } while (FindNextFileW(search, &found));
  if (GetLastError() != ERROR_NO_MORE_FILES) error = last_error();
  FindClose(search);
  return entries;
}

std::error_code make_folder(const Path& folder) {
  const std::wstring name = long_form(folder);
  if (CreateDirectoryW(name.c_str(), nullptr)) return {};
  const std::error_code error = last_error();
  return has_attribute(folder, FILE_ATTRIBUTE_DIRECTORY) ? std::error_code() : error;
}

std::error_code move_file(const Path& from, const Path& to) {
  const std::wstring old_name = long_form(from);
  const std::wstring new_name = long_form(to);
  const auto move = [&] {
    return MoveFileExW(old_name.c_str(), new_name.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
  };
  // That is the answer while anybody has the file at `to` open.
  return despite_scanners(move, ERROR_ACCESS_DENIED) ? std::error_code() : last_error();
}

std::error_code remove_file(const Path& path) {
  const std::wstring name = long_form(path);
  const bool is_folder = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
  const auto remove = [&] {
    return is_folder ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str());
  };
  if (despite_scanners(remove, ERROR_ACCESS_DENIED)) return {};
  const std::error_code error = last_error();
  return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
}

std::error_code remove_tree(const Path& path) {
  std::error_code error;
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) &&
      !has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
    for (const Path& entry : list_folder(path, error)) {
      if (!error) error = remove_tree(entry);
    }
  }
  return error ? error : remove_file(path);
}

}  // namespace entracte::os

#endif
