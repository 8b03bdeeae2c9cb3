#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/source.hpp"

namespace entracte::detail {

using BusLevels = std::array<float, max_buses>;

inline BusLevels full_levels() {
  BusLevels levels{};
  levels.fill(1);
  return levels;
}

/// A number that is no bus counts as effects.
inline std::size_t index_of(Bus bus) {
  return static_cast<std::size_t>(bus >= Bus::master && bus < Bus{max_buses} ? bus : Bus::effects);
}

/// Sums the voices. The game's thread only queues orders, so it never waits for a decoder or a
/// disk.
class Mixer {
 public:
  static constexpr std::size_t max_sounds = 64;

  struct Order {
    enum Kind {
      start_sound,
      start_music,  ///< Silent until faded in. Does nothing if that voice still exists.
      fade_in,
      fade_and_hold,
      fade_and_end,
      set_volume,
      set_pan,
      set_pitch,
      set_loop,
      pause,
      resume,
      set_bus,
    };
    Kind kind;
    std::uint64_t target = 0;  ///< A voice, or an owner to mean all of its voices.
    std::uint64_t owner = 0;
    SharedSource source{};
    SoundOptions options{};
    Duration fade{};
    bool paused = false;
    /// For `start_music`: where it begins, and where the mixer notes how far it has come.
    Duration start{};
    std::shared_ptr<std::atomic<Duration>> place{};
  };

  Mixer();
  ~Mixer();

  void send(Order order);
  /// Overwrites `out` with left and right samples. For the audio thread.
  void mix(std::span<float> out);
  /// For while no device calls `mix`: ends what would be over by the time that one does. Music and
  /// loops stay.
  void drop_passing_sounds();

 private:
  struct Channel;

  void take_orders();
  void start(Order& order);
  void make_room();
  void mix_block(std::span<float> out);
  void limit(std::span<float> out);

  std::mutex orders_mutex_;
  std::vector<Order> orders_;

  std::mutex mix_mutex_;
  std::vector<Order> taken_;
  std::vector<std::unique_ptr<Channel>> channels_;
  BusLevels bus_gain_ = full_levels();
  float limiter_gain_ = 1;
};

}  // namespace entracte::detail
