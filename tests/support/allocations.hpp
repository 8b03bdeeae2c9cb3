// Replaces `operator new`, so only one file of a test program may include it.
#pragma once

#include <cstdlib>
#include <new>

namespace entracte::testing {
inline thread_local long allocations = 0;
inline thread_local std::size_t allocated_bytes = 0;
}  // namespace entracte::testing

// The sanitizers have their own, and must see both halves of each pair.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define ENTRACTE_COUNTS_ALLOCATIONS 0
#elif defined(__has_feature)
#define ENTRACTE_COUNTS_ALLOCATIONS \
  !(__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define ENTRACTE_COUNTS_ALLOCATIONS 1
#endif
#if ENTRACTE_COUNTS_ALLOCATIONS
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++entracte::testing::allocations;
  entracte::testing::allocated_bytes += size;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
#endif
