#include <vorbis/codec.h>

#include <algorithm>
#include <climits>
#include <optional>
#include <utility>

#include "audio/reader.hpp"

namespace entracte::detail {
namespace {

/// The decoder of one Vorbis stream. A file may hold several, one after another.
struct VorbisStream {
  static constexpr int header_packets = 3;

  explicit VorbisStream(int serial) {
    ogg_stream_init(&pages, serial);
    vorbis_info_init(&info);
    vorbis_comment_init(&comment);
  }
  ~VorbisStream() {
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&samples);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
    ogg_stream_clear(&pages);
  }
  VorbisStream(const VorbisStream&) = delete;
  VorbisStream& operator=(const VorbisStream&) = delete;

  bool has_headers() const { return packets >= header_packets; }

  /// Passes over an audio packet without decoding it, and returns how many frames it holds.
  std::int64_t pass_over(ogg_packet& packet) {
    ++packets;
    const long size = vorbis_packet_blocksize(&info, &packet);
    if (size <= 0) return 0;
    const long before = std::exchange(last_block_size, size);
    return before > 0 ? (before + size) / 4 : 0;
  }

  /// False if it is a header that cannot be used.
  bool decode(ogg_packet& packet) {
    if (has_headers()) {
      decoding = true;
      if (vorbis_synthesis(&block, &packet) == 0) vorbis_synthesis_blockin(&samples, &block);
    } else if (vorbis_synthesis_headerin(&info, &comment, &packet) != 0) {
      return false;
    } else if (packets + 1 == header_packets) {
      if (vorbis_synthesis_init(&samples, &info) != 0) return false;
      vorbis_block_init(&samples, &block);
    }
    ++packets;
    return true;
  }

  ogg_stream_state pages{};
  vorbis_info info{};
  vorbis_comment comment{};
  vorbis_dsp_state samples{};
  vorbis_block block{};
  std::int64_t packets = 0;
  bool decoding = false;
  long last_block_size = 0;  ///< Of the packets that were passed over.
};

/// This uses libogg and libvorbis themselves, since libvorbisfile passes over a damaged or missing
/// end in silence, and misreads joined files that have the same serial number.
class OggReader final : public SampleReader {
 public:
  explicit OggReader(std::unique_ptr<AudioBytes> bytes) : bytes_(std::move(bytes)) {
    ogg_sync_init(&sync_);
    while (!has_format_ && decode_packet()) {
    }
  }
  ~OggReader() override { ogg_sync_clear(&sync_); }
  OggReader(const OggReader&) = delete;
  OggReader& operator=(const OggReader&) = delete;

  std::size_t read(std::span<float> out) override {
    std::size_t count = 0;
    while (count < out.size() && error.empty()) {
      float** channels = nullptr;
      const int ready =
          stream_->has_headers() ? vorbis_synthesis_pcmout(&stream_->samples, &channels) : 0;
      if (ready == 0 && !decode_packet()) break;
      int frame = 0;
      for (; frame < ready && count < out.size(); ++frame) {
        for (int c = 0; c < format.channels; ++c) out[count++] = channels[c][frame];
      }
      if (frame > 0) vorbis_synthesis_read(&stream_->samples, frame);
    }
    return count;
  }

  // Packets are only counted until the place is near. The first that is decoded gives no samples,
  // since it overlaps with the one before, so it is counted too.
  std::int64_t skip(std::int64_t frames) override {
    const std::int64_t most = std::min<std::int64_t>(frames, std::int64_t{5} * format.rate);
    std::int64_t count = 0;
    while (count < most && error.empty()) {
      const int ready =
          stream_->has_headers() ? vorbis_synthesis_pcmout(&stream_->samples, nullptr) : 0;
      const auto taken = static_cast<int>(std::min<std::int64_t>(ready, frames - count));
      count += taken;
      if (taken > 0) {
        vorbis_synthesis_read(&stream_->samples, taken);
        continue;
      }
      ogg_packet packet{};
      if (!next_packet(packet)) break;
      const bool is_near = frames - count <= 2 * max_block;
      if (stream_->has_headers() && !stream_->decoding) {
        count += stream_->pass_over(packet);
        if (!is_near) continue;
      }
      if (!decode(packet)) break;
    }
    return count;
  }

 private:
  static constexpr long max_packet = 16 << 20;
  static constexpr std::int64_t max_block = 8192;

  /// These three are false at the end, or on a fault.
  bool decode_packet() {
    ogg_packet packet{};
    return next_packet(packet) && decode(packet);
  }

  bool next_packet(ogg_packet& packet) {
    while (true) {
      const int result = stream_ ? ogg_stream_packetout(&stream_->pages, &packet) : 0;
      if (result > 0) return true;
      // A recording of a broadcast lacks the pages from before it began.
      if (result < 0 && stream_->packets != VorbisStream::header_packets) return damaged();
      if (result == 0 && !take_page()) return false;
    }
  }

  bool decode(ogg_packet& packet) {
    if (!stream_->decode(packet)) return refuse("its Vorbis headers cannot be decoded");
    if (stream_->packets != VorbisStream::header_packets) return true;

    const SampleFormat found{.rate = static_cast<int>(std::min<long>(stream_->info.rate, INT_MAX)),
                             .channels = stream_->info.channels};
    if (has_format_ && (found.rate != format.rate || found.channels != format.channels)) {
      return refuse("it joins pieces of different sample rates or channels; convert it to one");
    }
    has_format_ = true;
    format = found;
    error = check_format(format);
    return error.empty();
  }

  /// Gives the decoder its next page. Those of other streams, such as an index, are passed over.
  bool take_page() {
    ogg_page page{};
    if (!find_page(page)) return false;
    const bool first_page = ogg_page_bos(&page) != 0;
    // The first pages of the streams that play together come before all others.
    if (first_page && !among_first_pages_) stream_.reset();
    among_first_pages_ = first_page;

    const std::span<const unsigned char> body(page.body, static_cast<std::size_t>(page.body_len));
    if (first_page && !stream_) {
      if (has_tag(body, 0, "OpusHead")) return refuse("it is Opus; convert it to Ogg Vorbis");
      if (has_tag(body, 0, "\1vorbis")) stream_.emplace(ogg_page_serialno(&page));
    }
    if (!stream_) return first_page || refuse("it is Ogg but does not hold Vorbis audio");
    if (ogg_page_serialno(&page) == stream_->pages.serialno) {
      ogg_stream_pagein(&stream_->pages, &page);
    }
    return stream_->pages.body_fill <= max_packet ||
           refuse("it has a header or packet of over 16 MB");
  }

  /// Other bytes, such as an ID3 tag, may lie before and after a stream, but not within it.
  bool find_page(ogg_page& page) {
    const bool within_stream = stream_ && !ogg_stream_eos(&stream_->pages);
    long skipped = 0;
    for (long step = 0; step <= 0;) {
      step = ogg_sync_pageseek(&sync_, &page);
      if (step < 0) skipped -= step;
      if (skipped > 0 && (within_stream || (step > 0 && !ogg_page_bos(&page)))) return damaged();
      if (step > 0) page_end_ += static_cast<std::uint64_t>(skipped + step);
      if (step == 0 && !read_more()) {
        // Recorders that were stopped leave out the flag that marks the last page.
        const bool whole =
            stream_ && stream_->has_headers() && (!within_stream || page_end_ == bytes_->size());
        return whole ? false : refuse("it is cut short");
      }
    }
    return true;
  }

  bool read_more() {
    const auto count = static_cast<long>(std::min<std::uint64_t>(4096, bytes_->size() - position_));
    auto* room = reinterpret_cast<unsigned char*>(ogg_sync_buffer(&sync_, count));
    if (count == 0 || !room) return false;
    if (!bytes_->read(position_, {room, static_cast<std::size_t>(count)})) return false;
    position_ += static_cast<std::uint64_t>(count);
    return ogg_sync_wrote(&sync_, count) == 0;
  }

  bool damaged() { return refuse("it is damaged near byte " + std::to_string(page_end_)); }

  bool refuse(std::string why) {
    error = std::move(why);
    return false;
  }

  std::unique_ptr<AudioBytes> bytes_;
  ogg_sync_state sync_{};
  std::optional<VorbisStream> stream_;
  std::uint64_t position_ = 0;
  std::uint64_t page_end_ = 0;
  bool among_first_pages_ = false;
  bool has_format_ = false;
};

}  // namespace

std::unique_ptr<SampleReader> read_ogg(std::unique_ptr<AudioBytes> bytes) {
  return std::make_unique<OggReader>(std::move(bytes));
}

}  // namespace entracte::detail
