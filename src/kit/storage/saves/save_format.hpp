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

/// A save file: a header with the format, the length and a checksum, then `body`, which is CBOR.
std::string seal_save(std::string_view body);

struct UnsealedSave {
  std::string_view body{};
  std::string error{};
};

/// Checks the header against the body.
UnsealedSave unseal_save(std::string_view bytes);

inline constexpr const char* malformed_save = "it is damaged: its contents are malformed";

struct CborShape {
  std::string error{};     ///< What keeps the bytes from being one CBOR value within the limits.
  std::size_t values = 0;  ///< With the names of fields.
};

CborShape check_cbor_shape(std::string_view rest);

}  // namespace entracte::detail
