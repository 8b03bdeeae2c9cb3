#include "storage/saves/saved_clocks.hpp"

#include <entracte/storage/archive.hpp>

#include "app/music_place.hpp"

namespace entracte::detail {

// `Archive` finds these by their arguments' namespace.

static void fields(Archive& archive, TimeScale::Stretch& stretch) {
  archive("scale", stretch.scale)("left", stretch.left);
}

static void fields(Archive& archive, TimeScale::Values& values) {
  archive("lasting", values.lasting)("timed", values.stretches)("owed", values.owed);
  if (!TimeScale::are_possible(values)) archive.fail("is not a possible time scale");
}

static void fields(Archive& archive, MusicPlace& place) {
  archive("piece", place.piece)("time", place.time);
}

void write_time_scale(SaveCodec& codec, const TimeScale* time) {
  if (!time || !time->was_set()) return;
  SavedTimeScale values = time->values();
  Archive(codec, 1)("time_scale", values);
}

SavedTimeScale read_time_scale(SaveCodec& codec) {
  SavedTimeScale values;
  Archive(codec, 1)("time_scale", values);
  return values;
}

void write_music_place(SaveCodec& codec, const State& state) {
  const auto* music = find_attachment<StateMusicPlace>(state);
  if (!music) return;
  std::optional<MusicPlace> place = music->now ? music->now() : music->restored;
  if (place && place->time > Duration::zero()) Archive(codec, 1)("music", place);
}

void read_music_place(SaveCodec& codec, State& state) {
  std::optional<MusicPlace> place;
  Archive(codec, 1)("music", place);
  if (place) attachment<StateMusicPlace>(state).restored = place;
}

}  // namespace entracte::detail
