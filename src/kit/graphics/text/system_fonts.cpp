#include "graphics/text/system_fonts.hpp"

#include "os/threads.hpp"

namespace entracte::detail {
namespace {

/// Which forms of the Han characters to prefer, as a `FontCatalog` names them.
const char* han_language(std::string tag) {
  for (char& c : tag) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const auto names = [&](const char* part) { return tag.find(part, 2) != std::string::npos; };
  if (tag.starts_with("ko")) return "ko";
  if (!tag.starts_with("zh")) return "ja";
  if (names("hk")) return "zh-hk";
  return names("tw") || names("hant") ? "zh-tw" : "zh-cn";
}

}  // namespace

void SystemFonts::prepare() {
  if (!os::has_threads || catalog_ || coming_.valid()) return;
  coming_ = std::async(std::launch::async | std::launch::deferred,
                       [this] { return FontCatalog::open(library_); });
}

void SystemFonts::set_language(std::string_view tag) {
  han_ = han_language(std::string(tag));
  found_ = {};
}

Face* SystemFonts::find(char32_t character, bool bold) {
  constexpr std::size_t most_remembered = 20'000;
  auto& found = found_[bold];
  if (const auto known = found.find(character); known != found.end()) return known->second;
  if (found.size() >= most_remembered) found.clear();
  if (!catalog_) catalog_ = coming_.valid() ? coming_.get() : FontCatalog::open(library_);
  return found[character] = catalog_->find(character, bold, han_);
}

}  // namespace entracte::detail
