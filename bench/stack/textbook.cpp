// A vector of unique_ptr, a list of pending changes and a map of factories.

#include <map>

#include "design.hpp"

namespace bench::textbook_design {

class Game;

// `event` and `update` return true to let the state beneath have its turn.
struct State {
  explicit State(Game& owner) : game(owner) {}
  virtual ~State() = default;
  virtual void enter() { bump(); }
  virtual void exit() { bump(); }
  virtual void pause() { bump(); }
  virtual void resume() { bump(); }
  virtual bool event(const Input& input) = 0;
  virtual bool update(float /*seconds*/) { return bump(), false; }
  virtual void draw() { bump(); }
  Game& game;
};

template <int Number>
struct Screen : State {
  using State::State;
  bool event(const Input& input) override;
};

class Game {
 public:
  enum class Action { push, pop, change };

  explicit Game(int paused) {
    add_factory<0>();
    add_factory<1>();
    add_factory<2>();
    for (int i = 0; i <= paused; ++i) request(Action::push, 0);
    apply();
  }
  void request(Action action, int id = 0) { pending_.push_back({action, id}); }

  void event(const Input& input) {
    for (auto state = states_.rbegin(); state != states_.rend(); ++state) {
      if (!(*state)->event(input)) break;
    }
    if (!pending_.empty()) apply();
  }
  void update() {
    for (auto state = states_.rbegin(); state != states_.rend(); ++state) {
      if (!(*state)->update(1.0f / 60)) break;
    }
    if (!pending_.empty()) apply();
  }
  void draw() {
    for (const auto& state : states_) state->draw();
  }

 private:
  struct Pending {
    Action action;
    int id;
  };

  template <int Number>
  void add_factory() {
    factories_[Number] = [this] { return std::make_unique<Screen<Number>>(*this); };
  }

  void apply() {
    for (const Pending& change : pending_) {
      if (change.action == Action::push) {
        if (!states_.empty()) states_.back()->pause();
      } else {
        states_.back()->exit();
        states_.pop_back();
      }
      if (change.action == Action::pop) {
        if (!states_.empty()) states_.back()->resume();
      } else {
        states_.push_back(factories_.find(change.id)->second());
        states_.back()->enter();
      }
    }
    pending_.clear();
  }

  std::vector<std::unique_ptr<State>> states_;
  std::vector<Pending> pending_;
  std::map<int, std::function<std::unique_ptr<State>()>> factories_;
};

template <int Number>
bool Screen<Number>::event(const Input& input) {
  bump();
  if (input.wanted == Workload::change) game.request(Game::Action::change, Number == 0 ? 1 : 0);
  if (input.wanted == Workload::push_pop) {
    game.request(Number == 2 ? Game::Action::pop : Game::Action::push, 2);
  }
  return false;
}

}  // namespace bench::textbook_design

bench::Runner bench::textbook(Workload workload, int paused) {
  return runner_for<textbook_design::Game>(workload, paused);
}
