#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace entracte::detail {

/// The bytes of an audio file, on disk or in memory.
class AudioBytes {
 public:
  virtual ~AudioBytes() = default;

  std::uint64_t size() const { return size_; }
  /// Fills `out` from `offset`. False if there are not that many bytes.
  virtual bool read(std::uint64_t offset, std::span<unsigned char> out) = 0;

 protected:
  explicit AudioBytes(std::uint64_t size) : size_(size) {}

 private:
  std::uint64_t size_;
};

/// Null, with `error` set, if the file cannot be read.
std::unique_ptr<AudioBytes> bytes_of_file(std::string_view path, std::string& error);
/// `memory` must outlive the result.
std::unique_ptr<AudioBytes> bytes_in_memory(std::span<const std::byte> memory);

inline std::uint64_t little_endian(std::span<const unsigned char> bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8 | bytes[i];
  return value;
}

inline bool has_tag(std::span<const unsigned char> bytes, std::size_t at, std::string_view tag) {
  return bytes.size() >= at + tag.size() &&
         std::string_view(reinterpret_cast<const char*>(bytes.data()) + at, tag.size()) == tag;
}

}  // namespace entracte::detail
