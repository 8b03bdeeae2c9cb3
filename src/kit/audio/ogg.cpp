#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <array>
#include <climits>
#include <numeric>
#include <vector>

#include "audio/reader.hpp"

namespace entracte::detail {
namespace {

std::uint32_t ogg_checksum(std::span<const unsigned char> page) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> entries{};
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
      std::uint32_t r = i << 24;
      for (int bit = 0; bit < 8; ++bit) r = r << 1 ^ (r >> 31 ? 0x04c11db7 : 0);
      entries[i] = r;
    }
    return entries;
  }();
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < page.size(); ++i) {
    const bool own_field = i >= 22 && i < 26;
    sum = sum << 8 ^ table[sum >> 24 ^ (own_field ? 0U : page[i])];
  }
  return sum;
}

/// Hands stb_vorbis whole pages whose checksums hold, which it does not check for itself.
class OggReader final : public SampleReader {
 public:
  explicit OggReader(std::unique_ptr<AudioBytes> bytes) : bytes_(std::move(bytes)) { open(); }

  std::size_t read(std::span<float> out) override {
    std::size_t count = 0;
    while (count < out.size() && (frame_ < frames_ || decode_packet())) {
      for (int c = 0; c < format.channels; ++c) out[count++] = decoded_[c][frame_];
      ++frame_;
    }
    return count;
  }

 private:
  static constexpr std::size_t page_header = 27;
  static constexpr std::size_t max_pending = 16 << 20;
  static constexpr int header_packets = 3;

  void open() {
    if (!append_page()) return;
    const std::size_t packet = page_header + pending_[page_header - 1];
    if (!has_tag(pending_, packet, "\1vorbis")) {
      error = has_tag(pending_, packet, "OpusHead") ? "it is Opus; convert it to Ogg Vorbis"
                                                    : "it is Ogg but does not hold Vorbis audio";
      return;
    }
    while (packets_ < header_packets && append_page()) {
    }
    if (!error.empty()) return;

    int used = 0;
    int code = 0;
    vorbis_.reset(stb_vorbis_open_pushdata(pending_.data(), static_cast<int>(pending_.size()),
                                           &used, &code, nullptr));
    if (!vorbis_) {
      error =
          "its Vorbis headers cannot be decoded (stb_vorbis error " + std::to_string(code) + ")";
      return;
    }
    used_ = static_cast<std::size_t>(used);
    const stb_vorbis_info info = stb_vorbis_get_info(vorbis_.get());
    format = {.rate = static_cast<int>(std::min<unsigned>(info.sample_rate, INT_MAX)),
              .channels = info.channels};
    error = check_format(format);
  }

  bool decode_packet() {
    frame_ = frames_ = 0;
    while (frames_ == 0) {
      const int used = stb_vorbis_decode_frame_pushdata(vorbis_.get(), pending_.data() + used_,
                                                        static_cast<int>(pending_.size() - used_),
                                                        nullptr, &decoded_, &frames_);
      used_ += static_cast<std::size_t>(used);
      if (used == 0 && !append_page()) return false;
    }
    return true;
  }

  /// False after the last page, or on a fault.
  bool append_page() {
    if (ended_ || !error.empty()) return false;
    pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(used_));
    used_ = 0;
    if (pending_.size() > max_pending) return refuse("it has a header or packet of over 16 MB");

    const std::uint64_t page_offset = position_;
    const std::size_t start = pending_.size();
    const auto page = [&] { return std::span<const unsigned char>(pending_).subspan(start); };
    const auto damaged = [&] {
      return refuse("it is damaged near byte " + std::to_string(page_offset));
    };
    if (!append(page_header)) return false;
    if (!has_tag(page(), 0, "OggS")) return damaged();
    if (!append(page()[page_header - 1])) return false;
    const auto lengths = page().subspan(page_header);
    packets_ += std::ranges::count_if(lengths, [](unsigned char n) { return n < 255; });
    if (!append(std::accumulate(lengths.begin(), lengths.end(), std::size_t{0}))) return false;
    if (ogg_checksum(page()) != little_endian(page().subspan(22, 4))) return damaged();

    const std::uint64_t stream = little_endian(page().subspan(14, 4));
    if (page_offset == 0) stream_ = stream;
    if (stream != stream_) return refuse("it holds several streams; keep only the audio");
    // Recorders that were stopped leave out the flag that marks the last page.
    ended_ = (page()[5] & 4) != 0 || (position_ == bytes_->size() && packets_ > header_packets);
    return true;
  }

  bool append(std::size_t count) {
    pending_.resize(pending_.size() + count);
    if (!bytes_->read(position_, std::span(pending_).last(count))) return refuse("it is cut short");
    position_ += count;
    return true;
  }

  bool refuse(std::string why) {
    error = std::move(why);
    return false;
  }

  std::unique_ptr<AudioBytes> bytes_;
  std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> vorbis_{nullptr, stb_vorbis_close};
  std::vector<unsigned char> pending_;
  std::size_t used_ = 0;
  std::uint64_t position_ = 0;
  std::uint64_t stream_ = 0;
  std::int64_t packets_ = 0;
  bool ended_ = false;
  float** decoded_ = nullptr;
  int frames_ = 0;
  int frame_ = 0;
};

}  // namespace

std::unique_ptr<SampleReader> read_ogg(std::unique_ptr<AudioBytes> bytes) {
  return std::make_unique<OggReader>(std::move(bytes));
}

}  // namespace entracte::detail
