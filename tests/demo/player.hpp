#pragma once

#include <string>

#include <entracte/kit.hpp>
#include <entracte/screens/intro.hpp>

#include "limelight.hpp"
#include "states/play.hpp"

namespace limelight {

using entracte::Device;
using namespace std::chrono_literals;

/// The demo in a test driver, with the understudy at the controls when asked.
class Player : public entracte::Driver {
 public:
  explicit Player(const entracte::DriverOptions& how = {})
      : Driver(entracte::program<entracte::screens::Intro>(options()), how) {}

  void start_game() {
    until("Title");
    press("enter");
    until("Play");
  }

  const World& world() const {
    if (const Play* play = find<Play>()) return play->world();
    throw entracte::DriverError("there is no Play");
  }

  /// Carries out a script command, and adds it to `said`.
  void say(const std::string& command) {
    script(command);
    said += command + '\n';
  }

  /// Plays by real input events for that many ticks, or until something covers or replaces `Play`.
  void play(Device device, int ticks = 5 * 60 * 60) {
    std::string held;
    for (int i = 0; i < ticks && is_running("Play"); ++i) {
      const Controls wish = understudy(world());
      if (device == Device::mouse) {
        send(entracte::MouseMove{
            .position = {pixels(world().paddle.x) + real(wish.steer) / 40, 600}});
      } else if (device == Device::gamepad) {
        say("tilt pad.left_x " + std::to_string(real(wish.steer) / unit));
      } else if (const std::string key = magnitude(wish.steer) < 90 ? ""
                                         : wish.steer < 0           ? "left"
                                                                    : "right";
                 key != held) {
        if (!held.empty()) say("up " + held);
        if (!key.empty()) say("down " + key);
        held = key;
      }
      if (wish.fire && (world().phase == Phase::serve || world().charge == full_charge)) {
        say(device == Device::mouse     ? "press mouse.left"
            : device == Device::gamepad ? "press pad.south"
                                        : "press space");
      } else {
        say("wait 1");
      }
    }
    if (!held.empty()) say("up " + held);
    if (device == Device::gamepad) say("tilt pad.left_x 0");
  }

  /// A script of what `say` has done, which includes all of `play` by keyboard or gamepad.
  std::string said;
};

}  // namespace limelight
