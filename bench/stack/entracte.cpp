#include <entracte/entracte.hpp>

#include "design.hpp"

namespace bench::entracte_design {

using namespace ::entracte;
using namespace std::chrono_literals;

// As in the baselines, the screens share every hook but the one for events.
struct Hooks : State {
  void on_enter() override { bump(); }
  void on_exit() override { bump(); }
  void on_pause() override { bump(); }
  void on_resume() override { bump(); }
  void on_update(const Tick& /*tick*/) override { bump(); }
  void on_draw(const Frame& /*frame*/) override { bump(); }
};

template <int Number>
struct Screen : Hooks {
  void on_event(Event& event) override {
    bump();
    const Input* input = event.get<Input>();
    if (!input) return;
    if (input->wanted == Workload::change) {
      change<Screen<Number == 0 ? 1 : 0>>();
    } else if (input->wanted == Workload::push_pop) {
      Number == 2 ? void(pop()) : void(push<Screen<2>>());
    }
  }
};

struct Game {
  explicit Game(int paused) {
    actions.attach(stack);
    for (int i = 0; i <= paused; ++i) stack.push<Screen<0>>();
    stack.settle();
  }
  void event(const Input& input) { stack.handle(input); }
  void update() { stack.update(16'666'667ns); }
  void draw() { stack.draw(); }
  Actions actions;
  Stack stack;
};

struct Hud : State {
  Hud() : State(layer::hud) {}
  void on_update(const Tick& /*tick*/) override { bump(); }
};

Task sleep_for_a_year() { co_await delay(24h * 365); }

}  // namespace bench::entracte_design

bench::Runner bench::entracte(Workload workload, int paused) {
  return runner_for<entracte_design::Game>(workload, paused);
}

bench::Runner bench::tick_of_huds(int huds) {
  using namespace entracte_design;
  const auto game = std::make_shared<Game>(0);
  for (int i = 0; i < huds; ++i) game->stack.push<Hud>();
  return [game](long count) {
    for (; count > 0; --count) game->update();
  };
}

bench::Runner bench::idle_tick(int waiting) {
  using namespace entracte_design;
  const auto game = std::make_shared<Game>(0);
  for (int i = 0; i < waiting; ++i) {
    after(*game->stack.top(), 24h * 365, bump);
    start_task(*game->stack.top(), sleep_for_a_year());
  }
  return [game](long count) {
    for (; count > 0; --count) game->update();
  };
}
