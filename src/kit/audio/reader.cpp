#include "audio/reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace entracte::detail {
namespace {

class RefusedReader final : public SampleReader {
 public:
  explicit RefusedReader(std::string why) { error = std::move(why); }
  std::size_t read(std::span<float> /*out*/) override { return 0; }
  std::int64_t skip(std::int64_t /*frames*/) override { return 0; }
};

/// The name of a well-known format that is not supported, or null.
const char* foreign_format(std::span<const unsigned char> start) {
  if (has_tag(start, 0, "ID3")) return "MP3";
  if (start.size() >= 2 && start[0] == 0xff && (start[1] & 0xe6) == 0xe2) return "MP3";
  if (has_tag(start, 0, "fLaC")) return "FLAC";
  if (has_tag(start, 0, "FORM")) return "AIFF";
  if (has_tag(start, 0, "MThd")) return "MIDI";
  if (has_tag(start, 4, "ftyp")) return "MPEG-4";
  if (has_tag(start, 0, "RF64")) return "RF64";
  if (has_tag(start, 0, "RIFX")) return "big-endian WAV";
  return nullptr;
}

/// Some programs put an ID3 tag, which is meant for MP3, before any audio.
bool is_tagged_ogg(std::span<const unsigned char> start, AudioBytes& bytes) {
  constexpr std::size_t header = 10;
  if (start.size() < header || !has_tag(start, 0, "ID3")) return false;
  std::uint64_t size = 0;
  for (const unsigned char seven_bits : start.subspan(6, 4)) size = size << 7 | seven_bits;
  const bool has_footer = (start[5] & 0x10) != 0;
  std::array<unsigned char, 4> next{};
  return bytes.read(size + (has_footer ? 2 * header : header), next) && has_tag(next, 0, "OggS");
}

}  // namespace

std::int64_t frames_in(Duration time, int rate) {
  return std::llround(std::chrono::duration<double>(time).count() * rate);
}

Duration time_of(std::int64_t frames, int rate) {
  return AnyDuration(std::chrono::duration<double>(static_cast<double>(frames) / rate));
}

std::string check_format(SampleFormat format) {
  if (format.channels != 1 && format.channels != 2) {
    return "it has " + std::to_string(format.channels) + " channels; use mono or stereo";
  }
  if (format.rate < 1'000 || format.rate > 384'000) {
    return "its sample rate is " + std::to_string(format.rate) + " Hz; use 1000 to 384000";
  }
  return {};
}

std::unique_ptr<SampleReader> read_audio(std::unique_ptr<AudioBytes> bytes) {
  if (bytes->size() == 0) return std::make_unique<RefusedReader>("it is empty");
  std::array<unsigned char, 12> buffer{};
  const auto start = std::span(buffer).first(
      static_cast<std::size_t>(std::min<std::uint64_t>(buffer.size(), bytes->size())));
  if (!bytes->read(0, start)) return std::make_unique<RefusedReader>("it cannot be read");

  if (has_tag(start, 0, "RIFF") && has_tag(start, 8, "WAVE")) return read_wav(std::move(bytes));
  if (has_tag(start, 0, "OggS") || is_tagged_ogg(start, *bytes)) return read_ogg(std::move(bytes));
  if (const char* name = foreign_format(start)) {
    return std::make_unique<RefusedReader>(std::string("it is ") + name +
                                           "; convert it to WAV or Ogg Vorbis");
  }
  return std::make_unique<RefusedReader>("it is neither WAV nor Ogg Vorbis");
}

std::unique_ptr<SampleReader> read_audio_file(std::string_view path) {
  std::string error;
  auto bytes = bytes_of_file(path, error);
  if (!bytes) return std::make_unique<RefusedReader>(std::move(error));
  return read_audio(std::move(bytes));
}

}  // namespace entracte::detail
