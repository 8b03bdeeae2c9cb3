#pragma once

// What the files for Windows have in common.

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

#include "os/os.hpp"

namespace entracte::os {

std::wstring to_utf16(std::string_view utf8);
std::string from_utf16(std::wstring_view text, UINT code_page = CP_UTF8);

/// `GetLastError`, as a `std::errc` where there is one.
std::error_code last_error();

/// The path as Windows' functions take it at any length: past MAX_PATH, it starts with `\\?\`.
/// MinGW's std::filesystem understands neither that nor the long path itself.
std::wstring long_form(const Path& path);

class Handle {
 public:
  explicit Handle(HANDLE handle) : handle_(handle) {}
  ~Handle() {
    if (is_open()) CloseHandle(handle_);
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;

  bool is_open() const { return handle_ != nullptr && handle_ != INVALID_HANDLE_VALUE; }
  HANDLE get() const { return handle_; }

 private:
  HANDLE handle_;
};

/// It keeps nobody else from the file, and waits a second for somebody who does.
HANDLE open_file(const Path& path, DWORD access, DWORD disposition,
                 DWORD flags = FILE_ATTRIBUTE_NORMAL);

bool has_attribute(const Path& path, DWORD attribute);

/// Virus scanners, indexers and sync clients hold a file open for a moment. This repeats `attempt`
/// for a second, while it fails as it would then: with a sharing violation, or with `also`.
template <class Attempt>
bool despite_scanners(Attempt attempt, DWORD also = ERROR_SHARING_VIOLATION) {
  for (DWORD pause = 1; !attempt(); pause *= 2) {
    const DWORD code = GetLastError();
    const bool held = code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
                      code == ERROR_USER_MAPPED_FILE || code == also;
    if (!held || pause > 512) return false;
    Sleep(pause);
  }
  return true;
}

}  // namespace entracte::os
