// The names of types, as people would write them.

#include <cstdlib>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include <entracte/core/state.hpp>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace entracte::detail {
namespace {

// Drops every scope, also in template arguments: "game::Menu<game::Item>" gives "Menu<Item>".
std::string without_scopes(std::string_view name) {
  std::string plain;
  std::vector<std::size_t> starts{0};  // Where the current name begins, at each depth.
  for (std::size_t i = 0; i < name.size(); ++i) {
    const std::string_view rest = name.substr(i);
    const bool at_start = plain.size() == starts.back();
    if (rest.starts_with("::")) {
      plain.resize(starts.back());
      ++i;
    } else if (at_start && (rest.starts_with("struct ") || rest.starts_with("class "))) {
      i += rest.find(' ');
    } else {
      const char c = name[i];
      plain += c;
      if (c == '<' || c == '(') starts.push_back(plain.size());
      if ((c == '>' || c == ')') && starts.size() > 1) starts.pop_back();
      if (c == ',' || (c == ' ' && at_start)) starts.back() = plain.size();
    }
  }
  return plain;
}

std::string demangle(const std::string& mangled) {
#if __has_include(<cxxabi.h>)
  int status = 0;
  const std::unique_ptr<char, void (*)(void*)> text(
      abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, &status), std::free);
  if (text) return text.get();
#endif
  return mangled;
}

// A name is worked out once and kept until the program ends, so that views of it never dangle.
std::string_view remembered(std::string_view spelling, bool mangled) {
  struct Names {
    std::mutex mutex;
    std::map<std::string, std::string, std::less<>> plain;
  };
  static Names& names = *new Names;  // Never destroyed: static states may ask while they are.
  const std::lock_guard lock(names.mutex);
  auto found = names.plain.find(spelling);
  if (found == names.plain.end()) {
    const std::string key(spelling);
    found = names.plain.emplace(key, without_scopes(mangled ? demangle(key) : key)).first;
  }
  return found->second;
}

}  // namespace

std::string_view plain_name(TypeId type) {
  if (!type) return "State";
  if (type->short_name.find(':') == std::string_view::npos) return type->short_name;
  return remembered(type->name, false);
}

std::string_view demangled_name(const char* mangled) { return remembered(mangled, true); }

}  // namespace entracte::detail
