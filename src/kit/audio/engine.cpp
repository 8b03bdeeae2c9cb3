#include "audio/engine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

constexpr Duration device_check_interval = std::chrono::seconds(2);

float within(float value, float low, float high, float if_nan) {
  return std::isnan(value) ? if_nan : std::clamp(value, low, high);
}

/// The source if it can be played. If not, null, and its error is reported.
SharedSource playable(const SharedSource& source) {
  if (!source || source->open) return source;
  source->report(source->error);
  return nullptr;
}

bool same_piece(const SharedSource& a, const SharedSource& b) {
  return a == b || (a && b && !a->streamed_path.empty() && a->streamed_path == b->streamed_path);
}

}  // namespace

AudioEngine::~AudioEngine() {
  if (opened_) output_->close();
}

void AudioEngine::connect(std::shared_ptr<backend::AudioOutput> output) {
  if (std::exchange(opened_, false)) output_->close();
  output_ = std::move(output);
  for (int bus = 0; bus < max_buses; ++bus) set_volume(Bus{bus}, volume(Bus{bus}));
}

void AudioEngine::end_frame(Duration now) {
  if (std::exchange(wishes_changed_, false)) follow_wishes();
  if (opened_) {
    watch_device(now);
  } else if (wanted_ && output_) {
    open_device(now);
  }
}

void AudioEngine::open_device(Duration now) {
  fills_ = fills_checked_ = 0;
  next_check_ = now + device_check_interval;
  output_->open([this](std::span<float> out) {
    ++fills_;
    mixer_.mix(out);
  });
  opened_ = true;
}

// A device that has never asked for samples may only be slow to open. One that has stopped is gone.
void AudioEngine::watch_device(Duration now) {
  const bool absent = output_->absent();
  if (absent) mixer_.drop_passing_sounds();
  if (now < next_check_) return;
  next_check_ = now + device_check_interval;
  const std::uint32_t fills = fills_;
  const bool stopped = fills > 0 && fills == fills_checked_;
  fills_checked_ = fills;
  if (!absent && !stopped) return;
  opened_ = false;
  output_->close();
  mixer_.drop_passing_sounds();
  open_device(now);
}

void AudioEngine::send(Mixer::Order order) {
  if (!output_) return;
  wanted_ = wanted_ || order.source;
  order.options.volume = within(order.options.volume, 0, 4, 0);
  order.options.pan = within(order.options.pan, -1, 1, 0);
  order.options.pitch = within(order.options.pitch, 1.0f / 16, 16, 1);
  mixer_.send(std::move(order));
}

std::uint64_t AudioEngine::play_sound(std::uint64_t owner, const Sound& sound, SoundOptions options,
                                      bool paused) {
  SharedSource source = playable(AudioAccess::source(sound));
  if (!source || !output_) return 0;
  const std::uint64_t voice = new_id();
  send({.kind = Mixer::Order::start_sound,
        .target = voice,
        .owner = owner,
        .source = std::move(source),
        .options = options,
        .paused = paused});
  return voice;
}

void AudioEngine::play_music(std::uint64_t owner, const Music& music, MusicOptions options) {
  std::erase_if(wishes_, [&](const Wish& wish) { return wish.owner == owner; });
  wishes_.insert(owner == nobody ? wishes_.begin() : wishes_.end(),
                 {owner, playable(AudioAccess::source(music)), options});
  wishes_changed_ = true;
}

MusicPlace AudioEngine::music_place(std::uint64_t owner) const {
  const auto wish = std::ranges::find(wishes_, owner, &Wish::owner);
  if (wish == wishes_.end() || !wish->source) return {};
  const auto track = std::ranges::find_if(
      tracks_, [&](const Track& each) { return same_piece(each.source, wish->source); });
  return {wish->source->piece,
          track == tracks_.end() ? Duration(wish->options.start) : track->place->load()};
}

void AudioEngine::release(std::uint64_t owner) {
  send({.kind = Mixer::Order::fade_and_end, .target = owner});
  if (std::erase_if(wishes_, [&](const Wish& wish) { return wish.owner == owner; }) > 0) {
    wishes_changed_ = true;
  }
}

Bus AudioEngine::bus(std::string_view name) {
  const auto place = std::ranges::find(bus_names_, name) - bus_names_.begin();
  if (place == std::ssize(bus_names_)) {
    bus_names_.emplace_back(name);
    if (place >= max_buses) {
      print_message("there is no room for the bus \"" + std::string(name) + "\": the limit is " +
                    std::to_string(max_buses) + ". Its sounds count as effects.");
    }
  }
  return place < max_buses ? static_cast<Bus>(place) : Bus::effects;
}

void AudioEngine::set_volume(Bus bus, float volume) {
  volume = volumes_[index_of(bus)] = within(volume, 0, 1, 0);
  const float gain = muted_ && bus == Bus::master ? 0 : volume * volume;
  send({.kind = Mixer::Order::set_bus, .options = {.volume = gain, .bus = bus}});
}

void AudioEngine::set_muted(bool muted) {
  if (std::exchange(muted_, muted) != muted) set_volume(Bus::master, volume(Bus::master));
}

void AudioEngine::follow_wishes() {
  using Order = Mixer::Order;
  Wish* const top = wishes_.empty() ? nullptr : &wishes_.back();

  std::erase_if(tracks_, [&](const Track& track) {
    if (top && same_piece(top->source, track.source)) return false;
    const bool kept = std::ranges::any_of(
        wishes_, [&](const Wish& wish) { return same_piece(wish.source, track.source); });
    send({.kind = kept ? Order::fade_and_hold : Order::fade_and_end,
          .target = track.voice,
          .fade = top ? Duration(top->options.fade) : track.fade});
    return !kept;
  });
  if (!top || !top->source) return;

  auto track = std::ranges::find_if(
      tracks_, [&](const Track& each) { return same_piece(each.source, top->source); });
  const Duration start = top->options.start;
  if (track == tracks_.end()) {
    track = tracks_.insert(
        track, {top->source, new_id(), {}, std::make_shared<std::atomic<Duration>>(start)});
  }
  track->fade = top->options.fade;
  const SoundOptions options{
      .volume = top->options.volume, .loop = top->options.loop, .bus = Bus::music};
  // A piece that has played to its end starts again for a new wish, but not for an uncovered one.
  if (!std::exchange(top->started, true)) {
    send({.kind = Order::start_music,
          .target = track->voice,
          .owner = track->voice,
          .source = track->source,
          .options = options,
          .start = start,
          .place = track->place});
  }
  for (const Order::Kind kind : {Order::set_volume, Order::set_loop, Order::fade_in}) {
    send({.kind = kind, .target = track->voice, .options = options, .fade = track->fade});
  }
}

}  // namespace entracte::detail
