#pragma once

#include <array>
#include <new>

#include <entracte/core/state.hpp>

#include "core/compiler.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define ENTRACTE_POOL_KEEPS_BLOCKS false
#elif defined(__has_feature)
#define ENTRACTE_POOL_KEEPS_BLOCKS !__has_feature(address_sanitizer)
#else
#define ENTRACTE_POOL_KEEPS_BLOCKS true
#endif

namespace entracte::detail {

/// Keeps the memory of destroyed states for the next ones. Under AddressSanitizer it keeps none,
/// so that a use of a destroyed state is caught.
class StatePool {
 public:
  static constexpr bool keeps_blocks = ENTRACTE_POOL_KEEPS_BLOCKS;

  StatePool() = default;
  StatePool(const StatePool&) = delete;
  StatePool& operator=(const StatePool&) = delete;
  ~StatePool() {
    for (Block* block : free_) {
      while (block) ::operator delete(std::exchange(block, block->next));
    }
  }

  /// Null for `heap_storage`, whose states allocate for themselves.
  void* take(std::size_t storage) {
    if (Block* block = free_[storage]) [[likely]] {
      free_[storage] = block->next;
      return block;
    }
    return allocate(static_cast<Storage>(storage));
  }

  void give_back(void* memory, Storage storage) {
    if constexpr (keeps_blocks) {
      free_[storage] = ::new (memory) Block{free_[storage]};
    } else {
      ::operator delete(memory);
    }
  }

 private:
  // Running out of memory here ends the program, since the construction has been announced.
  ENTRACTE_DETAIL_APART static void* allocate(Storage storage) noexcept {
    return storage == heap_storage ? nullptr : ::operator new(block_size(storage));
  }

  struct Block {
    Block* next;
  };
  std::array<Block*, storage_count> free_{};
};

}  // namespace entracte::detail
