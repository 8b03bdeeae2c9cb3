#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <entracte/app.hpp>
#include <entracte/backend/platform.hpp>

#include "app/event_router.hpp"
#include "app/frame_loop.hpp"
#include "app/gate.hpp"
#include "app/hook_watch.hpp"
#include "app/launch.hpp"
#include "app/load_admission.hpp"
#include "app/motors.hpp"
#include "app/mouse.hpp"
#include "app/stage.hpp"
#include "backend/dead_keys.hpp"

namespace entracte::detail {

struct AppConfig {
  FixedStepOptions step{};
  bool variable_step = false;
  /// The window's size until the player chooses another.
  WindowSize window_size{};
  VideoSettings video{};
  bool fullscreen_key = true;
  /// These three are as in `backend::Backend`.
  bool borrows_window = false;
  std::string raw_event{};
  std::shared_ptr<Stack> stack{};
  std::function<void(Stack&)> setup{};
  std::function<void(Stack&)> push_first{};
};

/// One run of a game, from its start to its end. It owns the two stacks, their services, the frame
/// loop and the way in for events.
class App {
 public:
  /// `clock` is null for virtual time.
  App(AppConfig config, Launch launch, std::shared_ptr<backend::Platform> platform,
      std::unique_ptr<Clock> clock);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  /// Finishes the run, if that has not been done.
  ~App();

  const AppConfig& config() const { return config_; }
  const Launch& launch() const { return launch_; }
  backend::Platform& platform() const { return *platform_; }
  Picture& picture() const { return *picture_; }
  Stack& stack() { return *stack_; }
  Stack& overlay() { return *overlay_; }
  Gate& gate() { return gate_; }
  Stages& stages() { return stages_; }
  HookWatch& hooks() { return hooks_; }
  EventRouter& events() { return events_; }
  FrameLoop& loop() { return loop_; }
  Random& random() { return random_; }
  Time& time() { return time_; }
  Window& window() { return window_; }
  Mouse& mouse() { return mouse_; }
  Motors& motors() { return motors_; }
  DeadKeys& dead_keys() { return dead_keys_; }
  LoadAdmission& loads() { return loads_; }
  System& system() { return system_; }

  // Joining in

  /// Makes an object that outlives both stacks. Such objects are destroyed in reverse order.
  template <class T, class... Args>
  T& own(Args&&... args) {
    auto made = std::make_shared<T>(std::forward<Args>(args)...);
    T& object = *made;
    owned_.push_back(std::move(made));
    return object;
  }
  /// Owns it, and makes it a service of both stacks.
  template <class T, class... Args>
  T& add_service(Args&&... args) {
    T& service = own<T>(std::forward<Args>(args)...);
    provide(service);
    return service;
  }
  template <class T>
  void provide(T& service) {
    stack().provide(service);
  }
  /// Owns it, and calls it from the loop.
  template <class T, class... Args>
  T& add_stage(Args&&... args) {
    T& stage = own<T>(std::forward<Args>(args)...);
    stages_.add(stage);
    return stage;
  }
  void set_picture(Picture& picture) { picture_ = &picture; }

  // Running

  /// Runs the game's `setup` and enters its first state.
  void start();
  /// For a stage's `start`: its own requests take the place of the first state.
  void skip_first_state() { config_.push_first = nullptr; }
  /// Each of these two is false once the run is over, by when it has been finished.
  bool frame();
  bool run_tick();
  bool running() const { return active_ && (adopted_stack_ || stack_->running()); }
  /// Has the run end, as soon as the loop is outside every hook.
  void stop() { active_ = false; }
  /// Removes the states that are left and shuts the stages down. It does so only once.
  void finish();
  int exit_code() const { return stack_->exit_code(); }

  std::uint64_t ticks() const { return time_.ticks(); }
  Duration elapsed() const { return loop_.elapsed(); }
  std::uint64_t seed() const { return seed_; }

  /// These draw a frame of their own, which is not presented. Observers may call them.
  Screenshot screenshot();
  std::vector<std::string> drawn_texts();

  /// Between the window's units and logical coordinates.
  Vec2 to_window(Vec2 logical) const;
  Vec2 to_logical(Vec2 point) const;

 private:
  Vec2 pixels_per_unit() const;

  AppConfig config_;
  Launch launch_;
  std::shared_ptr<backend::Platform> platform_;
  Gate gate_;
  std::uint64_t seed_;
  Random random_;
  Time time_;
  Window window_;
  Mouse mouse_{*this};
  Motors motors_{*this};
  DeadKeys dead_keys_;
  System system_;
  Stages stages_;
  HookWatch hooks_;
  LoadAdmission loads_;
  EventRouter events_;
  FrameLoop loop_;
  Picture no_picture_;
  Picture* picture_ = &no_picture_;
  std::vector<std::shared_ptr<void>> owned_;
  bool adopted_stack_ = config_.stack != nullptr;
  std::shared_ptr<Stack> stack_;
  std::unique_ptr<Stack> overlay_;
  Overlay overlay_service_;
  bool active_ = false;
  bool needs_finish_ = false;
};

}  // namespace entracte::detail
