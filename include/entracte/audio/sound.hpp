#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include <entracte/core/basics.hpp>

namespace entracte {

namespace detail {
struct AudioSource;
struct AudioAccess;
}  // namespace detail

/// How samples are laid out. Samples run from -1 to 1; two channels alternate left and right.
struct SampleFormat {
  int rate = 48'000;  ///< Frames a second, 1,000 to 384,000.
  int channels = 1;   ///< 1 or 2.
};

/// A short sound, held whole in memory. Copies are cheap and share the samples. It needs no audio
/// device and can be made on any thread.
///
/// One that could not be made tests false and has an `error()`. Playing it is silent, and prints
/// that error once.
class Sound {
 public:
  /// Silence.
  Sound() = default;

  /// Reads a WAV or Ogg Vorbis file of at most ten minutes, told apart by content. The path is
  /// UTF-8.
  static Sound load(std::string_view path);
  /// The same from a file's bytes, which need not outlive the call.
  static Sound decode(std::string_view bytes);
  /// Copies samples that the game has made.
  static Sound from_samples(std::span<const float> samples, SampleFormat format = {});

  /// Whether there is something to play.
  explicit operator bool() const;
  /// Why it could not be made, or empty.
  std::string_view error() const;
  Duration length() const;

 private:
  friend struct detail::AudioAccess;
  std::shared_ptr<const detail::AudioSource> source_;
};

/// A long piece, decoded bit by bit as it plays. Copies are cheap, and errors are as for `Sound`.
class Music {
 public:
  /// Fills `samples` and returns how many it wrote. Fewer than asked for ends the piece.
  using Generator = std::function<std::size_t(std::span<float> samples)>;

  /// Silence.
  Music() = default;
  /// Plays a sound as music.
  explicit Music(const Sound& sound);

  /// Checks a WAV or Ogg Vorbis file, which must stay where it is. The path is UTF-8. Two pieces
  /// loaded from one path count as the same piece.
  static Music load(std::string_view path);
  /// The same from a file's bytes, which are copied and kept compressed.
  static Music decode(std::string_view bytes);
  /// Music from a synthesiser or decoder of your own. Each time the piece starts over, a fresh copy
  /// of `generator` plays it. It is called on the audio thread, also during the fade after the
  /// state that asked for it has gone, so it must own all that it uses.
  static Music generate(Generator generator, SampleFormat format = {});
  /// The same for music that can begin anywhere: `make` gives a generator that plays from `start`.
  /// A plain generator has to be run up to there.
  static Music generate_from(std::function<Generator(Duration start)> make,
                             SampleFormat format = {});

  /// Whether there is something to play.
  explicit operator bool() const;
  /// Why it could not be made, or empty.
  std::string_view error() const;

 private:
  friend struct detail::AudioAccess;
  std::shared_ptr<const detail::AudioSource> source_;
};

}  // namespace entracte
