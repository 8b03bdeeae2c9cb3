#pragma once

#include <array>
#include <vector>

#include <entracte/app/rumble.hpp>

#include "input/pad_limit.hpp"

namespace entracte::detail {

class App;

/// The gamepads' motors, and the rumbles that states have started.
class Motors {
 public:
  explicit Motors(App& app) : app_(app) {}

  void start(const void* owner, const Rumble& rumble);
  void stop(const void* owner);
  /// Tells the platform what is due, after a tick of that length.
  void advance(Duration dt);

  bool game_rumbles() const;

  bool enabled = true;

 private:
  struct Running {
    const void* owner;
    int pad;
    float low;
    float high;
    Duration left;
  };

  App& app_;
  std::vector<Running> running_;
  std::array<bool, max_pads> turning_{};
  bool idle_ = true;
};

}  // namespace entracte::detail
