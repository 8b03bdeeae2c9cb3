#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <entracte/classic/engine.hpp>
#include <entracte/core/extension.hpp>
#include <entracte/input/actions.hpp>

#include "classic/event_feed.hpp"
#include "classic/frame_clock.hpp"
#include "classic/hosted_picture.hpp"
#include "classic/window.hpp"

namespace entracte::detail {

/// A `CGameEngine`'s insides. Each push of a classic state puts one `Seat` on the stack.
class Engine : Observer {
 public:
  explicit Engine(classic::CGameEngine& game);
  ~Engine() override;

  bool open(const char* title, PixelSize size, bool fullscreen);
  void clean_up();

  void change(classic::CGameState* state);
  void push(classic::CGameState* state);
  void pop();
  void apply_requests();

  void handle_events();
  void update();
  void draw();

  bool running() const;
  void quit() { quit_ = true; }

  EngineWindow window;
  ClassicClock clock;
  Stack& stack() const { return *stack_; }

 private:
  class Seat;

  void on_request(const Ticket& request) override;
  void before_hook(State& state, Hook hook) override;

  void request(std::function<void()> make);
  std::unique_ptr<Seat> seat_for(classic::CGameState* state);
  Seat* seat_of(const State* state) const;
  bool classic_takes_input() const;
  bool may_run(const char* call);
  HostedPicture* picture();
  void close_window();

  classic::CGameEngine& game_;
  Actions actions_;
  std::optional<HostedPicture> picture_;
  std::optional<EventFeed> feed_;
  std::vector<Seat*> seats_;
  // The stack takes no requests from an exit hook, but old code makes them from `Cleanup`.
  std::vector<std::function<void()>> from_cleanup_;

  std::uint64_t changes_ = 0;  // How many states have entered or left.
  bool quit_ = false;
  bool hosts_ = false;
  bool in_cleanup_hook_ = false;
  bool in_draw_ = false;
  bool closing_ = false;
  bool destroying_ = false;
  bool loop_began_ = false;
  bool loop_updated_ = false;
  bool loop_draws_ = false;

  Stack* stack_ = new Stack;  // Plain, so that it stays valid for the states that its end removes.
};

}  // namespace entracte::detail
