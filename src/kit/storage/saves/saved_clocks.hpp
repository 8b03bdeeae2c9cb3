#pragma once

// The parts of a saved state or child stack that are there only if it has used them.

#include <optional>

#include "flow/time_scale.hpp"
#include "storage/saves/cbor_codec.hpp"

namespace entracte::detail {

using SavedTimeScale = std::optional<TimeScale::Values>;

/// The field "time_scale" of the current record. `time` may be null.
void write_time_scale(SaveCodec& codec, const TimeScale* time);
SavedTimeScale read_time_scale(SaveCodec& codec);

/// The field "music" of the current record.
void write_music_place(SaveCodec& codec, const State& state);
void read_music_place(SaveCodec& codec, State& state);

}  // namespace entracte::detail
