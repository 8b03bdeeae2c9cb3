#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include <entracte/backend/audio_output.hpp>
#include "audio/playhead.hpp"

namespace entracte::detail {
namespace {

constexpr double output_rate = backend::AudioOutput::rate;
/// Every change of gain is spread over one block, about 5 ms, so that none clicks.
constexpr std::size_t block_samples = 512;
constexpr std::size_t max_waiting_orders = 4096;

}  // namespace

struct Mixer::Channel {
  explicit Channel(Order& order)
      : playhead(std::move(order.source), order.start),
        place(std::move(order.place)),
        id(order.target),
        owner(order.owner),
        options(order.options),
        music(order.kind == Order::start_music),
        level(music ? 0 : 1),
        goal(level),
        paused(order.paused) {}

  void obey(const Order& order) {
    switch (order.kind) {
      case Order::fade_in: fade_to(1, order.fade); break;
      case Order::fade_and_hold: fade_to(0, order.fade); break;
      case Order::fade_and_end:
        fade_to(0, order.fade);
        ending = true;
        break;
      case Order::set_volume: options.volume = order.options.volume; break;
      case Order::set_pan: options.pan = order.options.pan; break;
      case Order::set_pitch: options.pitch = order.options.pitch; break;
      case Order::set_loop: options.loop = order.options.loop; break;
      case Order::pause: paused = true; break;
      case Order::resume: paused = false; break;
      default: break;
    }
  }

  void fade_to(double new_goal, Duration time) {
    goal = new_goal;
    const double frames = std::chrono::duration<double>(time).count() * output_rate;
    if (frames < 1) level = goal;
    step = 1 / std::max(frames, 1.0);
  }

  bool faded_out() const { return level == 0 && goal == 0; }
  bool silent() const { return gain == std::array<float, 2>{}; }
  bool finished() const { return ran_out || (ending && faded_out() && silent()); }

  void add_to(std::span<float> out, float bus) {
    if ((paused || faded_out()) && silent()) return;
    const double frames = static_cast<double>(out.size()) / 2;
    level += std::clamp(goal - level, -step * frames, step * frames);

    // Close to a quarter sine, so that two pieces keep a steady power while they cross.
    const auto faded = static_cast<float>(level * (3 - level * level) / 2);
    const float volume = paused ? 0 : options.volume * bus * faded;
    const std::array<float, 2> aim{volume * std::min(1.0f, 1 - options.pan),
                                   volume * std::min(1.0f, 1 + options.pan)};
    if (!started && !music) gain = aim;  // A sound keeps its attack.
    started = true;

    std::array<float, block_samples> own{};
    ran_out = !playhead.render(std::span(own).first(out.size()), options.pitch, options.loop);
    if (place) place->store(playhead.place());
    for (std::size_t i = 0; i < out.size(); ++i) {
      const std::size_t side = i % 2;
      const float along = static_cast<float>(i - side + 2) / static_cast<float>(out.size());
      out[i] += own[i] * (gain[side] + (aim[side] - gain[side]) * along);
    }
    gain = aim;
  }

  Playhead playhead;
  std::shared_ptr<std::atomic<Duration>> place;
  std::uint64_t id;
  std::uint64_t owner;
  SoundOptions options;
  bool music;
  double level;
  double goal;
  double step = 1;
  std::array<float, 2> gain{};
  bool paused;
  bool started = false;
  bool ending = false;
  bool ran_out = false;
};

Mixer::Mixer() = default;
Mixer::~Mixer() = default;

void Mixer::send(Order order) {
  std::unique_lock lock(orders_mutex_);
  orders_.push_back(std::move(order));
  if (orders_.size() < max_waiting_orders) return;
  lock.unlock();
  // The device has stopped asking for samples. Memory must not grow while it is away.
  const std::lock_guard mixing(mix_mutex_);
  take_orders();
}

void Mixer::mix(std::span<float> out) {
  const std::lock_guard mixing(mix_mutex_);
  take_orders();
  std::ranges::fill(out, 0.0f);
  out = out.first(out.size() - out.size() % 2);
  for (std::size_t at = 0; at < out.size(); at += block_samples) {
    mix_block(out.subspan(at, std::min(block_samples, out.size() - at)));
  }
}

void Mixer::drop_passing_sounds() {
  const std::lock_guard mixing(mix_mutex_);
  take_orders();
  std::erase_if(channels_, [](const auto& channel) {
    return channel->ending || !(channel->music || channel->options.loop);
  });
  for (const auto& channel : channels_) {
    channel->level = channel->goal;
    channel->gain = {};
  }
}

void Mixer::take_orders() {
  {
    const std::lock_guard lock(orders_mutex_);
    taken_.swap(orders_);
  }
  for (Order& order : taken_) {
    if (order.kind == Order::set_bus) {
      bus_gain_[index_of(order.options.bus)] = order.options.volume;
    } else if (order.kind == Order::start_sound || order.kind == Order::start_music) {
      start(order);
    } else {
      for (const auto& channel : channels_) {
        if (channel->id == order.target || channel->owner == order.target) channel->obey(order);
      }
    }
    std::erase_if(channels_, [](const auto& channel) { return channel->finished(); });
  }
  taken_.clear();
}

void Mixer::start(Order& order) {
  if (std::ranges::any_of(channels_, [&](const auto& c) { return c->id == order.target; })) return;
  if (order.kind == Order::start_sound) make_room();
  channels_.push_back(std::make_unique<Channel>(order));
}

/// When there are too many sounds, the oldest gives way: one that loops only if all do.
void Mixer::make_room() {
  Channel* victim = nullptr;
  std::size_t sounds = 0;
  for (const auto& channel : channels_) {
    if (channel->music || channel->faded_out()) continue;
    ++sounds;
    if (!victim || (victim->options.loop && !channel->options.loop)) victim = channel.get();
  }
  if (sounds >= max_sounds) victim->obey({.kind = Order::fade_and_end});
}

void Mixer::mix_block(std::span<float> out) {
  for (const auto& channel : channels_) {
    const Bus bus = channel->options.bus;
    const float own = bus == Bus::master ? 1 : bus_gain_[index_of(bus)];
    channel->add_to(out, own * bus_gain_[static_cast<std::size_t>(Bus::master)]);
  }
  std::erase_if(channels_, [](const auto& channel) { return channel->finished(); });
  limit(out);
}

/// Turns a mix that would clip down at once, and back up over about a tenth of a second.
void Mixer::limit(std::span<float> out) {
  constexpr auto recovery = static_cast<float>(10 / output_rate);
  for (std::size_t i = 0; i < out.size(); i += 2) {
    const float peak = std::max({std::abs(out[i]), std::abs(out[i + 1]), 1.0f});
    limiter_gain_ = std::min(limiter_gain_ * (1 + recovery), 1 / peak);
    out[i] *= limiter_gain_;
    out[i + 1] *= limiter_gain_;
  }
}

}  // namespace entracte::detail
