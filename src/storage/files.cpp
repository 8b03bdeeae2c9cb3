#include "storage/files.hpp"

#include <map>

#include "app/characters.hpp"
#include "storage/text.hpp"

namespace entracte::detail {
namespace {

namespace fs = std::filesystem;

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

  bool exists(const std::string& name) const override {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path(name), ignored));
  }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(path(folder), error), end; !error && entry != end;
         entry.increment(error)) {
      names.push_back(os::path_to_utf8(entry->path().filename()));
    }
    return names;
  }

  std::error_code exclusively(const std::function<std::error_code()>& work) override {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) return error;
    const os::FileLock lock(path(".lock"), std::chrono::seconds(5));
    return lock.error() ? lock.error() : work();
  }

  std::error_code write(const std::string& name, std::string_view bytes) override {
    std::error_code error;
    fs::create_directories(path(name).parent_path(), error);
    return error ? error : os::replace_file(path(name), bytes);
  }

  std::error_code rename(const std::string& from, const std::string& to) override {
    std::error_code error;
    fs::rename(path(from), path(to), error);
    return error;
  }

  std::error_code remove(const std::string& name) override {
    std::error_code error;
    fs::remove(path(name), error);
    return error;
  }

 private:
  os::Path path(const std::string& name) const { return folder_ / os::path_from_utf8(name); }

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
