#include <algorithm>
#include <exception>

#include "app/characters.hpp"
#include "audio/source.hpp"

namespace entracte {
namespace {

using detail::AudioSource;
using detail::SampleReader;

constexpr std::size_t longest_sound_seconds = 600;
constexpr std::size_t samples_per_read = 4096;

class StoredReader final : public SampleReader {
 public:
  explicit StoredReader(const AudioSource& source) : rest_(source.samples) {
    format = source.format;
  }

  std::size_t read(std::span<float> out) override {
    const std::size_t count = std::min(out.size(), rest_.size());
    std::copy_n(rest_.begin(), count, out.begin());
    rest_ = rest_.subspan(count);
    return count;
  }

 private:
  std::span<const float> rest_;
};

class GeneratedReader final : public SampleReader {
 public:
  GeneratedReader(Music::Generator generator, SampleFormat layout)
      : generator_(std::move(generator)) {
    format = layout;
  }

  std::size_t read(std::span<float> out) override {
    try {
      const std::size_t count = std::min(generator_(out), out.size());
      return count - count % format.channels;
    } catch (const std::exception& exception) {
      error = std::string("its generator threw: ") + exception.what();
    } catch (...) {
      error = "its generator threw";
    }
    return 0;
  }

 private:
  Music::Generator generator_;
};

std::shared_ptr<AudioSource> source_named(std::string name) {
  auto source = std::make_shared<AudioSource>();
  source->name = std::move(name);
  return source;
}

std::string in_quotes(std::string_view path) { return '"' + std::string(path) + '"'; }

/// Leaves the source playable if `why` is empty, and holding nothing but the error if not.
void conclude(AudioSource& source, const std::string& why) {
  if (why.empty()) return;
  source.error = "Cannot load " + source.name + ": " + why + ".";
  source.open = nullptr;
  source.samples = std::vector<float>();
}

std::unique_ptr<SampleReader> open_stored(const AudioSource& source) {
  return std::make_unique<StoredReader>(source);
}

std::string read_whole(SampleReader& reader, AudioSource& source) {
  if (!reader.error.empty()) return reader.error;
  source.format = reader.format;
  source.open = open_stored;
  const std::size_t limit = longest_sound_seconds * reader.format.rate * reader.format.channels;
  std::vector<float> part(samples_per_read);
  for (std::size_t count = part.size(); count == part.size();) {
    count = reader.read(part);
    source.samples.insert(source.samples.end(), part.data(), part.data() + count);
    if (source.samples.size() > limit) return "it is over ten minutes long; load it as Music";
  }
  source.samples.shrink_to_fit();
  if (reader.error.empty() && source.samples.empty()) return "it holds no samples";
  return reader.error;
}

/// Reads the start of a stream, so that a bad file fails when it is loaded and not when it plays.
std::string try_stream(const AudioSource& source) {
  const auto reader = source.open(source);
  std::vector<float> part(samples_per_read);
  if (reader->error.empty() && reader->read(part) == 0 && reader->error.empty()) {
    return "it holds no samples";
  }
  return reader->error;
}

}  // namespace

void detail::AudioSource::report(const std::string& message) const {
  if (!reported.exchange(true)) detail::print_message(message);
}

Sound Sound::load(std::string_view path) {
  auto source = source_named("the sound " + in_quotes(path));
  conclude(*source, read_whole(*detail::read_audio_file(path), *source));
  Sound sound;
  sound.source_ = std::move(source);
  return sound;
}

Sound Sound::decode(std::string_view bytes) {
  const auto file = std::as_bytes(std::span(bytes));
  auto source = source_named("a sound from memory");
  conclude(*source, read_whole(*detail::read_audio(detail::bytes_in_memory(file)), *source));
  Sound sound;
  sound.source_ = std::move(source);
  return sound;
}

Sound Sound::from_samples(std::span<const float> samples, SampleFormat format) {
  auto source = source_named("a sound from samples");
  source->format = format;
  source->samples.assign(samples.begin(), samples.end());
  source->open = open_stored;
  std::string why = detail::check_format(format);
  if (why.empty() && samples.empty()) why = "it holds no samples";
  if (why.empty() && samples.size() % format.channels != 0) {
    why = "it is stereo but has an odd number of samples";
  }
  conclude(*source, why);
  Sound sound;
  sound.source_ = std::move(source);
  return sound;
}

Sound::operator bool() const { return source_ && source_->open; }

std::string_view Sound::error() const { return source_ ? source_->error : std::string_view(); }

Duration Sound::length() const {
  if (!*this) return {};
  const auto frames = static_cast<std::int64_t>(source_->samples.size()) / source_->format.channels;
  return Duration(frames * 1'000'000'000 / source_->format.rate);
}

Music::Music(const Sound& sound) : source_(detail::AudioAccess::source(sound)) {}

Music Music::load(std::string_view path) {
  auto source = source_named("the music " + in_quotes(path));
  source->streamed_path = path;
  source->open = [](const AudioSource& self) {
    return detail::read_audio_file(self.streamed_path);
  };
  conclude(*source, try_stream(*source));
  Music music;
  music.source_ = std::move(source);
  return music;
}

Music Music::decode(std::string_view bytes) {
  const auto file = std::as_bytes(std::span(bytes));
  auto source = source_named("music from memory");
  source->open = [kept = std::vector(file.begin(), file.end())](const AudioSource& /*self*/) {
    return detail::read_audio(detail::bytes_in_memory(kept));
  };
  conclude(*source, try_stream(*source));
  Music music;
  music.source_ = std::move(source);
  return music;
}

Music Music::generate(Generator generator, SampleFormat format) {
  auto source = source_named("generated music");
  const std::string why = generator ? detail::check_format(format) : "its generator is empty";
  source->open = [generator = std::move(generator), format](const AudioSource& /*self*/) {
    return std::make_unique<GeneratedReader>(generator, format);
  };
  conclude(*source, why);
  Music music;
  music.source_ = std::move(source);
  return music;
}

Music::operator bool() const { return source_ && source_->open; }

std::string_view Music::error() const { return source_ ? source_->error : std::string_view(); }

}  // namespace entracte
