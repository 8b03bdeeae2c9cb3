#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <entracte/classic/stack.hpp>
#include <entracte/core/extension.hpp>
#include <entracte/input/actions.hpp>

#include "classic/frame_clock.hpp"
#include "classic/seat.hpp"

namespace entracte::detail {

/// A `ClassicStack`'s insides: the classic rules for changes, over a `Stack` of `Seat`s. An engine
/// with a window overrides the steps of a frame, to hand them to its host.
class SeatStack : private Observer {
 public:
  SeatStack(ClassicLoop& loop, ClassicGame game);
  ~SeatStack() override { drop_stack(); }

  Stack& stack() const { return *stack_; }
  /// Comes before the game uses the stack. `for_request` is false if it may only want to look.
  virtual void prepare(bool /*for_request*/) {}

  void change(ClassicState state);
  void push(ClassicState state);
  void pop();
  void apply_requests();
  void clean_up();

  void handle_events();
  void update();
  void draw();

  bool running() const;
  void quit() { quit_ = true; }
  Duration frame_time() const { return clock_.last_frame(); }
  virtual void set_frame_rate(double frames_per_second) { chosen_rate_ = frames_per_second; }

 protected:
  virtual void events_step() { stack().handle(Seat::Turn{}); }
  virtual void update_step();
  virtual void draw_step() { stack().draw(); }
  virtual void draw_seat(Seat& seat) { seat.draw_directly(); }
  /// Removes the states that are left, outside any hook.
  virtual void close();
  /// Whether something else holds the loop back.
  virtual bool is_paced() const { return false; }

  /// After a failure it stays stopped; otherwise it runs again, also after `Quit` or `Cleanup`.
  void restart(bool failed);
  const std::shared_ptr<Stack>& shared_stack() const { return stack_share_; }
  /// Lets go of the stack. Whoever destroys it calls no classic state.
  void drop_stack();
  /// Begins again, once the last stack has been destroyed.
  void make_stack();

  const std::vector<Seat*>& seats() const { return seats_; }
  Seat* seat_of(const State* state) const;
  /// How many states have entered or left.
  std::uint64_t changes() const { return changes_; }
  const std::optional<double>& chosen_rate() const { return chosen_rate_; }

 private:
  friend class Seat;

  void before_hook(State& state, Hook hook) override;
  void on_settled() override;

  void request(std::function<void()> make);
  std::unique_ptr<Seat> seat_for(ClassicState state);
  bool may_run(const char* call);
  void end_frame();

  ClassicLoop& loop_;
  ClassicGame game_;
  ClassicClock clock_;
  std::optional<double> chosen_rate_;
  double rate_ = 0;
  std::vector<Seat*> seats_;
  // The stack takes no requests from an exit hook, but old code makes them from `Cleanup`.
  std::vector<std::function<void()>> from_cleanup_;

  std::uint64_t changes_ = 0;
  bool quit_ = false;
  bool in_cleanup_hook_ = false;
  bool in_draw_ = false;
  bool closing_ = false;
  bool destroying_ = false;
  bool loop_began_ = false;
  bool loop_updated_ = false;
  bool loop_draws_ = false;

  std::unique_ptr<Actions> actions_;
  std::shared_ptr<Stack> stack_share_;
  Stack* stack_ = nullptr;  // It stays valid for the states that the stack's end removes.
};

}  // namespace entracte::detail
