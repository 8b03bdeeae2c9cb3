#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <entracte/backend/audio_output.hpp>
#include "app/music_place.hpp"
#include "audio/mixer.hpp"

namespace entracte::detail {

/// The game thread's side of sound: who owns which voices, and which music is heard.
class AudioEngine {
 public:
  /// Owns what belongs to no state.
  static constexpr std::uint64_t nobody = 1;

  ~AudioEngine();

  /// Null disconnects. The device is opened by the first `end_frame` after something is played, so
  /// it delays no first frame, and a game without sound never touches it.
  void connect(std::shared_ptr<backend::AudioOutput> output);
  /// Call after each frame is shown. Music changes here, once the frame's changes of state are
  /// over. `now` is real time from any start, by which a missing device is looked for again.
  void end_frame(Duration now);

  /// Names a voice or an owner.
  std::uint64_t new_id() { return ++last_id_; }
  void send(Mixer::Order order);

  /// Returns the voice, or 0 if there is nothing to play.
  std::uint64_t play_sound(std::uint64_t owner, const Sound& sound, SoundOptions options,
                           bool paused);
  void play_music(std::uint64_t owner, const Music& music, MusicOptions options);
  /// How far the piece that an owner has asked for has come.
  MusicPlace music_place(std::uint64_t owner) const;
  /// Ends an owner's sounds and its wish for music.
  void release(std::uint64_t owner);

  Bus bus(std::string_view name);
  void set_volume(Bus bus, float volume);
  float volume(Bus bus) const { return volumes_[index_of(bus)]; }
  /// Silences everything, which goes on unheard.
  void set_muted(bool muted);

 private:
  struct Wish {
    std::uint64_t owner;
    SharedSource source;  ///< Null for silence.
    MusicOptions options;
    bool started = false;
  };
  /// A piece that the mixer is playing, or holding for a state that was displaced.
  struct Track {
    SharedSource source;
    std::uint64_t voice;
    Duration fade;
    std::shared_ptr<std::atomic<Duration>> place;
  };

  void open_device(Duration now);
  void watch_device(Duration now);
  void follow_wishes();

  Mixer mixer_;
  std::shared_ptr<backend::AudioOutput> output_;
  bool wanted_ = false;
  bool opened_ = false;
  Duration next_check_{};
  /// How often the device has asked for samples since it was opened, now and at the last check.
  std::atomic<std::uint32_t> fills_ = 0;
  std::uint32_t fills_checked_ = 0;
  std::uint64_t last_id_ = nobody;
  std::vector<std::string> bus_names_{"master", "music", "effects", "speech"};
  BusLevels volumes_ = full_levels();
  bool muted_ = false;
  std::vector<Wish> wishes_;  ///< The last one is heard.
  std::vector<Track> tracks_;
  bool wishes_changed_ = false;
};

}  // namespace entracte::detail
