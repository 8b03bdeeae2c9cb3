#include "storage/files/files.hpp"

#include <map>

#include "app/characters.hpp"
#include "os/folders.hpp"
#include "storage/files/text.hpp"

namespace entracte::detail {
namespace {

namespace fs = std::filesystem;

// Enough for a save's header, which holds a checksum of the rest.
constexpr std::size_t stamp_bytes = 32;
// A file that is moved to another disk passes through memory.
constexpr std::size_t largest_move = std::size_t{256} << 20;

class DiskFiles final : public Files {
 public:
  explicit DiskFiles(const std::string& folder) : folder_(os::path_from_utf8(folder)) {
    std::error_code error;
    const os::Path absolute = fs::absolute(folder_, error);  // The game may change directory.
    if (!error) folder_ = absolute;
  }

  bool is_slow() const override { return true; }

  std::string describe(const std::string& name) const override {
    return os::path_to_utf8(name.empty() ? folder_ : path(name).make_preferred());
  }

  os::FileContents read(const std::string& name, std::size_t limit) const override {
    return os::read_file(path(name), limit);
  }

  bool exists(const std::string& name) const override { return is_there(path(name)); }

  // The time alone is too coarse to tell two quick writes apart.
  std::string stamp(const std::string& name) const override {
    return os::file_stamp(path(name), stamp_bytes);
  }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    std::error_code error;
    for (const os::Path& entry : os::list_folder(path(folder), error)) {
      if (is_there(entry)) names.push_back(os::path_to_utf8(entry.filename()));
    }
    return names;
  }

  std::error_code exclusively(const std::function<std::error_code()>& work) override {
    if (const std::error_code error = make_folders(folder_)) return error;
    const os::FileLock lock(path(".lock"), std::chrono::seconds(5));
    return lock.error() ? lock.error() : work();
  }

  std::error_code write(const std::string& name, std::string_view bytes) override {
    std::error_code error;
    const os::Path file = target(name, error);
    if (!error) error = make_folders(file.parent_path());
    return error ? error : os::replace_file(file, bytes);
  }

  std::error_code rename(const std::string& from, const std::string& to) override {
    std::error_code error;
    const os::Path old_file = target(from, error);
    const os::Path new_file = error ? os::Path() : target(to, error);
    if (!error) error = os::move_file(old_file, new_file);
    if (error != std::errc::cross_device_link) return error;

    const os::FileContents contents = os::read_file(old_file, largest_move);
    error = contents.error ? contents.error : write(to, contents.bytes);
    if (error) return error;
    error = remove(from);
    if (error) (void)remove(to);  // Or each try would leave another copy.
    return error;
  }

  std::error_code remove(const std::string& name) override {
    std::error_code error;
    const os::Path file = target(name, error);
    return error ? error : os::remove_file(file);
  }

 private:
  os::Path path(const std::string& name) const { return folder_ / os::path_from_utf8(name); }

  // A folder or a device that a link leads to is not the game's to move or replace.
  os::Path target(const std::string& name, std::error_code& error) const {
    os::Path file = os::follow_links(path(name), error);
    std::error_code missing;
    const os::FileKind kind =
        file == path(name) ? os::FileKind::file : os::file_kind(file, missing);
    if (kind == os::FileKind::folder) error = std::make_error_code(std::errc::is_a_directory);
    if (kind == os::FileKind::other) error = std::make_error_code(std::errc::invalid_argument);
    return file;
  }

  static bool is_there(const os::Path& file) {
    std::error_code error;
    return os::file_kind(file, error) != os::FileKind::none ||
           error == std::errc::too_many_symbolic_link_levels;
  }

  os::Path folder_;
};

class MemoryFiles final : public Files {
 public:
  bool is_slow() const override { return false; }
  std::string describe(const std::string& name) const override { return name; }

  os::FileContents read(const std::string& name, std::size_t limit) const override {
    const auto file = files_.find(name);
    if (file == files_.end()) return {{}, missing()};
    if (file->second.size() > limit) return {{}, std::make_error_code(std::errc::file_too_large)};
    return {file->second, {}};
  }

  std::string stamp(const std::string& name) const override {
    const auto file = files_.find(name);
    return file == files_.end() ? "" : file->second.substr(0, stamp_bytes);
  }

  bool exists(const std::string& name) const override { return files_.contains(name); }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files_) {
      if (name.starts_with(folder + "/")) names.push_back(name.substr(folder.size() + 1));
    }
    return names;
  }

  std::error_code exclusively(const std::function<std::error_code()>& work) override {
    return work();
  }

  std::error_code write(const std::string& name, std::string_view bytes) override {
    files_[name] = bytes;
    return {};
  }

  std::error_code rename(const std::string& from, const std::string& to) override {
    auto file = files_.extract(from);
    if (!file) return missing();
    files_[to] = std::move(file.mapped());
    return {};
  }

  std::error_code remove(const std::string& name) override {
    files_.erase(name);
    return {};
  }

 private:
  static std::error_code missing() {
    return std::make_error_code(std::errc::no_such_file_or_directory);
  }

  std::map<std::string, std::string> files_;
};

}  // namespace

std::unique_ptr<Files> files_on_disk(const std::string& folder) {
  return std::make_unique<DiskFiles>(folder);
}

std::unique_ptr<Files> files_in_memory() { return std::make_unique<MemoryFiles>(); }

std::error_code make_folders(const os::Path& path) {
  std::error_code error;
  const os::Path folder = os::follow_links(path, error);
  if (error || os::file_kind(folder, error) == os::FileKind::folder) return error;
  if (error && !is_missing(error)) return error;
  if (folder.has_relative_path() && folder.has_parent_path()) {
    error = make_folders(folder.parent_path());
    if (error) return error;
  }
  return os::make_folder(folder);
}

std::string folder_name_for(std::string_view title) {
  constexpr std::string_view forbidden = "/\\:*?\"<>|";
  std::string name = mend_utf8(trim_blanks(title));
  for (char& c : name) {
    if (static_cast<unsigned char>(c) < 0x20 || forbidden.find(c) != forbidden.npos) c = '_';
  }
  name.erase(name.find_last_not_of(". ") + 1);  // Windows drops these, and ".." is no name.
  if (is_device_name(fold_case(name.substr(0, name.find('.'))))) name.insert(0, "_");
  return name.empty() ? "Game" : name;
}

bool is_device_name(std::string_view name) {
  if (name.size() == 4 && name[3] >= '0' && name[3] <= '9') {
    return name.starts_with("com") || name.starts_with("lpt");
  }
  return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

bool is_missing(std::error_code error) {
  return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

std::string numbered_aside(const std::string& name, int number) {
  return name + ".bad-" + std::to_string(number);
}

std::string name_to_set_aside(const Files& files, const std::string& name) {
  for (int number = 1;; ++number) {
    std::string candidate = numbered_aside(name, number);
    if (!files.exists(candidate)) return candidate;
  }
}

}  // namespace entracte::detail
