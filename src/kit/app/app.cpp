#include "app/app.hpp"

#include <exception>
#include <random>

#include <entracte/flow/time_scale.hpp>

#include "app/characters.hpp"
#include "app/numbers.hpp"

namespace entracte::detail {
namespace {

std::uint64_t choose_seed(const Launch& launch, const Gate& gate) {
  const Answer seed = gate.ask("seed", [&] {
    if (launch.seed) return std::to_string(*launch.seed);
    if (launch.headless || launch.scripted) return std::string("1");
    std::random_device device;
    return std::to_string(std::uint64_t{device()} << 32 | device());
  });
  return parse_integer<std::uint64_t>(seed.value_or("")).value_or(1);
}

}  // namespace

App::App(AppConfig config, Launch launch, std::shared_ptr<backend::Platform> platform,
         std::unique_ptr<Clock> clock)
    : config_(std::move(config)),
      launch_(std::move(launch)),
      platform_(std::move(platform)),
      gate_(launch_.journal.get()),
      seed_(choose_seed(launch_, gate_)),
      random_(seed_),
      window_(*this),
      system_(*this),
      hooks_(gate_, random_, ~seed_),
      loads_(gate_, launch_),
      events_(*this),
      loop_(*this, std::move(clock)),
      stack_(adopted_stack_ ? std::move(config_.stack) : std::make_shared<Stack>()),
      overlay_(std::make_unique<Stack>()),
      overlay_service_(*overlay_, *stack_) {
  inherit_services(*overlay_, *stack_);
  provide(*this);
  provide(random_);
  provide(time_);
  provide(window_);
  provide(system_);
  provide(overlay_service_);
  provide<LoadGate>(loads_);
  if (config_.variable_step) set_variable_step(*stack_);
  for (Stack* each : {stack_.get(), overlay_.get()}) {
    add_observer(*each, hooks_);
    events_.watch(*each);
    if (adopted_stack_ && each == stack_.get()) continue;
    each->on_error([](const Error& error) { print_message(error.message); });
  }
  window_.start(config_.video, config_.borrows_window);
}

App::~App() {
  try {
    finish();
  } catch (const std::exception& error) {
    print_message(std::string("a state threw while the game was ending: ") + error.what());
  } catch (...) {
    print_message("a state threw while the game was ending.");
  }
  overlay_.reset();
  stack_.reset();
  while (!owned_.empty()) owned_.pop_back();
}

void App::start() {
  active_ = needs_finish_ = true;
  hooks_.run(Cause::gate, [this] {
    if (config_.setup) config_.setup(*stack_);
    stages_.each(Step::lifetime, [](Stage& stage) { stage.start(); });
    if (config_.push_first) config_.push_first(*stack_);
    stack_->settle();
  });
  // Only now, so that a first state that applies the player's settings shows no other window.
  if (running() && !config_.borrows_window) platform_->show();
  loop_.start();
}

bool App::frame() {
  loop_.update();
  loop_.end_frame();
  if (running()) return true;
  finish();
  return false;
}

bool App::run_tick() {
  loop_.run_tick();
  if (running()) return true;
  finish();
  return false;
}

void App::finish() {
  active_ = false;
  if (!std::exchange(needs_finish_, false)) return;
  mouse_.release_platform();
  // Files are written and recordings closed even if a state throws on its way out.
  std::exception_ptr thrown;
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (...) {
      if (!thrown) thrown = std::current_exception();
    }
  };
  const auto empty = [](Stack& stack) {
    if (!stack.running()) return;
    stack.quit();
    stack.settle();
  };
  hooks_.run(Cause::gate, [&] {
    if (stack_->running()) {
      attempt([&] { stages_.each(Step::lifetime, [](Stage& stage) { stage.stopping(); }); });
    }
    attempt([&] { empty(*stack_); });
    attempt([&] { empty(*overlay_); });
    stages_.each_backwards([&](Stage& stage) { attempt([&] { stage.shutdown(); }); });
    if (thrown) std::rethrow_exception(thrown);
  });
}

Screenshot App::screenshot() {
  loop_.draw({.rasterise = true});
  return picture_->capture();
}

std::vector<std::string> App::drawn_texts() {
  loop_.draw({.rasterise = false, .list_text = true});
  return picture_->texts();
}

Vec2 App::pixels_per_unit() const {
  const WindowSize units = platform_->size();
  const backend::PixelSize pixels = platform_->pixel_size();
  if (units.width <= 0 || units.height <= 0 || pixels.w <= 0 || pixels.h <= 0) return {1, 1};
  return {static_cast<float>(pixels.w) / static_cast<float>(units.width),
          static_cast<float>(pixels.h) / static_cast<float>(units.height)};
}

Vec2 App::to_logical(Vec2 point) const {
  const Vec2 density = pixels_per_unit();
  return picture_->to_logical({point.x * density.x, point.y * density.y});
}

Vec2 App::to_window(Vec2 logical) const {
  const Vec2 density = pixels_per_unit();
  const Vec2 pixel = picture_->to_pixels(logical);
  return {pixel.x / density.x, pixel.y / density.y};
}

}  // namespace entracte::detail
