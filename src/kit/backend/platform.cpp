#include <entracte/backend/platform.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

#ifdef _WIN32
// <windows.h> would bring its macros into the files that are compiled with this one.
extern "C" __declspec(dllimport) int __stdcall GetUserDefaultLocaleName(wchar_t* name, int size);
#endif

namespace entracte::backend {

std::string Platform::language() const {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(variable);
    if (!value || !*value) continue;
    std::string tag = value;  // Such as "pt_BR.UTF-8".
    tag = tag.substr(0, tag.find_first_of(".@"));
    std::ranges::replace(tag, '_', '-');
    return tag == "C" || tag == "POSIX" ? "" : tag;
  }
  std::string chosen;
#ifdef _WIN32
  std::array<wchar_t, 85> name{};
  const int size = GetUserDefaultLocaleName(name.data(), static_cast<int>(name.size()));
  for (int i = 0; i + 1 < size; ++i) chosen += static_cast<char>(name[static_cast<std::size_t>(i)]);
#endif
  return chosen;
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
