#pragma once

#include <cstdint>
#include <memory>

#include "app/clock.hpp"
#include "app/picture.hpp"
#include "app/schedule.hpp"
#include "app/vsync_watch.hpp"

namespace entracte::detail {

class App;

/// Runs an app's frames: it polls, runs the ticks that are due, draws and waits.
class FrameLoop {
 public:
  /// `clock` is null for virtual time.
  FrameLoop(App& app, std::unique_ptr<Clock> clock);

  /// Time counts from here.
  void start();
  /// Begins a frame, and runs its ticks.
  void update();
  /// Draws the frame, presents it and waits for the cap.
  void end_frame();
  /// Runs frames, or part of one, until one more tick has passed or the game is over.
  void run_tick();
  /// Draws a frame that is not presented. Observers may call it.
  void draw(DrawMode mode, float alpha = 1);
  /// How far this frame lies between the last two ticks.
  float alpha() const { return schedule_.alpha(); }

  /// The sum of the ticks' lengths, unscaled.
  Duration elapsed() const { return elapsed_; }
  /// The next frame runs one tick, however long this one takes.
  void resync() { schedule_.resync(); }
  void video_changed();

  /// Slows or, at 0, freezes the ticks. The game cannot tell, and nor can a recording.
  void set_debug_speed(double speed) { debug_speed_ = speed > 0 ? speed : 0; }
  double debug_speed() const { return debug_speed_; }
  /// While frozen, lets the next frame run one more tick.
  void debug_step() { ++debug_steps_; }

 private:
  void begin_frame();
  Duration measure_frame();
  bool feed();
  void tick();
  void update_game(Duration dt);
  float game_alpha(float alpha) const;
  void close_frame();
  void pace(bool visible);

  App& app_;
  std::unique_ptr<Clock> clock_;
  Schedule schedule_;
  VsyncWatch vsync_watch_;
  Duration elapsed_{};
  Duration last_reading_{};
  std::uint64_t frames_ = 0;
  std::uint64_t entries_seen_ = 0;
  double scale_phase_ = 0;  ///< The part of a game update that scaled time has earned so far.
  double debug_speed_ = 1;
  int debug_steps_ = 0;
  bool in_frame_ = false;
  bool away_ = false;  ///< The window is minimised, or lacks the focus.
};

}  // namespace entracte::detail
