#include <algorithm>
#include <array>
#include <exception>

#include <xxhash.h>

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

  std::int64_t skip(std::int64_t frames) override {
    frames = std::min<std::int64_t>(frames, std::ssize(rest_) / format.channels);
    rest_ = rest_.subspan(static_cast<std::size_t>(frames * format.channels));
    return frames;
  }

 private:
  std::span<const float> rest_;
};

using MakeGenerator = std::function<Music::Generator(Duration start)>;

class GeneratedReader final : public SampleReader {
 public:
  GeneratedReader(const MakeGenerator& make, const AudioSource& source)
      : make_(make), must_run_(source.slow_to_skip) {
    format = source.format;
  }

  std::size_t read(std::span<float> out) override {
    if (over_) return 0;
    over_ = true;
    try {
      if (!generator_) generator_ = make_(detail::time_of(start_, format.rate));
      const std::size_t count = std::min(generator_(out), out.size());
      over_ = count < out.size();
      return count - count % format.channels;
    } catch (const std::exception& exception) {
      error = std::string("its generator threw: ") + exception.what();
    } catch (...) {
      error = "its generator threw";
    }
    return 0;
  }

  std::int64_t skip(std::int64_t frames) override {
    if (!must_run_) {
      start_ += frames;
      return frames;
    }
    // The mixer asks every 5 ms, so this runs it at about thirty times its speed.
    frames = std::min<std::int64_t>(frames, format.rate / 6);
    std::array<float, 256> unheard{};
    std::int64_t left = frames * format.channels;
    while (left > 0 && !over_) {
      const auto size = static_cast<std::size_t>(std::min<std::int64_t>(left, std::ssize(unheard)));
      left -= static_cast<std::int64_t>(read(std::span(unheard).first(size)));
    }
    return frames - left / format.channels;
  }

 private:
  const MakeGenerator& make_;
  bool must_run_;
  Music::Generator generator_;
  std::int64_t start_ = 0;
  bool over_ = false;
};

std::shared_ptr<AudioSource> source_named(std::string name) {
  auto source = std::make_shared<AudioSource>();
  source->name = std::move(name);
  return source;
}

std::string in_quotes(std::string_view path) { return '"' + std::string(path) + '"'; }

/// Without the folders, which change when the game is moved.
std::uint64_t hash_of_file_name(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  return XXH3_64bits(name.data(), name.size());
}

/// Leaves the source playable if `why` is empty, and holding nothing but the error if not.
void conclude(AudioSource& source, const std::string& why) {
  if (!source.samples.empty()) source.piece = source.samples.size();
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

detail::SharedSource generated_source(MakeGenerator make, SampleFormat format, bool slow_to_skip) {
  auto source = source_named("generated music");
  const std::string why = make ? detail::check_format(format) : "its generator is empty";
  source->format = format;
  source->slow_to_skip = slow_to_skip;
  source->open = [make = std::move(make)](const AudioSource& self) {
    return std::make_unique<GeneratedReader>(make, self);
  };
  conclude(*source, why);
  return source;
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
  source->piece = hash_of_file_name(path);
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
  source->piece = bytes.size();
  source->open = [kept = std::vector(file.begin(), file.end())](const AudioSource& /*self*/) {
    return detail::read_audio(detail::bytes_in_memory(kept));
  };
  conclude(*source, try_stream(*source));
  Music music;
  music.source_ = std::move(source);
  return music;
}

Music Music::generate(Generator generator, SampleFormat format) {
  MakeGenerator make;
  if (generator) make = [generator = std::move(generator)](Duration) { return generator; };
  Music music;
  music.source_ = generated_source(std::move(make), format, true);
  return music;
}

Music Music::generate_from(std::function<Generator(Duration start)> make, SampleFormat format) {
  Music music;
  music.source_ = generated_source(std::move(make), format, false);
  return music;
}

Music::operator bool() const { return source_ && source_->open; }

std::string_view Music::error() const { return source_ ? source_->error : std::string_view(); }

}  // namespace entracte
