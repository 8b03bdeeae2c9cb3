#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <entracte/storage/codec.hpp>

namespace entracte::detail {

inline constexpr std::uint32_t save_format = 2;
inline constexpr std::size_t max_save_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_save_values = 4'000'000;
inline constexpr std::size_t max_saved_states = 4096;

/// The reasons for refusing a save that passes a limit.
std::string save_too_deep();
std::string save_has_too_many_values();

/// A save file: a header with the format, the length and a checksum, then `body`, which is CBOR.
std::string seal_save(std::string_view body);

struct UnsealedSave {
  std::string_view body{};
  std::string error{};
  bool newer = false;
};

/// Checks the header against the body.
UnsealedSave unseal_save(std::string_view bytes);

}  // namespace entracte::detail
