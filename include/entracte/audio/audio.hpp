#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <entracte/audio/sound.hpp>
#include <entracte/core/basics.hpp>

namespace entracte {

class State;

namespace detail {
class AudioEngine;
}

/// The volume controls. Everything passes through `master` and one of the others. `Audio::bus`
/// makes more.
enum class Bus : int { master, music, effects, speech };

/// How many there can be, with those four.
inline constexpr int max_buses = 16;

struct SoundOptions {
  float volume = 1.0f;  ///< A factor on the samples, 0 to 4.
  float pan = 0.0f;     ///< -1 is left, 1 is right.
  float pitch = 1.0f;   ///< Speed, 1/16 to 16: 2 is an octave up.
  bool loop = false;
  Bus bus = Bus::effects;
};

struct MusicOptions {
  /// How long the crossfade to this piece takes, and its fade to silence.
  AnyDuration fade = std::chrono::seconds(1);
  float volume = 1.0f;  ///< A factor on the samples, 0 to 4.
  bool loop = true;
  /// Where the piece begins, unless it is playing already. Each loop begins at its start.
  AnyDuration start{};
};

/// A sound that was started. Once that has ended, every call does nothing. There is no way to ask
/// whether it has: a game that depended on the sound card's clock could not be replayed.
class Voice {
 public:
  Voice() = default;

  void stop(AnyDuration fade = {});
  void set_volume(float volume);
  void set_pan(float pan);
  void set_pitch(float pitch);

 private:
  friend struct detail::AudioAccess;
  std::weak_ptr<detail::AudioEngine> engine_;
  std::uint64_t id_ = 0;
};

/// Plays a sound that pauses, resumes and ends with `owner`.
Voice play_sound(State& owner, const Sound& sound, SoundOptions options = {});

/// Crossfades to `music`, for as long as `owner` lives; call it from `on_enter`.
///
/// The piece asked for last is the one heard, also while its state is paused. When that state
/// leaves, the piece it displaced goes on from where it was. Asking for the piece that is already
/// playing does not interrupt it, even across a change of state. `Music{}` asks for silence.
/// A restored state's piece goes on from where it was saved.
void play_music(State& owner, const Music& music, MusicOptions options = {});

/// The runner's sound service: `use<Audio>()`. Without an audio device, as in a headless run, it
/// works the same and nothing is heard.
class Audio {
 public:
  /// One with no device, to provide to a bare `Stack` in a test.
  Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  /// Plays a sound that belongs to no state, such as the click that closes a menu.
  Voice play_sound(const Sound& sound, SoundOptions options = {});
  /// Sets the piece that is heard while no state asks for one.
  void play_music(const Music& music, MusicOptions options = {});

  /// The bus of that name, such as "crowd", which is made on first use. "master", "music",
  /// "effects" and "speech" are the built-in ones. One too many is reported, and is `Bus::effects`.
  Bus bus(std::string_view name);

  /// Sets a bus from 0 to 1. Equal steps sound about equal, so it can come straight from a slider.
  void set_volume(Bus bus, float volume);
  float volume(Bus bus) const;

 private:
  friend struct detail::AudioAccess;
  std::shared_ptr<detail::AudioEngine> engine_;
};

}  // namespace entracte
