#include <algorithm>
#include <cmath>

#include "app/app.hpp"

namespace entracte::detail {
namespace {

Duration scaled_time(Duration time, double factor) {
  return factor == 1 ? time : Duration(std::llround(static_cast<double>(time.count()) * factor));
}

}  // namespace

bool App::frame() {
  if (running()) {
    if (!in_frame_) begin_frame();
    while (running() && schedule_.due()) tick();
    end_frame();
  }
  if (!running()) finish();
  return running();
}

bool App::run_tick() {
  const std::uint64_t before = ticks();
  while (running() && ticks() == before) {
    if (!in_frame_) begin_frame();
    if (running() && schedule_.due()) tick();
    if (!schedule_.due()) end_frame();
  }
  if (!running()) finish();
  return running();
}

void App::begin_frame() {
  in_frame_ = true;
  each_stage([](Stage& stage) { stage.begin_frame(); });
  backend_.events->poll(*this);

  const Duration elapsed = measure_frame();
  time_.count_frame(elapsed);
  if (std::exchange(time_.resync_, false)) schedule_.resync();
  const int steps = std::exchange(debug_steps_, 0);
  if (debug_speed_ == 0) {
    schedule_.begin_exact_frame(steps);
  } else if (!backend_.clock && launch_.fps <= 0 && debug_speed_ == 1) {
    schedule_.begin_exact_frame(1);
  } else {
    schedule_.begin_frame(scaled_time(elapsed, debug_speed_));
  }
}

Duration App::measure_frame() {
  ++frames_;
  if (backend_.clock) {
    const Duration now = backend_.clock->now();
    return now - std::exchange(last_reading_, now);
  }
  if (launch_.fps <= 0) return schedule_.step();
  // From the frame's number, so that no rounding adds up.
  const auto start_of = [this](std::uint64_t frame) {
    return Duration(std::llround(std::ceil(static_cast<double>(frame) * 1e9 / launch_.fps)));
  };
  return start_of(frames_) - start_of(frames_ - 1);
}

// Lets in what is due before the next tick. False if there is to be no such tick.
bool App::feed() {
  if (std::exchange(check_size_, false) && !gate_.replaying()) {
    const platform::Extent size = backend_.window->size();
    if (window_.size_ != WindowSize{size.width, size.height}) {
      dispatch(Resized{size.width, size.height});
    }
  }
  take_mail();
  each_stage([this](Stage& stage) {
    if (running()) stage.feed();
  });
  if (launch_.ticks && ticks() >= *launch_.ticks) stop();
  return running();
}

void App::tick() {
  if (!feed()) return;
  const Scope scope(*this, Cause::gate);
  const Duration began = backend_.clock ? backend_.clock->now() : Duration{};
  const Duration dt =
      launch_.journal ? launch_.journal->tick(schedule_.next_dt()) : schedule_.next_dt();
  schedule_.ran(dt);
  ++time_.ticks_;
  elapsed_ += dt;
  entered_ = false;

  each_stage([dt](Stage& stage) { stage.before_tick(dt); });
  update_game(dt);
  overlay_->update(dt);
  stack_->settle();
  each_stage([](Stage& stage) { stage.after_tick(); });

  // A state that was slow to enter is shown before any more of its time goes by.
  if (entered_ && backend_.clock && backend_.clock->now() - began > schedule_.step()) {
    schedule_.drop_rest();
  }
}

void App::update_game(Duration dt) {
  const double scale = time_.scale();
  time_.count_down(dt);
  if (config_.variable_step) {
    if (scale > 0) stack_->update(scaled_time(dt, scale));
    return;
  }
  // The margin lets ten ticks at 0.1 make one update.
  for (scale_phase_ += scale; scale_phase_ > 1 - 1e-9 && stack_->running(); scale_phase_ -= 1) {
    stack_->update(dt);
  }
}

float App::game_alpha(float alpha) const {
  if (config_.variable_step || time_.scale() >= 1) return alpha;
  if (time_.scale() == 0) return 1;
  return static_cast<float>(std::clamp(scale_phase_ + time_.scale() * alpha, 0.0, 1.0));
}

void App::end_frame() {
  in_frame_ = false;
  if (!running()) return;
  const bool visible = launch_.headless || backend_.window->visible();
  if (visible && launch_.draw) {
    const Scope scope(*this, cause_);
    // What the last frame's draw hooks asked for may end the game, which must not show as a blank.
    stack_->settle();
    overlay_->settle();
    if (!running()) return;
    draw({.rasterise = !launch_.headless}, schedule_.alpha());
    backend_.window->present();
  }
  each_stage([](Stage& stage) { stage.end_frame(); });
  if (launch_.ticks && ticks() >= *launch_.ticks && running()) feed();
  if (backend_.clock && running()) pace(visible);
}

void App::pace(bool visible) {
  if (!visible) {
    // As few frames as still keep the game's time, with a quarter to spare.
    const double ticks_per_second = 1 / std::chrono::duration<double>(schedule_.step()).count();
    const int most = (std::max)(1, config_.step.max_ticks_per_frame);
    backend_.clock->pace((std::max)(10.0, 1.25 * ticks_per_second / most), false);
    vsync_watch_ = {};
    return;
  }
  double cap = launch_.fps > 0 ? launch_.fps : window_.video().frame_cap;
  if (window_.video().vsync) {
    const double stand_in = vsync_watch_.frame(time_.frame_time(), backend_.window->refresh_rate());
    if (cap <= 0) cap = stand_in;
  }
  if (cap > 0) backend_.clock->pace(cap, true);
}

void App::draw(DrawMode mode, float alpha) {
  const Scope scope(*this, cause_);
  set_draw_depth(draw_depth_ + 1);
  picture_->begin(mode);
  each_stage([](Stage& stage) { stage.before_draw(); });
  if (in_hook(*stack_)) {
    draw_now(*stack_);
  } else {
    picture_->draw_game(*stack_, game_alpha(alpha));
  }
  if (in_hook(*overlay_)) {
    draw_now(*overlay_);
  } else {
    overlay_->draw(alpha);
  }
  each_stage([](Stage& stage) { stage.after_draw(); });
  picture_->end();
}

Screenshot App::screenshot() {
  draw({.rasterise = true}, 1);
  return picture_->capture();
}

std::vector<std::string> App::drawn_texts() {
  draw({.rasterise = false, .list_text = true}, 1);
  return picture_->texts();
}

}  // namespace entracte::detail
