#include "app/frame_loop.hpp"

#include <algorithm>
#include <cmath>

#include "app/app.hpp"

namespace entracte::detail {
namespace {

Duration scaled_time(Duration time, double factor) {
  return factor == 1 ? time : Duration(std::llround(static_cast<double>(time.count()) * factor));
}

}  // namespace

FrameLoop::FrameLoop(App& app, std::unique_ptr<Clock> clock)
    : app_(app),
      clock_(std::move(clock)),
      schedule_(app.config().step, app.config().variable_step) {}

void FrameLoop::start() {
  if (clock_) last_reading_ = clock_->now();
}

void FrameLoop::video_changed() {
  vsync_watch_ = {};
  schedule_.resync();
}

void FrameLoop::update() {
  if (in_frame_ && !schedule_.due()) close_frame();  // The last frame was not drawn.
  if (!in_frame_ && app_.running()) begin_frame();
  while (schedule_.due() && app_.running()) tick();
}

void FrameLoop::run_tick() {
  const std::uint64_t before = app_.ticks();
  while (app_.ticks() == before && app_.running()) {
    if (!in_frame_) begin_frame();
    if (schedule_.due() && app_.running()) tick();
    if (!schedule_.due()) end_frame();
  }
}

void FrameLoop::begin_frame() {
  in_frame_ = true;
  app_.stages().each(Step::begin_frame, [](Stage& stage) { stage.begin_frame(); });
  app_.platform().poll(app_.events());
  app_.mouse().polled();

  const Duration elapsed = measure_frame();
  Time& time = app_.time();
  time.count_frame(elapsed);
  if (std::exchange(time.resync_, false)) schedule_.resync();
  const int steps = std::exchange(debug_steps_, 0);
  if (debug_speed_ == 0) {
    schedule_.begin_exact_frame(steps);
  } else if (!clock_ && app_.launch().fps <= 0 && debug_speed_ == 1) {
    schedule_.begin_exact_frame(1);
  } else {
    schedule_.begin_frame(scaled_time(elapsed, debug_speed_));
  }
}

Duration FrameLoop::measure_frame() {
  ++frames_;
  if (clock_) {
    // Virtual time stands still while a state enters, and real time does not.
    const std::uint64_t entries = app_.hooks().entries();
    if (std::exchange(entries_seen_, entries) != entries) schedule_.state_entered();
    const Duration now = clock_->now();
    return now - std::exchange(last_reading_, now);
  }
  const double fps = app_.launch().fps;
  if (fps <= 0) return schedule_.step();
  // From the frame's number, so that no rounding adds up.
  const auto start_of = [fps](std::uint64_t frame) {
    return Duration(std::llround(std::ceil(static_cast<double>(frame) * 1e9 / fps)));
  };
  return start_of(frames_) - start_of(frames_ - 1);
}

// Lets in what is due before the next tick. False if there is to be no such tick.
bool FrameLoop::feed() {
  app_.events().take_waiting();
  app_.stages().each(Step::feed, [this](Stage& stage) {
    if (app_.running()) stage.feed();
  });
  if (const auto& last = app_.launch().ticks; last && app_.ticks() >= *last) app_.stop();
  return app_.running();
}

void FrameLoop::tick() {
  if (!feed()) return;
  const Duration began = clock_ ? clock_->now() : Duration{};
  const std::uint64_t entries = app_.hooks().entries();
  app_.hooks().run(Cause::gate, [this] {
    Journal* const journal = app_.gate().journal();
    const Duration dt = journal ? journal->tick(schedule_.next_dt()) : schedule_.next_dt();
    schedule_.ran(dt);
    ++app_.time().ticks_;
    elapsed_ += dt;
    app_.window().follow_mode();

    app_.stages().each(Step::before_tick, [dt](Stage& stage) { stage.before_tick(dt); });
    update_game(dt);
    app_.overlay().update(dt);
    app_.stack().settle();
    app_.motors().advance(dt);
    app_.stages().each(Step::after_tick, [](Stage& stage) { stage.after_tick(); });
  });

  // A state that was slow to enter is shown before any more of its time goes by.
  if (clock_ && app_.hooks().entries() != entries && clock_->now() - began > schedule_.step()) {
    schedule_.drop_rest();
  }
}

void FrameLoop::update_game(Duration dt) {
  const double scale = app_.time().scale() * app_.time().player_speed();
  app_.time().count_down(dt);
  Stack& stack = app_.stack();
  if (app_.config().variable_step) {
    if (scale > 0) stack.update(scaled_time(dt, scale));
    return;
  }
  // The margin lets ten ticks at 0.1 make one update.
  for (scale_phase_ += scale; scale_phase_ > 1 - 1e-9 && stack.running(); scale_phase_ -= 1) {
    stack.update(dt);
  }
}

float FrameLoop::game_alpha(float alpha) const {
  const double scale = app_.time().scale() * app_.time().player_speed();
  if (app_.config().variable_step || scale >= 1) return alpha;
  if (scale == 0) return 1;
  return static_cast<float>(std::clamp(scale_phase_ + scale * alpha, 0.0, 1.0));
}

void FrameLoop::end_frame() {
  if (!app_.running()) return;
  const bool visible = app_.launch().headless || app_.platform().visible();
  if (const bool away = !visible || !app_.window().has_focus();
      std::exchange(away_, away) != away) {
    app_.platform().allow_screensaver(away);
  }
  if (visible && app_.launch().draw) {
    // What the last frame's draw hooks asked for may end the game, which must not show as a blank.
    app_.hooks().run(app_.hooks().cause(), [this] {
      app_.stack().settle();
      app_.overlay().settle();
    });
    if (!app_.running()) return;
    draw({.rasterise = !app_.launch().headless}, schedule_.alpha());
    if (!app_.config().borrows_window) app_.platform().present();
  }
  close_frame();
  if (clock_ && app_.running()) pace(visible);
}

void FrameLoop::close_frame() {
  in_frame_ = false;
  app_.loads().count_frame();
  if (app_.running()) app_.mouse().update_platform();
  app_.stages().each(Step::end_frame, [](Stage& stage) { stage.end_frame(); });
  if (const auto& last = app_.launch().ticks; last && app_.ticks() >= *last && app_.running())
    feed();
}

void FrameLoop::pace(bool visible) {
  const backend::Platform& platform = app_.platform();
  const WindowFeatures features = platform.features();
  if (!features.frame_cap) return;
  if (!visible) {
    // As few frames as still keep the game's time, with a quarter to spare.
    const double ticks_per_second = 1 / std::chrono::duration<double>(schedule_.step()).count();
    const int most = (std::max)(1, app_.config().step.max_ticks_per_frame);
    clock_->pace((std::max)(10.0, 1.25 * ticks_per_second / most), false);
    vsync_watch_ = {};
    return;
  }
  const VideoSettings& video = app_.window().video();
  double cap = app_.launch().fps > 0 ? app_.launch().fps : video.frame_cap;
  if (video.vsync && features.vsync) {
    const double stand_in = vsync_watch_.frame(app_.time().frame_time(), platform.refresh_rate());
    if (cap <= 0) cap = stand_in;
  }
  if (cap > 0) clock_->pace(cap, true);
}

void FrameLoop::draw(DrawMode mode, float alpha) {
  const auto draw_stack = [](Stack& stack, float its_alpha) {
    in_hook(stack) ? draw_now(stack) : stack.draw(its_alpha);
  };
  Picture& picture = app_.picture();
  picture.begin(mode);
  try {
    app_.hooks().run_drawing([&] {
      draw_stack(app_.stack(), game_alpha(alpha));
      draw_stack(app_.overlay(), alpha);
      app_.stages().each(Step::after_draw, [](Stage& stage) { stage.after_draw(); });
    });
  } catch (...) {
    picture.end();  // The game gets its graphics state back.
    throw;
  }
  picture.end();
}

}  // namespace entracte::detail
