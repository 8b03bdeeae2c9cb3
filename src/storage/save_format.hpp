#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace entracte::detail {

inline constexpr std::uint32_t save_format = 1;
inline constexpr std::size_t max_save_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_save_values = 4'000'000;
inline constexpr std::size_t max_save_depth = 256;
inline constexpr std::size_t max_saved_states = 4096;

/// A save file: a header with the format, the length and a checksum, then `body`, which is CBOR.
std::string seal_save(std::string_view body);

struct UnsealedSave {
  std::string_view body{};
  std::string error{};
};

/// Checks the header against the body.
UnsealedSave unseal_save(std::string_view bytes);

/// What keeps the bytes from being one CBOR value within the limits, if anything.
std::string check_cbor_shape(std::string_view rest);

}  // namespace entracte::detail
