#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Each target defines it. libFuzzer calls it, or else mutator.cpp does.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace entracte::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Aborts, so that the input is kept, unless `promise` holds.
inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "This input breaks the promise that %s.\n", promise);
  std::abort();
}

}  // namespace entracte::fuzz
