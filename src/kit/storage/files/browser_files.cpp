#include "storage/files/browser_files.hpp"

#ifndef __EMSCRIPTEN__

std::unique_ptr<entracte::detail::Files> entracte::detail::files_in_browser(
    const GameNames& /*names*/) {
  return nullptr;
}

#else

#include <emscripten.h>

#include <cstdlib>
#include <sstream>
#include <utility>

// clang-format off
EM_JS_DEPS(entracte_files, "$UTF8ToString,$stringToNewUTF8");
EM_JS(bool, entracte_files_in_browser, (), { return entracteFiles.inBrowser; });
EM_JS(bool, entracte_files_writable, (), { return entracteFiles.writable(); });
EM_JS(int, entracte_files_size, (const char* path), { return entracteFiles.read(UTF8ToString(path))?.length ?? -1; });
EM_JS(void, entracte_files_read, (const char* path, char* to), { HEAPU8.set(entracteFiles.read(UTF8ToString(path)), to); });
EM_JS(char*, entracte_files_list, (const char* folder), { return stringToNewUTF8(entracteFiles.list(UTF8ToString(folder)).join("\n")); });
EM_JS(void, entracte_files_write, (const char* path, const char* bytes, std::size_t size), { entracteFiles.change(UTF8ToString(path), HEAPU8.slice(bytes, bytes + size)); });
EM_JS(void, entracte_files_remove, (const char* path), { entracteFiles.change(UTF8ToString(path), null); });
EM_JS(void, entracte_files_keep, (), { entracteFiles.keep(); });
EM_JS(char*, entracte_files_take_lost, (bool* full), { const lost = entracteFiles.takeLost(); HEAPU8[full] = lost?.full; return lost ? stringToNewUTF8(lost.path) : 0; });
// clang-format on

namespace entracte::detail {
namespace {

using TextFromJs = std::unique_ptr<char, decltype(&std::free)>;

class BrowserFiles final : public Files {
 public:
  explicit BrowserFiles(const std::string& folder) : prefix_(folder + '/') {}

  bool is_slow() const override { return false; }
  std::string describe(const std::string& name) const override {
    return path(name) + " in the browser's storage";
  }

  os::FileContents read(const std::string& name, std::size_t limit) const override {
    const int size = entracte_files_size(path(name).c_str());
    if (size < 0) return {{}, std::make_error_code(std::errc::no_such_file_or_directory)};
    if (std::cmp_greater(size, limit)) return {{}, std::make_error_code(std::errc::file_too_large)};
    std::string bytes(static_cast<std::size_t>(size), '\0');
    entracte_files_read(path(name).c_str(), bytes.data());
    return {std::move(bytes), {}};
  }

  bool exists(const std::string& name) const override {
    return entracte_files_size(path(name).c_str()) >= 0;
  }

  std::vector<std::string> list(const std::string& folder) const override {
    return names_under(folder + '/');
  }

  /// Also those in subfolders.
  std::vector<std::string> names_under(const std::string& start) const {
    const TextFromJs text(entracte_files_list(path(start).c_str()), std::free);
    std::vector<std::string> names;
    std::istringstream lines(text.get());
    for (std::string name; std::getline(lines, name);) names.push_back(name);
    return names;
  }

  // All that `work` changes is stored together, or not at all.
  std::error_code exclusively(const std::function<std::error_code()>& work) override {
    if (!entracte_files_writable()) return std::make_error_code(std::errc::permission_denied);
    const std::error_code error = work();
    entracte_files_keep();
    return error;
  }

  std::error_code write(const std::string& name, std::string_view bytes) override {
    entracte_files_write(path(name).c_str(), bytes.data(), bytes.size());
    return {};
  }

  std::error_code rename(const std::string& from, const std::string& to) override {
    const os::FileContents contents = read(from, SIZE_MAX);
    if (contents.error) return contents.error;
    remove(from);
    return write(to, contents.bytes);
  }

  std::error_code remove(const std::string& name) override {
    if (exists(name)) entracte_files_remove(path(name).c_str());
    return {};
  }

  std::vector<LateFailure> take_late_failures() override {
    std::vector<LateFailure> failures;
    bool full = false;
    while (const TextFromJs lost{entracte_files_take_lost(&full), std::free}) {
      const std::string_view file = lost.get();
      if (!file.starts_with(prefix_)) continue;
      const std::errc cause = full ? std::errc::no_space_on_device : std::errc::io_error;
      failures.push_back({std::string(file.substr(prefix_.size())), std::make_error_code(cause)});
    }
    return failures;
  }

 private:
  std::string path(const std::string& name) const { return prefix_ + name; }

  std::string prefix_;
};

}  // namespace

std::unique_ptr<Files> files_in_browser(const GameNames& names) {
  if (!entracte_files_in_browser()) return nullptr;
  auto files = std::make_unique<BrowserFiles>(names.folder);
  for (const GameNames::Former& former : names.former) {
    const BrowserFiles old(former.folder);
    const std::vector<std::string> found = old.names_under("");
    if (found.empty() || !files->names_under("").empty()) continue;
    files->exclusively([&] {
      for (const std::string& name : found) files->write(name, old.read(name, SIZE_MAX).bytes);
      return files->write(copied_mark, names.former_in_saves);
    });
  }
  return files;
}

}  // namespace entracte::detail

#endif
