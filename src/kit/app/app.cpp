#include "app/app.hpp"

#include <algorithm>
#include <random>

#include "app/characters.hpp"
#include "app/mailbox.hpp"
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

App::App(AppConfig config, Launch launch, Backend backend)
    : Observer({Topic::requests}, {Hook::enter, Hook::draw}),
      config_(std::move(config)),
      launch_(std::move(launch)),
      backend_(std::move(backend)),
      gate_(launch_.journal.get()),
      schedule_(config_.step, config_.variable_step),
      seed_(choose_seed(launch_, gate_)),
      random_(seed_),
      other_random_(~seed_),
      window_(*this),
      system_(*this),
      mailbox_(std::make_unique<Mailbox>()),
      stack_(std::make_unique<Stack>()),
      overlay_(std::make_unique<Stack>()),
      overlay_service_(*overlay_, *stack_) {
  inherit_services(*overlay_, *stack_);
  provide(*this);
  provide(random_);
  provide(time_);
  provide(window_);
  provide(system_);
  provide(overlay_service_);
  provide<LoadGate>(*this);
  watch(*stack_);
  watch(*overlay_);
  for (Stack* stack : {stack_.get(), overlay_.get()}) {
    stack->on_error([](const Error& error) { print_message(error.message); });
  }

  window_.set_video(config_.video);
  window_.read_size();
  if (gate_.replaying()) backend_.window->set_windowed({window_.size_.width, window_.size_.height});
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
  const Scope scope(*this, Cause::gate);
  started_ = true;
  if (config_.setup) config_.setup(*stack_);
  each_stage([](Stage& stage) { stage.start(); });
  config_.push_first(*stack_);
  stack_->settle();
  // Only now, so that a first state that applies the player's settings shows no other window.
  if (running()) backend_.window->show();
  if (backend_.clock) last_reading_ = backend_.clock->now();
}

void App::finish() {
  if (std::exchange(finished_, true) || !started_) return;
  const Scope scope(*this, Cause::gate);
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
  if (stack_->running()) attempt([&] { each_stage([](Stage& stage) { stage.stopping(); }); });
  attempt([&] { empty(*stack_); });
  attempt([&] { empty(*overlay_); });
  for (std::size_t i = stages_.size(); i-- > 0;) attempt([&] { stages_[i]->shutdown(); });
  if (thrown) std::rethrow_exception(thrown);
}

void App::video_changed() {
  vsync_watch_ = {};
  check_size_ = true;
  schedule_.resync();
}

// Draw hooks run at the display's rate, so they get other random numbers than the game's logic.
void App::set_draw_depth(int depth) {
  if ((depth > 0) != (draw_depth_ > 0)) std::swap(random_, other_random_);
  draw_depth_ = depth;
  gate_.drawing_ = depth > 0;
}

void App::before_hook(State& /*state*/, Hook hook) {
  if (hook == Hook::draw) set_draw_depth(draw_depth_ + 1);
  if (hook == Hook::enter) {
    entered_ = true;
    // Virtual time stands still while a state enters.
    if (backend_.clock) schedule_.state_entered();
  }
}

void App::after_hook(State& /*state*/, Hook hook) {
  if (hook == Hook::draw) set_draw_depth(draw_depth_ - 1);
}

std::uint64_t App::begin_load() { return ++loads_; }

bool App::admit_load(std::uint64_t load, bool done) {
  const auto finished = [&]() -> Answer {
    if (launch_.headless || launch_.scripted) {
      auto polls = std::ranges::find(load_polls_, load, &std::pair<std::uint64_t, int>::first);
      if (polls == load_polls_.end()) polls = load_polls_.insert(polls, {load, 0});
      done = ++polls->second >= launch_.load_ticks;
      if (done) load_polls_.erase(polls);
    }
    return done ? Answer("") : std::nullopt;
  };
  return gate_.ask("load:" + std::to_string(load), finished).has_value();
}

}  // namespace entracte::detail
