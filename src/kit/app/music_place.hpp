#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <entracte/core/extension.hpp>

namespace entracte::detail {

/// How far a piece of music has come. It follows the sound card, so the game must never learn it.
struct MusicPlace {
  std::uint64_t piece = 0;  ///< Tells the piece from the game's others, from run to run.
  Duration time{};
};

/// Carries the place of a state's music between the sound layer and saves.
struct StateMusicPlace final : Attachment {
  explicit StateMusicPlace(State& /*state*/) {}
  void after_tick(const Tick& /*tick*/) override { restored.reset(); }

  /// Empty until the state asks for music.
  std::function<MusicPlace()> now;
  /// From a save, for the music that the state asks for by the end of its first update.
  std::optional<MusicPlace> restored;
};

}  // namespace entracte::detail
