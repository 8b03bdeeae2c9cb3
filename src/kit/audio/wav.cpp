#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <vector>

#include "audio/reader.hpp"

namespace entracte::detail {
namespace {

class WavReader final : public SampleReader {
 public:
  explicit WavReader(std::unique_ptr<AudioBytes> bytes) : bytes_(std::move(bytes)) {
    error = find_samples();
  }

  std::size_t read(std::span<float> out) override {
    const auto count =
        static_cast<std::size_t>(std::min<std::uint64_t>(out.size(), (end_ - position_) / width_));
    raw_.resize(count * width_);
    if (!bytes_->read(position_, raw_)) {
      error = "it cannot be read to its end";
      return 0;
    }
    position_ += raw_.size();
    for (std::size_t i = 0; i < count; ++i) {
      out[i] = to_sample(little_endian(std::span(raw_).subspan(i * width_, width_)));
    }
    return count;
  }

  std::int64_t skip(std::int64_t frames) override {
    const std::uint64_t frame_size = width_ * format.channels;
    const auto count = std::min<std::uint64_t>(frames, (end_ - position_) / frame_size);
    position_ += count * frame_size;
    return static_cast<std::int64_t>(count);
  }

 private:
  static constexpr std::uint64_t pcm = 1;
  static constexpr std::uint64_t ieee_float = 3;
  static constexpr std::uint64_t extensible = 0xfffe;
  static constexpr int max_chunks = 1000;
  /// A program that writes to a pipe cannot go back to fill in the size, and leaves one this large.
  static constexpr std::uint64_t unknown_size = 0x7fff0000;

  std::string find_samples() {
    std::uint64_t at = 12;
    for (int chunk = 0; chunk < max_chunks; ++chunk) {
      std::array<unsigned char, 8> header{};
      if (!bytes_->read(at, header)) return "it is cut short before its samples";
      const std::uint64_t size = little_endian(std::span(header).subspan(4));
      at += header.size();
      if (has_tag(header, 0, "data")) return take_data(at, size);
      if (has_tag(header, 0, "fmt ")) {
        if (std::string why = take_format(at, size); !why.empty()) return why;
      }
      at += size + size % 2;
    }
    return "it has no samples in its first " + std::to_string(max_chunks) + " chunks";
  }

  std::string take_format(std::uint64_t at, std::uint64_t size) {
    std::array<unsigned char, 26> fields{};
    if (size < 16) return "its format chunk is damaged";
    if (!bytes_->read(at, std::span(fields).first(size < fields.size() ? 16 : fields.size()))) {
      return "it is cut short before its samples";
    }
    const auto field = [&](std::size_t offset, std::size_t length) {
      return little_endian(std::span(fields).subspan(offset, length));
    };
    const std::uint64_t encoding = field(0, 2) == extensible ? field(24, 2) : field(0, 2);
    if (encoding != pcm && encoding != ieee_float) {
      return "it is compressed (WAV encoding " + std::to_string(encoding) +
             "); save it as PCM or as Ogg Vorbis";
    }
    floating_ = encoding == ieee_float;
    const std::uint64_t bits = field(14, 2);
    if (floating_ ? bits != 32 && bits != 64 : bits < 8 || bits > 32) {
      return "its samples have " + std::to_string(bits) + " bits; use 8, 16, 24 or 32";
    }
    format = {.rate = static_cast<int>(std::min<std::uint64_t>(field(4, 4), INT_MAX)),
              .channels = static_cast<int>(field(2, 2))};
    if (std::string why = check_format(format); !why.empty()) return why;

    // A sample may lie in the high bytes of a wider slot. Too small a size of frame is a slip of
    // the program that wrote it.
    const std::uint64_t least = (bits + 7) / 8;
    width_ = static_cast<std::size_t>(std::max(least, field(12, 2) / field(2, 2)));
    return width_ > (floating_ ? least : 4) ? "its format chunk is damaged" : "";
  }

  std::string take_data(std::uint64_t at, std::uint64_t size) {
    if (width_ == 0) return "it has no format chunk before its samples";
    const std::uint64_t present = bytes_->size() - at;
    if (size > present && size < unknown_size) {
      return "it is cut short: it has " + std::to_string(present) + " of " + std::to_string(size) +
             " bytes of samples";
    }
    size = std::min(size, present);
    position_ = at;
    end_ = at + size - size % (width_ * format.channels);
    return {};
  }

  float to_sample(std::uint64_t raw) const {
    if (floating_ && width_ == 4) return std::bit_cast<float>(static_cast<std::uint32_t>(raw));
    if (floating_) return static_cast<float>(std::clamp(std::bit_cast<double>(raw), -1e6, 1e6));
    if (width_ == 1) raw ^= 0x80;  // Only 8-bit samples are unsigned.
    return static_cast<float>(static_cast<std::int32_t>(raw << (32 - 8 * width_))) * 0x1p-31f;
  }

  std::unique_ptr<AudioBytes> bytes_;
  std::vector<unsigned char> raw_;
  std::uint64_t position_ = 0;
  std::uint64_t end_ = 0;
  std::size_t width_ = 0;
  bool floating_ = false;
};

}  // namespace

std::unique_ptr<SampleReader> read_wav(std::unique_ptr<AudioBytes> bytes) {
  return std::make_unique<WavReader>(std::move(bytes));
}

}  // namespace entracte::detail
