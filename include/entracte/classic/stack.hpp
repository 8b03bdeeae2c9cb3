#pragma once

#include <cstdint>
#include <utility>

#include <entracte/core/stack.hpp>

namespace entracte {
namespace detail {

class ClassicLoop;
class SeatStack;

enum class ClassicHook : std::uint8_t { init, cleanup, pause, resume, events, update, draw };

/// One of a game's own states, whatever its class.
struct ClassicState {
  void* object = nullptr;
  void (*call)(void* object, ClassicHook hook, ClassicLoop& game) = nullptr;
};

/// A game's own engine, whatever its class.
struct ClassicGame {
  TypeId type = nullptr;
  void* (*address)(ClassicLoop& game) = nullptr;
};

/// The part of a `ClassicStack` that does not depend on the game's classes.
class ClassicLoop {
 public:
  ClassicLoop(const ClassicLoop&) = delete;
  ClassicLoop& operator=(const ClassicLoop&) = delete;

  /// Cleans up the states that are left, from the top down. A `ClassicEngine` then writes the
  /// player's files, and closes the window if it opened it.
  void Cleanup();

  /// The same as for the game's own states, for an ordinary `State` that is made from the
  /// arguments. It gets one tick for each `Update`, and can `use` the game's engine.
  template <class S, class... Args>
  void ChangeState(Args&&... args) {
    stack_for_request().change<S>(std::forward<Args>(args)...);
    apply_requests();
  }
  template <class S, class... Args>
  void PushState(Args&&... args) {
    stack_for_request().push<S>(std::forward<Args>(args)...);
    apply_requests();
  }
  void PopState();

  void HandleEvents();
  void Update();
  /// A classic state may also call this from its other hooks, to show itself during a long load.
  void Draw();

  /// False after `Quit`, or once the last state has left.
  bool Running() const;
  /// The states stay until `Cleanup`.
  void Quit();

  /// How long the last frame took, not counting any state's `Init`. Zero in the first frame.
  Duration FrameTime() const;
  /// Sets the loop's pace, in place of the usual one: vsync in a `ClassicEngine`'s window, and 60
  /// frames a second without that. Zero means as fast as it can go.
  void SetFrameRate(double frames_per_second);

  /// The stack beneath, for services, answers, transitions and the error handler. Leave its
  /// `update` and `draw` to the engine.
  Stack& States();

 protected:
  using MakeSeats = SeatStack* (*)(ClassicLoop&, ClassicGame);
  static SeatStack* make_plain_seats(ClassicLoop& loop, ClassicGame game);

  ClassicLoop(ClassicGame game, MakeSeats make);
  /// It calls no classic state, because singletons may be gone by then.
  ~ClassicLoop();

  void change_to_classic(ClassicState state);
  void push_classic(ClassicState state);
  SeatStack& seat_stack() const { return *seats_; }

 private:
  Stack& stack_for_request();
  void apply_requests();

  // A plain pointer, which stays valid while the destructor's states use the engine.
  SeatStack* seats_;
};

template <class Game, class GameState>
void call_classic(void* object, ClassicHook hook, ClassicLoop& loop) {
  GameState& state = *static_cast<GameState*>(object);
  Game* const game = static_cast<Game*>(&loop);
#define ENTRACTE_DETAIL_CALL(Name)                \
  if constexpr (requires { state.Name(game); }) { \
    state.Name(game);                             \
  } else {                                        \
    state.Name();                                 \
  }                                               \
  return
  switch (hook) {
    case ClassicHook::init: ENTRACTE_DETAIL_CALL(Init);
    case ClassicHook::cleanup: ENTRACTE_DETAIL_CALL(Cleanup);
    case ClassicHook::pause: ENTRACTE_DETAIL_CALL(Pause);
    case ClassicHook::resume: ENTRACTE_DETAIL_CALL(Resume);
    case ClassicHook::events: ENTRACTE_DETAIL_CALL(HandleEvents);
    case ClassicHook::update: ENTRACTE_DETAIL_CALL(Update);
    case ClassicHook::draw: ENTRACTE_DETAIL_CALL(Draw);
  }
#undef ENTRACTE_DETAIL_CALL
}

}  // namespace detail

/// The base of a game's own engine: a stack of its own `GameState`s, which it borrows and never
/// deletes. It needs no window library; `ClassicEngine` adds SDL.
///
///     class Engine : public entracte::ClassicStack<Engine, Screen> { ... };
///
/// `GameState` is any class with `Init`, `Cleanup`, `Pause`, `Resume`, `HandleEvents`, `Update` and
/// `Draw`. Each of those takes a `Game*`, or nothing.
///
/// Changes are about the top state. Outside a hook they apply at once; inside one, when it returns.
template <class Game, class GameState>
class ClassicStack : public detail::ClassicLoop {
 public:
  ClassicStack() : ClassicStack(make_plain_seats) {}

  using ClassicLoop::ChangeState;
  using ClassicLoop::PushState;
  void ChangeState(GameState* state) {
    change_to_classic({state, detail::call_classic<Game, GameState>});
  }
  void PushState(GameState* state) { push_classic({state, detail::call_classic<Game, GameState>}); }

 protected:
  explicit ClassicStack(MakeSeats make)
      : ClassicLoop({detail::type_id<Game>,
                     [](ClassicLoop& loop) -> void* { return static_cast<Game*>(&loop); }},
                    make) {}
};

}  // namespace entracte
