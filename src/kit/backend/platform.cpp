#include <entracte/backend/platform.hpp>

#include <algorithm>
#include <cstdlib>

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
  return {};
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
