// Boost.Statechart and Boost.MSM. Neither has a stack, so push and pop are a change there and back.

#include <boost/mpl/list.hpp>
#include <boost/mpl/vector.hpp>
#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>
#include <boost/statechart/custom_reaction.hpp>
#include <boost/statechart/simple_state.hpp>
#include <boost/statechart/state_machine.hpp>

#include "design.hpp"

namespace bench::statechart_design {

namespace sc = boost::statechart;

struct InputEvent : sc::event<InputEvent> {
  explicit InputEvent(const Input& given) : input(given) {}
  Input input;
};
struct Update : sc::event<Update> {};
struct Draw : sc::event<Draw> {};

struct First;
struct Second;
struct Machine : sc::state_machine<Machine, First> {};

template <class Self, class Other>
struct Screen : sc::simple_state<Self, Machine> {
  using reactions = boost::mpl::list<sc::custom_reaction<InputEvent>, sc::custom_reaction<Update>,
                                     sc::custom_reaction<Draw>>;
  Screen() { bump(); }
  ~Screen() override { bump(); }
  sc::result react(const InputEvent& event) {
    bump();
    if (event.input.wanted == Workload::frame) return this->discard_event();
    return this->template transit<Other>();
  }
  sc::result react(const Update& /*event*/) { return bump(), this->discard_event(); }
  sc::result react(const Draw& /*event*/) { return bump(), this->discard_event(); }
};
struct First : Screen<First, Second> {};
struct Second : Screen<Second, First> {};

struct Game {
  explicit Game(int /*paused*/) { machine.initiate(); }
  void event(const Input& input) { machine.process_event(InputEvent(input)); }
  void update() { machine.process_event(Update()); }
  void draw() { machine.process_event(Draw()); }
  Machine machine;
};

}  // namespace bench::statechart_design

namespace bench::msm_design {

namespace front = boost::msm::front;

struct Stay {};
struct Leave {};
struct Update {};
struct Draw {};

struct Bump {
  template <class... Args>
  void operator()(Args&... /*ignored*/) const {
    bump();
  }
};

template <int Number>
struct Screen : front::state<> {
  template <class E, class M>
  void on_entry(const E& /*event*/, M& /*machine*/) {
    bump();
  }
  template <class E, class M>
  void on_exit(const E& /*event*/, M& /*machine*/) {
    bump();
  }
};

template <int Number, class E>
using Internal = front::Row<Screen<Number>, E, front::none, Bump>;

struct Definition : front::state_machine_def<Definition> {
  using initial_state = Screen<0>;
  struct transition_table
      : boost::mpl::vector<front::Row<Screen<0>, Leave, Screen<1>, Bump>,
                           front::Row<Screen<1>, Leave, Screen<0>, Bump>, Internal<0, Stay>,
                           Internal<1, Stay>, Internal<0, Update>, Internal<1, Update>,
                           Internal<0, Draw>, Internal<1, Draw>> {};
};

struct Game {
  explicit Game(int /*paused*/) { machine.start(); }
  void event(const Input& input) {
    input.wanted == Workload::frame ? machine.process_event(Stay())
                                    : machine.process_event(Leave());
  }
  void update() { machine.process_event(Update()); }
  void draw() { machine.process_event(Draw()); }
  boost::msm::back::state_machine<Definition> machine;
};

}  // namespace bench::msm_design

bench::Runner bench::statechart(Workload workload, int paused) {
  return runner_for<statechart_design::Game>(workload, paused);
}

bench::Runner bench::msm(Workload workload, int paused) {
  return runner_for<msm_design::Game>(workload, paused);
}
