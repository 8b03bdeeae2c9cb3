#include "app/motors.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include <entracte/core/extension.hpp>

#include "app/app.hpp"

namespace entracte::detail {
namespace {

constinit std::atomic<bool> program_rumbles = false;

// A platform is told anew in each tick, so a game that hangs does not leave a motor on.
constexpr Duration longest_order = std::chrono::milliseconds(250);

class RumbleOwner final : public Attachment {
 public:
  explicit RumbleOwner(State& state) : motors(state.use<App>().motors()) {}
  ~RumbleOwner() override { motors.stop(this); }

  Motors& motors;

 private:
  void on_pause() override { motors.stop(this); }
};

}  // namespace

void Motors::start(const void* owner, const Rumble& rumble) {
  const Actions& actions = app_.stack().use<Actions>();
  const std::optional<int> pad = actions.last_pad(rumble.player);
  if (!pad || actions.last_device(rumble.player) != Device::gamepad) return;
  const auto strength = [](float level) { return level > 0 ? std::min(level, 1.0f) : 0; };
  running_.push_back({owner, *pad, strength(rumble.low), strength(rumble.high), rumble.length});
  idle_ = false;
}

void Motors::stop(const void* owner) {
  std::erase_if(running_, [owner](const Running& one) { return one.owner == owner; });
  advance({});
}

void Motors::advance(Duration dt) {
  if (idle_) return;
  const bool unwanted = !enabled || !app_.window().has_focus() || app_.gate().replaying();
  std::erase_if(running_, [&](const Running& one) { return unwanted || one.left <= Duration{}; });
  for (int pad = 0; pad < max_pads; ++pad) {
    float low = 0;
    float high = 0;
    for (const Running& one : running_) {
      if (one.pad != pad) continue;
      low = std::max(low, one.low);
      high = std::max(high, one.high);
    }
    const bool turns = low > 0 || high > 0;
    if (std::exchange(turning_[pad], turns) || turns) {
      app_.platform().rumble(pad, low, high, longest_order);
    }
  }
  for (Running& one : running_) one.left -= dt;
  idle_ = running_.empty();
}

bool Motors::game_rumbles() const {
  const auto read = [] { return program_rumbles ? Answer("yes") : std::nullopt; };
  return app_.gate().ask("gamepad:rumbles", read).has_value();
}

bool note_that_program_rumbles() noexcept { return program_rumbles = true; }

void start_rumble(State& state, const Rumble& rumble) {
  if (state.is_paused() || !state.try_use<App>()) return;
  RumbleOwner& owner = attachment<RumbleOwner>(state);
  owner.motors.start(&owner, rumble);
}

}  // namespace entracte::detail
