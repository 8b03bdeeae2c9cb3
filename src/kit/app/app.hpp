#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <entracte/app.hpp>
#include <entracte/core/extension.hpp>
#include <entracte/flow/load.hpp>

#include "app/gate.hpp"
#include "app/launch.hpp"
#include "app/picture.hpp"
#include "app/schedule.hpp"
#include "app/stage.hpp"
#include "app/vsync_watch.hpp"
#include "platform/clock.hpp"
#include "platform/event_source.hpp"
#include "platform/window.hpp"

namespace entracte::detail {

class Mailbox;
struct Message;

struct Backend {
  std::unique_ptr<platform::Window> window;
  std::unique_ptr<platform::EventSource> events;
  /// Null for virtual time.
  std::unique_ptr<platform::Clock> clock;
};

struct AppConfig {
  FixedStepOptions step{};
  bool variable_step = false;
  WindowSize window_size{};
  VideoSettings video{};
  std::function<void(Stack&)> setup{};
  std::function<void(Stack&)> push_first{};
};

/// One running game: its two stacks, its services and its frame loop.
class App final : public platform::EventSink, private Observer, private LoadGate {
 public:
  App(AppConfig config, Launch launch, Backend backend);
  /// Finishes the run, if that has not been done.
  ~App() override;

  Stack& stack() { return *stack_; }
  Stack& overlay() { return *overlay_; }
  Gate& gate() { return gate_; }
  Random& random() { return random_; }
  Time& time() { return time_; }
  Window& window() { return window_; }
  System& system() { return system_; }
  Mailbox& mailbox() { return *mailbox_; }
  const Launch& launch() const { return launch_; }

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
    attach(stage);
    return stage;
  }
  void attach(Stage& stage) { stages_.push_back(&stage); }
  void set_picture(Picture& picture) { picture_ = &picture; }

  // Running

  /// Runs the game's `setup` and enters its first state.
  void start();
  /// Runs one frame. False once the run is over, by when it has been finished.
  bool frame();
  /// Runs frames, or part of one, until one more tick has passed. It returns as `frame` does.
  bool run_tick();
  bool running() const { return started_ && !stop_asked_ && !finished_ && stack_->running(); }
  /// Has the runner end the run, as soon as it is outside every hook.
  void stop() { stop_asked_ = true; }
  /// Removes the states that are left and shuts the stages down. It does so only once.
  void finish();
  int exit_code() const { return stack_->exit_code(); }

  std::uint64_t ticks() const { return time_.ticks(); }
  /// The sum of the ticks' lengths, unscaled.
  Duration elapsed() const { return elapsed_; }
  std::uint64_t seed() const { return seed_; }
  /// The first error that either stack or a child stack has reported, or nothing.
  const std::string& first_error() const { return first_error_; }
  /// How many times an exception has come out of the game's code. Only a change has a meaning.
  std::uint64_t exceptions() const { return exceptions_; }

  /// Sends an event through the gate to the stacks. Positions are logical.
  void send(const InputEvent& event);
  /// The same for a registered event. False if the game lacks its stack or its type.
  bool send(const Message& message);
  /// Takes a live event, as from the player: stages may intercept it, and a replay ignores it.
  void receive(const InputEvent& event);
  /// Takes one of the back end's own events, which somebody else has polled.
  void receive_raw(const Event& event) { backend_.events->take(event, *this); }

  /// These draw a frame of their own, which is not presented. Observers may call them.
  Screenshot screenshot();
  std::vector<std::string> drawn_texts();
  /// Draws and presents a frame outside the loop.
  void show_frame() {
    draw({.rasterise = true}, 1);
    backend_.window->present();
  }

  /// Slows or, at 0, freezes the runner's ticks. The game cannot tell, and nor can a recording.
  void set_debug_speed(double speed) { debug_speed_ = speed > 0 ? speed : 0; }
  double debug_speed() const { return debug_speed_; }
  /// While frozen, lets the next frame run one more tick.
  void debug_step() { ++debug_steps_; }

  // For the services

  platform::Window& platform_window() const { return *backend_.window; }
  WindowSize usual_window_size() const { return config_.window_size; }
  Vec2 to_window(Vec2 logical) const;
  Vec2 to_logical(Vec2 point) const;
  void video_changed();

 private:
  /// Why the game's code is running, which decides whether a replay will run it too.
  enum class Cause : std::uint8_t { outside, gate, raw_event };
  class Scope;

  template <class Call>
  void each_stage(Call call) {
    // By index, since a stage may add another.
    for (std::size_t i = 0; i < stages_.size(); ++i) call(*stages_[i]);
  }

  void begin_frame();
  Duration measure_frame();
  void tick();
  bool feed();
  void update_game(Duration dt);
  void end_frame();
  void draw(DrawMode mode, float alpha);
  float game_alpha(float alpha) const;
  void pace(bool visible);
  void set_draw_depth(int depth);

  void translated(const InputEvent& event) override;
  void raw(Event& event) override;
  void picture_lost(bool device) override;
  void dispatch(const InputEvent& event);
  void take_mail();
  void watch(Stack& stack);
  bool filter_post(const Event& event, const std::shared_ptr<Stack>& stack);
  void check_repeatable(const std::function<std::string()>& what);

  void on_made(const Ticket& request) override;
  void before_hook(State& state, Hook hook) override;
  void after_hook(State& state, Hook hook) override;
  void on_error(const Error& error) override {
    if (first_error_.empty()) first_error_ = error.message;
  }
  void on_child(Stack& child) override { watch(child); }

  std::uint64_t begin_load() override;
  bool admit_load(std::uint64_t load, bool done) override;
  bool admit_cancelled(std::uint64_t load, bool done) override { return admit_load(load, done); }

  AppConfig config_;
  Launch launch_;
  Backend backend_;
  Gate gate_;
  Schedule schedule_;
  VsyncWatch vsync_watch_;

  std::uint64_t seed_;
  Random random_;
  Random other_random_;  ///< The drawing stream; while drawing, the game's own.
  Time time_;
  Window window_;
  System system_;
  std::unique_ptr<Mailbox> mailbox_;
  std::vector<std::shared_ptr<void>> owned_;
  std::vector<Stage*> stages_;
  Picture* picture_ = nullptr;
  std::unique_ptr<Stack> stack_;
  std::unique_ptr<Stack> overlay_;
  Overlay overlay_service_;

  std::thread::id main_thread_ = std::this_thread::get_id();
  std::string first_error_;
  Duration elapsed_{};
  Duration last_reading_{};
  std::uint64_t frames_ = 0;
  std::uint64_t exceptions_ = 0;
  double scale_phase_ = 0;  ///< The part of a game update that scaled time has earned so far.
  double debug_speed_ = 1;
  int debug_steps_ = 0;
  int draw_depth_ = 0;
  std::uint64_t loads_ = 0;
  std::vector<std::pair<std::uint64_t, int>> load_polls_;
  Cause cause_ = Cause::outside;
  bool started_ = false;
  bool in_frame_ = false;
  bool stop_asked_ = false;
  bool finished_ = false;
  bool entered_ = false;
  bool check_size_ = false;
  bool raw_event_acted_ = false;
};

/// Marks why the game's code runs, and leaves the app in order if that code throws.
class App::Scope {
 public:
  Scope(App& app, Cause cause)
      : app_(app), cause_(std::exchange(app.cause_, cause)), draw_depth_(app.draw_depth_) {}
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() {
    if (std::uncaught_exceptions() > uncaught_) ++app_.exceptions_;
    app_.cause_ = cause_;
    app_.set_draw_depth(draw_depth_);
  }

 private:
  App& app_;
  Cause cause_;
  int draw_depth_;
  int uncaught_ = std::uncaught_exceptions();
};

}  // namespace entracte::detail
