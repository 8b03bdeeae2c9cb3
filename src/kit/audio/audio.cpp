#include <entracte/audio/audio.hpp>
#include <entracte/core/extension.hpp>

#include "audio/engine.hpp"

namespace entracte {
namespace {

using detail::AudioAccess;
using detail::AudioEngine;
using Order = detail::Mixer::Order;

/// Beyond this, a plain generator would be silent for too long on its way to the saved place.
constexpr Duration longest_run_to_place = std::chrono::minutes(1);

/// Ties voices and a wish for music to a state.
class StateAudio final : public detail::Attachment {
 public:
  explicit StateAudio(State& state)
      : engine_(AudioAccess::engine(state.use<Audio>())), owner_(engine_->new_id()) {}
  ~StateAudio() override { engine_->release(owner_); }

  void on_pause() override { engine_->send({.kind = Order::pause, .target = owner_}); }
  void on_resume() override { engine_->send({.kind = Order::resume, .target = owner_}); }

  Voice play(const Sound& sound, SoundOptions options, bool paused) {
    return AudioAccess::voice(engine_, engine_->play_sound(owner_, sound, options, paused));
  }
  void play(const Music& music, MusicOptions options, detail::StateMusicPlace& place) {
    const detail::SharedSource& source = AudioAccess::source(music);
    if (source && place.restored && place.restored->piece == source->piece &&
        (!source->slow_to_skip || place.restored->time <= longest_run_to_place)) {
      options.start = place.restored->time;
    }
    place.now = [engine = engine_, owner = owner_] { return engine->music_place(owner); };
    engine_->play_music(owner_, music, options);
  }

 private:
  std::shared_ptr<AudioEngine> engine_;
  std::uint64_t owner_;
};

void send_to_voice(const std::weak_ptr<AudioEngine>& engine, Order order) {
  const auto alive = engine.lock();
  if (alive && order.target != 0) alive->send(std::move(order));
}

}  // namespace

void Voice::stop(AnyDuration fade) {
  send_to_voice(engine_, {.kind = Order::fade_and_end, .target = id_, .fade = fade});
}

void Voice::set_volume(float volume) {
  send_to_voice(engine_, {.kind = Order::set_volume, .target = id_, .options = {.volume = volume}});
}

void Voice::set_pan(float pan) {
  send_to_voice(engine_, {.kind = Order::set_pan, .target = id_, .options = {.pan = pan}});
}

void Voice::set_pitch(float pitch) {
  send_to_voice(engine_, {.kind = Order::set_pitch, .target = id_, .options = {.pitch = pitch}});
}

Voice play_sound(State& owner, const Sound& sound, SoundOptions options) {
  if (!owner.try_use<Audio>()) return {};
  return detail::attachment<StateAudio>(owner).play(sound, options, owner.is_paused());
}

void play_music(State& owner, const Music& music, MusicOptions options) {
  if (!owner.try_use<Audio>()) return;
  auto& place = detail::attachment<detail::StateMusicPlace>(owner);
  detail::attachment<StateAudio>(owner).play(music, options, place);
}

Audio::Audio() : engine_(std::make_shared<AudioEngine>()) {}

Audio::~Audio() { engine_->connect(nullptr); }

Voice Audio::play_sound(const Sound& sound, SoundOptions options) {
  return AudioAccess::voice(engine_,
                            engine_->play_sound(AudioEngine::nobody, sound, options, false));
}

void Audio::play_music(const Music& music, MusicOptions options) {
  engine_->play_music(AudioEngine::nobody, music, options);
}

Bus Audio::bus(std::string_view name) { return engine_->bus(name); }

void Audio::set_volume(Bus bus, float volume) { engine_->set_volume(bus, volume); }

float Audio::volume(Bus bus) const { return engine_->volume(bus); }

}  // namespace entracte
