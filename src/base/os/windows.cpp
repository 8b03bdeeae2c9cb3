#ifdef _WIN32

#include "os/windows.hpp"
// After <windows.h>, which it needs.
#include <winioctl.h>

#include <algorithm>
#include <memory>

#include "os/apart.hpp"
#include "os/folders.hpp"

namespace entracte::os {
namespace {

constexpr std::size_t largest_transfer = 1U << 30;

std::error_code write_new_file(const Path& path, std::string_view bytes) {
  const Handle file(open_file(path, GENERIC_WRITE, CREATE_ALWAYS));
  if (!file.is_open()) return last_error();
  while (!bytes.empty()) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), largest_transfer));
    DWORD written = 0;
    if (!WriteFile(file.get(), bytes.data(), size, &written, nullptr)) return last_error();
    bytes.remove_prefix(written);
  }
  return FlushFileBuffers(file.get()) ? std::error_code() : last_error();
}

// REPARSE_DATA_BUFFER for a symbolic link, which only the driver kit declares.
struct LinkData {
  ULONG tag;
  USHORT length, reserved;
  USHORT target_offset, target_length, label_offset, label_length;  // In bytes.
  ULONG flags;
  WCHAR names[MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(WCHAR)];
};

}  // namespace

// Not every standard library maps Windows' codes to std::errc, which is what callers test.
std::error_code last_error() {
  switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
    case ERROR_WRITE_PROTECT: return std::make_error_code(std::errc::read_only_file_system);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return std::make_error_code(std::errc::device_or_resource_busy);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_DIRECTORY: return std::make_error_code(std::errc::not_a_directory);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return std::make_error_code(std::errc::file_exists);
    case ERROR_NOT_SAME_DEVICE: return std::make_error_code(std::errc::cross_device_link);
    case ERROR_CANT_RESOLVE_FILENAME:
      return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    default: return {static_cast<int>(code), std::system_category()};
  }
}

std::wstring to_utf16(std::string_view utf8) {
  const auto size = static_cast<int>(utf8.size());
  const int length = MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, nullptr, 0);
  std::wstring wide(static_cast<std::size_t>(length), L'\0');
  MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), length);
  return wide;
}

std::string from_utf16(std::wstring_view text, UINT code_page) {
  const auto size = static_cast<int>(text.size());
  const int length =
      WideCharToMultiByte(code_page, 0, text.data(), size, nullptr, 0, nullptr, nullptr);
  std::string bytes(static_cast<std::size_t>(length), '\0');
  WideCharToMultiByte(code_page, 0, text.data(), size, bytes.data(), length, nullptr, nullptr);
  return bytes;
}

Path path_from_utf8(std::string_view text) { return to_utf16(text); }
std::string path_to_utf8(const Path& path) { return from_utf16(path.native()); }

std::wstring long_form(const Path& path) {
  // A folder's path must leave room for a name of 8.3 characters.
  constexpr std::size_t longest_plain = MAX_PATH - 13;
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  const DWORD length =
      GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr);
  if (length == 0 || length >= full.size()) return path.native();
  full.resize(length);
  if (length <= longest_plain || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) {
    return full;
  }
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

HANDLE open_file(const Path& path, DWORD access, DWORD disposition, DWORD flags) {
  constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const std::wstring name = long_form(path);
  HANDLE file = INVALID_HANDLE_VALUE;
  despite_scanners([&] {
    file = CreateFileW(name.c_str(), access, share_all, nullptr, disposition, flags, nullptr);
    return file != INVALID_HANDLE_VALUE;
  });
  return file;
}

bool has_attribute(const Path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(long_form(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

Path user_data_folder() {
  std::wstring folder(GetEnvironmentVariableW(L"APPDATA", nullptr, 0), L'\0');
  folder.resize(
      GetEnvironmentVariableW(L"APPDATA", folder.data(), static_cast<DWORD>(folder.size())));
  return folder;
}

Path program_file() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

// MinGW's std::filesystem knows no links.
Path read_link(const Path& path) {
  if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) return {};
  const Handle link(
      open_file(path, 0, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS));
  const auto data = std::make_unique<LinkData>();
  DWORD size = 0;
  if (!link.is_open() ||
      !DeviceIoControl(link.get(), FSCTL_GET_REPARSE_POINT, nullptr, 0, data.get(),
                       MAXIMUM_REPARSE_DATA_BUFFER_SIZE, &size, nullptr) ||
      data->tag != IO_REPARSE_TAG_SYMLINK) {
    return {};
  }
  std::wstring target(data->names + data->target_offset / sizeof(WCHAR),
                      data->target_length / sizeof(WCHAR));
  // The kernel's prefix for an absolute path differs by one character from that of CreateFileW.
  if (target.starts_with(LR"(\??\)")) target[1] = L'\\';
  return target;
}

FileContents read_file(const Path& path, std::size_t limit) {
  const auto failure = [](std::errc why) { return FileContents{{}, std::make_error_code(why)}; };
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) return failure(std::errc::is_a_directory);
  const Handle file(open_file(path, GENERIC_READ, OPEN_EXISTING));
  if (!file.is_open()) return {{}, last_error()};
  if (GetFileType(file.get()) != FILE_TYPE_DISK) return failure(std::errc::invalid_argument);
  LARGE_INTEGER length{};
  if (!GetFileSizeEx(file.get(), &length)) return {{}, last_error()};
  if (static_cast<std::uintmax_t>(length.QuadPart) > limit) {
    return failure(std::errc::file_too_large);
  }

  std::string bytes(static_cast<std::size_t>(length.QuadPart), '\0');
  std::size_t size = 0;
  while (size < bytes.size()) {
    const auto wanted = static_cast<DWORD>(std::min(bytes.size() - size, largest_transfer));
    DWORD got = 0;
    const auto read = [&] { return ReadFile(file.get(), &bytes[size], wanted, &got, nullptr); };
    if (!despite_scanners(read)) return {{}, last_error()};
    if (got == 0) break;
    size += got;
  }
  bytes.resize(size);
  return {std::move(bytes), {}};
}

std::error_code replace_file(const Path& path, std::string_view bytes) {
  std::error_code error;
  const Path target = follow_links(path, error);
  if (error) return error;
  if (has_attribute(target, FILE_ATTRIBUTE_READONLY)) {
    return std::make_error_code(std::errc::permission_denied);
  }
  const Path temporary = Path(target) += L".tmp";
  error = write_new_file(temporary, bytes);
  if (!error) error = move_file(temporary, target);
  if (error) remove_file(temporary);
  return error;
}

FileLock::FileLock(const Path& path, std::chrono::milliseconds patience) {
  const HANDLE file = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  if (file == INVALID_HANDLE_VALUE) {
    error_ = last_error();
    return;
  }
  handle_ = reinterpret_cast<std::intptr_t>(file);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  OVERLAPPED start{};
  while (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start)) {
    // On a file system without locks, writing unguarded is better than never writing.
    if (GetLastError() != ERROR_LOCK_VIOLATION) return;
    if (std::chrono::steady_clock::now() >= deadline) {
      error_ = std::make_error_code(std::errc::timed_out);
      return;
    }
    Sleep(1);
  }
}

FileLock::~FileLock() {
  if (handle_ == -1) return;
  const auto file = reinterpret_cast<HANDLE>(handle_);
  OVERLAPPED start{};
  if (!error_) UnlockFileEx(file, 0, 1, 0, &start);
  CloseHandle(file);
}

void sleep_precisely(std::chrono::nanoseconds time) {
  if (time <= std::chrono::nanoseconds::zero()) return;
  constexpr DWORD high_resolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, since Windows 10.
  const Handle timer(CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS));
  LARGE_INTEGER due{};
  due.QuadPart = -((time.count() + 99) / 100);  // Negative means from now; the unit is 100 ns.
  if (timer.is_open() && SetWaitableTimer(timer.get(), &due, 0, nullptr, nullptr, FALSE)) {
    WaitForSingleObject(timer.get(), INFINITE);
  } else {
    Sleep(static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(time).count()));
  }
}

std::string run_apart(const std::function<void(const Tell&)>& work, const Tell& listen,
                      ApartOptions /*options*/) {
  work(listen);
  return {};
}

}  // namespace entracte::os

#endif
