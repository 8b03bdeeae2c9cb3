#pragma once

#include <cstdint>
#include <string_view>

namespace entracte::detail {

/// What the library knows of a type, without RTTI. Compare two with `same_type`, not by address:
/// a shared library may hold a copy of its own.
struct TypeInfo {
  std::uint64_t hash;
  std::string_view name;        ///< As the compiler spells it.
  std::string_view short_name;  ///< Without its namespaces.
  const void* module;           ///< Differs between a program and each of its shared libraries.
};
using TypeId = const TypeInfo*;

#if defined(__GNUC__) && !defined(_WIN32)
[[gnu::visibility("hidden")]]
#endif
inline char this_module;

template <class T>
constexpr const char* signature() {
#if defined(_MSC_VER) && !defined(__clang__)
  return __FUNCSIG__;
#else
  return __PRETTY_FUNCTION__;
#endif
}

constexpr TypeInfo describe_type(std::string_view name) {
  constexpr std::string_view probe = signature<double>();
  constexpr std::size_t prefix = probe.rfind("double");
  name = name.substr(prefix, name.size() - probe.size() + sizeof("double") - 1);
  if (name.starts_with("struct ") || name.starts_with("class ")) {
    name.remove_prefix(name.find(' ') + 1);
  }

  std::uint64_t hash = 0xcbf29ce484222325;
  std::size_t last_scope = 0;
  int depth = 0;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    if (c == '<' || c == '(') ++depth;
    if (c == '>' || c == ')') --depth;
    if (c == ':' && depth == 0) last_scope = i + 1;
  }
  return {hash, name, name.substr(last_scope), &this_module};
}

template <class T>
inline constexpr TypeInfo type_info = describe_type(signature<T>());

template <class T>
inline constexpr TypeId type_id = &type_info<T>;

bool same_type_across_modules(const TypeInfo& a, const TypeInfo& b);

inline bool same_type(TypeId a, TypeId b) {
  return a->hash == b->hash && (a == b || same_type_across_modules(*a, *b));
}

}  // namespace entracte::detail
