#include "ui/file_reloader.hpp"

#include <utility>

#include "os/os.hpp"
#include "ui/theme/theme_origin.hpp"
#include "ui/toml_report.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {

FileReloader::FileReloader(UiContext& context) : context_(context) {
  context.translator.parts_->keeps_added = true;
}

std::string FileReloader::reload_changed() {
  std::string faults = reload_theme();
  auto& translator = *context_.translator.parts_;
  for (const auto& added : translator.added) {
    if (added.path.empty() || !has_changed(added.path)) continue;
    const std::string more = translator.load_again(added.path);
    if (!more.empty()) faults += (faults.empty() ? "" : "\n") + more;
  }
  return faults;
}

bool FileReloader::has_changed(const std::string& path) {
  const std::string bytes = os::read_file(os::path_from_utf8(path), max_toml_bytes).bytes;
  const auto [seen, is_new] = seen_.try_emplace(path, bytes);
  // While an editor saves a file, it may be missing or empty.
  return !is_new && !bytes.empty() && std::exchange(seen->second, bytes) != bytes;
}

std::string FileReloader::reload_theme() {
  if (!context_.chosen_theme) return {};
  const std::vector<std::string> paths = files_of(*context_.chosen_theme);
  bool changed = false;
  for (const std::string& path : paths) {
    if (has_changed(path)) changed = true;
  }
  if (!changed) return {};

  for (const std::string& path : paths) {
    const TomlDocument document = read_toml(path);
    if (TomlReport report(document); !report.readable()) return report.text();
  }
  ui::Theme theme = *context_.chosen_theme;
  std::string faults = load_again(theme);
  context_.look.set_theme(std::move(theme));
  return faults;
}

}  // namespace entracte::detail
