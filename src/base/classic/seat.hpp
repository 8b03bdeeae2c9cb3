#pragma once

#include <entracte/classic/stack.hpp>

namespace entracte::detail {

/// Stands on the stack for one push of a classic state, which may be there more than once.
class Seat final : public State {
 public:
  /// Sent down the stack as input, to let a classic state poll.
  struct Turn {};

  Seat(SeatStack& owner, ClassicState state);
  ~Seat() override;

  std::string_view state_name() const override { return "CGameState"; }
  /// Calls the classic state's `Draw`.
  void draw_directly();

 private:
  void call(ClassicHook hook);

  void on_enter() override;
  void on_exit() override;
  void on_pause() override { call(ClassicHook::pause); }
  void on_resume() override { call(ClassicHook::resume); }
  void on_event(Event& event) override;
  void on_update(const Tick& /*tick*/) override { call(ClassicHook::update); }
  void on_draw(const Frame& frame) override;

  SeatStack& owner_;
  ClassicState state_;
};

}  // namespace entracte::detail
