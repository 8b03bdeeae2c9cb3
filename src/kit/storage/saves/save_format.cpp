#include "storage/saves/save_format.hpp"

#include <vector>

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

// The CBOR parser recurses, and allocates whatever a length asks for, so the shape is checked
// first. Saves use neither tags nor indefinite lengths.
CborShape check_cbor_shape(std::string_view rest) {
  enum Major { bytes = 2, text = 3, array = 4, map = 5, tag = 6 };

  std::vector<std::uint64_t> items_left{1};
  std::size_t values = 0;
  while (!items_left.empty()) {
    if (rest.empty()) return {malformed_save};
    const auto head = static_cast<unsigned char>(rest[0]);
    const int major = head >> 5;
    const unsigned minor = head & 31U;
    const std::size_t extra = minor < 24 ? 0 : std::size_t{1} << (minor - 24);
    if (major == tag || minor > 27 || rest.size() <= extra) return {malformed_save};
    const std::uint64_t length = extra == 0 ? minor : big_endian(rest.substr(1, extra));
    rest.remove_prefix(1 + extra);

    --items_left.back();
    if (major >= bytes && major <= map && length > rest.size()) return {malformed_save};
    if (major == bytes || major == text) rest.remove_prefix(static_cast<std::size_t>(length));
    if (major == array || major == map) items_left.push_back(major == map ? 2 * length : length);
    if (items_left.size() > max_save_depth + 1) {
      return {"it is nested deeper than the limit of " + std::to_string(max_save_depth)};
    }
    if (++values > max_save_values) {
      return {"it holds more than the limit of " + std::to_string(max_save_values) +
              " values and names"};
    }
    while (!items_left.empty() && items_left.back() == 0) items_left.pop_back();
  }
  return {rest.empty() ? "" : malformed_save, values};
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
                     std::to_string(save_format)};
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
