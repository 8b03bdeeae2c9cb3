#include "tools/export/wav_writer.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <system_error>

#include <entracte/backend/audio_output.hpp>

#include "tools/command_line.hpp"

namespace entracte::detail {
namespace {

constexpr std::uint32_t most_wav_bytes = 2'000'000'000;

std::string little_endian(std::uint32_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text.push_back(static_cast<char>(value >> 8 * i));
  return text;
}

std::string wav_header(std::uint32_t data_size) {
  constexpr std::uint32_t pcm = 1;
  constexpr std::uint32_t channels = 2;
  constexpr std::uint32_t bits = 16;
  constexpr std::uint32_t frame_size = channels * bits / 8;
  constexpr std::uint32_t rate = backend::AudioOutput::rate;
  return "RIFF" + little_endian(36 + data_size, 4) + "WAVEfmt " + little_endian(16, 4) +
         little_endian(pcm, 2) + little_endian(channels, 2) + little_endian(rate, 4) +
         little_endian(rate * frame_size, 4) + little_endian(frame_size, 2) +
         little_endian(bits, 2) + "data" + little_endian(data_size, 4);
}

}  // namespace

WavWriter::WavWriter(std::string name)
    : name_(std::move(name)), file_(create_named_file(name_, "the sound")) {
  append({});
}

void WavWriter::append(std::span<const float> samples) {
  const auto refuse = [this](const std::string& why) {
    throw UsageError("cannot write the sound " + name_ + ": " + why);
  };
  std::string data;
  for (const float sample : samples) {
    const long level = std::lround(std::clamp(sample, -1.0f, 1.0f) * 32767);
    data += little_endian(static_cast<std::uint32_t>(level), 2);
  }
  if (data.size() > most_wav_bytes - data_size_) refuse("it would be over the limit of 2 GB");
  data_size_ += static_cast<std::uint32_t>(data.size());

  const auto write = [file = file_.get()](const std::string& bytes, int origin) {
    return std::fseek(file, 0, origin) == 0 &&
           std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  };
  if (!write(data, SEEK_END) || !write(wav_header(data_size_), SEEK_SET) ||
      std::fflush(file_.get()) != 0) {
    refuse(std::generic_category().message(errno));
  }
}

}  // namespace entracte::detail
