#include <entracte/backend/platform.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#ifdef _WIN32
// <windows.h> would bring its macros into the files that are compiled with this one.
extern "C" __declspec(dllimport) int __stdcall GetUserPreferredUILanguages(unsigned long flags,
                                                                           unsigned long* count,
                                                                           wchar_t* names,
                                                                           unsigned long* size);
#endif

namespace entracte::backend {

namespace {

// "sr_RS.UTF-8@latin" gives "sr-Latn-RS".
std::string tag_of_locale(std::string_view locale) {
  std::string tag(locale.substr(0, locale.find_first_of(".@")));
  std::ranges::replace(tag, '_', '-');
  const std::size_t after_language = (std::min)(tag.find('-'), tag.size());
  if (locale.ends_with("@latin")) tag.insert(after_language, "-Latn");
  if (locale.ends_with("@cyrillic")) tag.insert(after_language, "-Cyrl");
  return tag == "C" || tag == "POSIX" ? "" : tag;
}

void add_tags(std::string& tags, std::string_view list, char separator) {
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = (std::min)(list.find(separator, start), list.size());
    const std::string tag = tag_of_locale(list.substr(start, end - start));
    if (!tag.empty()) tags += (tags.empty() ? "" : ":") + tag;
    start = end + 1;
  }
}

}  // namespace

std::string Platform::language() const {
  std::string tags;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const locale = std::getenv(variable);
    if (!locale || !*locale) continue;
    // As in gettext, the C locale turns LANGUAGE off.
    const char* const list = std::getenv("LANGUAGE");
    if (list && !tag_of_locale(locale).empty()) add_tags(tags, list, ':');
    add_tags(tags, locale, ':');
    return tags;
  }
#ifdef _WIN32
  constexpr unsigned long by_name = 8;
  std::array<wchar_t, 1024> wide{};
  unsigned long count = 0;
  auto size = static_cast<unsigned long>(wide.size());
  if (GetUserPreferredUILanguages(by_name, &count, wide.data(), &size)) {
    std::string names;
    for (unsigned long i = 0; i < size; ++i) names += static_cast<char>(wide[i]);
    add_tags(tags, names, '\0');
  }
#endif
  return tags;
}

std::string Platform::system_name() const {
#if defined(_WIN32)
  return "Windows";
#elif defined(__APPLE__)
  return "Mac OS X";
#elif defined(__ANDROID__)
  return "Android";
#elif defined(__EMSCRIPTEN__)
  return "Emscripten";
#else
  return "Linux";
#endif
}

}  // namespace entracte::backend
