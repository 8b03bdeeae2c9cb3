#include "backend/dead_keys.hpp"

#include <array>
#include <string_view>

#if defined(__linux__) && !defined(__ANDROID__)
#include "backend/shared_library.hpp"
#endif

namespace entracte::detail {
namespace {

#if defined(__linux__) && !defined(__ANDROID__)
std::map<Key, char32_t> read_dead_keys() {
  const SharedLibrary x11("libX11.so.6");
  auto* const open = x11.find<void*(const char*)>("XOpenDisplay");
  auto* const close = x11.find<int(void*)>("XCloseDisplay");
  auto* const get_state = x11.find<int(void*, unsigned, void*)>("XkbGetState");
  auto* const symbol_of = x11.find<unsigned long(void*, unsigned, int, int)>("XkbKeycodeToKeysym");
  void* const display = open && close && get_state && symbol_of ? open(nullptr) : nullptr;
  if (!display) return {};

  constexpr unsigned core_keyboard = 0x100;
  alignas(8) std::array<unsigned char, 32> state{};  // The layout in use comes first.
  get_state(display, core_keyboard, state.data());

  // What a US keyboard has at each of X11's key codes from 10 on, and the marks of its dead keys.
  constexpr unsigned first_code = 10;
  constexpr std::string_view places = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
  constexpr unsigned long first_dead = 0xFE50;
  constexpr std::u32string_view accents =
      U"`\u00B4^~\u00AF\u02D8\u02D9\u00A8\u00B0\u02DD\u02C7\u00B8\u02DB";
  std::map<Key, char32_t> marks;
  for (unsigned i = 0; i < places.size(); ++i) {
    const unsigned long accent = symbol_of(display, first_code + i, state[0], 0) - first_dead;
    const std::optional<Key> key = parse_key(places.substr(i, 1));
    if (key && accent < accents.size()) marks[*key] = accents[accent];
  }
  close(display);
  return marks;
}
#else
std::map<Key, char32_t> read_dead_keys() { return {}; }
#endif

}  // namespace

char32_t DeadKeys::symbol(Key key) {
  const auto now = std::chrono::steady_clock::now();
  if (!read_ || now - *read_ > std::chrono::seconds(2)) {
    marks_ = read_dead_keys();
    read_ = now;
  }
  const auto found = marks_.find(key);
  return found == marks_.end() ? 0 : found->second;
}

}  // namespace entracte::detail
