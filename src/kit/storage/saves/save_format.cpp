#include "storage/saves/save_format.hpp"

#include <xxhash.h>

namespace entracte::detail {
namespace {

constexpr std::string_view save_magic = "ENTRSAVE";
constexpr std::size_t save_header_bytes = 24;

void put_big_endian(std::string& bytes, std::uint64_t value, int size) {
  for (int i = size - 1; i >= 0; --i) bytes += static_cast<char>(value >> (8 * i));
}

std::uint64_t big_endian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
  return value;
}

}  // namespace

std::string save_too_deep() {
  return "it is nested deeper than the limit of " + std::to_string(max_save_depth);
}

std::string save_has_too_many_values() {
  return "it holds more than the limit of " + std::to_string(max_save_values) + " values and names";
}

std::string seal_save(std::string_view body) {
  std::string bytes(save_magic);
  put_big_endian(bytes, save_format, 4);
  put_big_endian(bytes, body.size(), 4);
  put_big_endian(bytes, XXH3_64bits(body.data(), body.size()), 8);
  return bytes += body;
}

UnsealedSave unseal_save(std::string_view bytes) {
  if (bytes.empty()) return {.error = "it is empty"};
  if (bytes.size() > max_save_bytes) return {.error = "it is larger than the limit of 16 MB"};
  if (!save_magic.starts_with(bytes.substr(0, save_magic.size()))) {
    return {.error = "it is not a saved game"};
  }
  if (bytes.size() < save_header_bytes) return {.error = "it is truncated"};

  const std::uint64_t format = big_endian(bytes.substr(8, 4));
  if (format > save_format) {
    return {.error = "it is from a newer version of the game: its format is " +
                     std::to_string(format) + ", and this version reads up to " +
                     std::to_string(save_format),
            .newer = true};
  }
  const std::string_view body = bytes.substr(save_header_bytes);
  const std::uint64_t length = big_endian(bytes.substr(12, 4));
  if (body.size() < length) {
    return {.error = "it is truncated: it has " + std::to_string(bytes.size()) + " of " +
                     std::to_string(length + save_header_bytes) + " bytes"};
  }
  if (format == 0 || body.size() != length ||
      big_endian(bytes.substr(16, 8)) != XXH3_64bits(body.data(), body.size())) {
    return {.error = "it is damaged: its checksum does not match"};
  }
  return {.body = body};
}

}  // namespace entracte::detail
