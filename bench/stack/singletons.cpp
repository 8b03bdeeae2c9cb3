// A vector of pointers, changed at once, with no safety.

#include "design.hpp"

namespace bench::singleton_design {

class Game;

struct State {
  virtual ~State() = default;
  virtual void enter() { bump(); }
  virtual void exit() { bump(); }
  virtual void pause() { bump(); }
  virtual void resume() { bump(); }
  virtual void event(Game& game, const Input& input) = 0;
  virtual void update(float /*seconds*/) { bump(); }
  virtual void draw() { bump(); }
};

template <int Number>
struct Screen : State {
  static Screen instance;
  void event(Game& game, const Input& input) override;
};
template <int Number>
Screen<Number> Screen<Number>::instance;

class Game {
 public:
  explicit Game(int paused) {
    for (int i = 0; i <= paused; ++i) push(Screen<0>::instance);
  }
  void change(State& state) {
    states_.back()->exit();
    states_.pop_back();
    states_.push_back(&state);
    state.enter();
  }
  void push(State& state) {
    if (!states_.empty()) states_.back()->pause();
    states_.push_back(&state);
    state.enter();
  }
  void pop() {
    states_.back()->exit();
    states_.pop_back();
    if (!states_.empty()) states_.back()->resume();
  }
  void event(const Input& input) { states_.back()->event(*this, input); }
  void update() { states_.back()->update(1.0f / 60); }
  void draw() { states_.back()->draw(); }

 private:
  std::vector<State*> states_;
};

template <int Number>
void Screen<Number>::event(Game& game, const Input& input) {
  bump();
  if (input.wanted == Workload::change) game.change(Screen < Number == 0 ? 1 : 0 > ::instance);
  if (input.wanted == Workload::push_pop) Number == 2 ? game.pop() : game.push(Screen<2>::instance);
}

}  // namespace bench::singleton_design

bench::Runner bench::singletons(Workload workload, int paused) {
  return runner_for<singleton_design::Game>(workload, paused);
}
