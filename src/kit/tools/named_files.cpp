#include "tools/named_files.hpp"

#include <cerrno>
#include <system_error>

#include "os/os.hpp"
#include "tools/command_line.hpp"

namespace entracte::detail {
namespace {

[[noreturn]] void refuse_file(const std::string& action, const std::string& name, int error) {
  throw UsageError("cannot " + action + ' ' + name + ": " + std::generic_category().message(error));
}

OutputFile open_named_file(const std::string& name, const std::string& mode,
                           const std::string& action) {
#ifdef _WIN32
  const std::wstring wide_mode(mode.begin(), mode.end());
  std::FILE* const file = _wfopen(os::path_from_utf8(name).c_str(), wide_mode.c_str());
#else
  std::FILE* const file = std::fopen(name.c_str(), mode.c_str());
#endif
  if (!file) {
    const int cause = errno;
    // Of a folder, Windows says only that access is denied.
    std::error_code ignored;
    const bool is_folder = std::filesystem::is_directory(os::path_from_utf8(name), ignored);
    refuse_file(action, name, is_folder ? EISDIR : cause);
  }
  return {file, [](std::FILE* open) { return std::fclose(open); }};
}

}  // namespace

std::string read_named_file(const std::string& name, const std::string& what, std::size_t limit) {
  const OutputFile file = open_named_file(name, "rb", "read " + what);
  const auto refuse_size = [&] {
    throw UsageError(what + ' ' + name + " is over the limit of " + std::to_string(limit >> 20) +
                     " MB");
  };
  std::error_code unknown;
  const auto size = std::filesystem::file_size(os::path_from_utf8(name), unknown);
  if (!unknown && size > limit) refuse_size();

  std::string bytes;
  if (!unknown) bytes.reserve(static_cast<std::size_t>(size));
  char block[16384];
  while (const std::size_t count = std::fread(block, 1, sizeof block, file.get())) {
    if (count > limit - bytes.size()) refuse_size();
    bytes.append(block, count);
  }
  if (std::ferror(file.get())) refuse_file("read " + what, name, errno);
  return bytes;
}

OutputFile create_named_file(const std::string& name, const std::string& what) {
  return open_named_file(name, "wb", "write " + what);
}

void check_writable(const std::string& name, const std::string& what) {
  const os::Path path = os::path_from_utf8(name);
  std::error_code ignored;
  const auto status = std::filesystem::symlink_status(path, ignored);
  if (std::filesystem::is_fifo(status)) return;  // Its reader would take the trial for the file.
  open_named_file(name, "ab", "write " + what);
  if (!std::filesystem::exists(status)) std::filesystem::remove(path, ignored);
}

void check_distinct(const std::string& output, const std::string& input) {
  if (output.empty() || input.empty()) return;
  const os::Path path = os::path_from_utf8(input);
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored) &&
      std::filesystem::equivalent(path, os::path_from_utf8(output), ignored)) {
    throw UsageError("cannot write to " + output + ": this run reads that file");
  }
}

void check_separate(const std::string& output, const std::string& other) {
  namespace fs = std::filesystem;
  if (output.empty() || other.empty()) return;
  std::error_code ignored;
  const auto resolved = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(os::path_from_utf8(name), ignored), ignored);
  };
  const os::Path path = resolved(output);
  if (path.empty() || path != resolved(other) || fs::is_other(path, ignored)) return;
  throw UsageError("two flags would write to " + output + ". Give each a file of its own");
}

}  // namespace entracte::detail
