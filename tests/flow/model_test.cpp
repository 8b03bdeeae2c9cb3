// Plays random requests from every hook against the reference model.

#include <gtest/gtest.h>

#include <set>
#include <variant>

#include <entracte/core/extension.hpp>
#include <entracte/flow.hpp>

#include "flow/model/reference.hpp"

namespace entracte::testing::model {

class Real;
template <bool IsHome>
struct Kind;

constexpr Duration step = std::chrono::milliseconds(10);

struct Posted {
  int number;
};

class Actor : public Returns<bool> {
 public:
  Actor(Real& real, const Plan& plan);
  ~Actor() override;
  void act();

 private:
  void hook(const char* name);
  void on_enter() override;
  void on_exit() override { hook("exit"); }
  void on_pause() override { hook("pause"); }
  void on_resume() override { hook("resume"); }
  void on_event(Event& event) override;
  void on_update(const Tick& tick) override;
  void on_draw(const Frame& /*frame*/) override { hook("draw"); }

  friend Real;
  Real& real_;
  Plan plan_;
  bool entered_ = false;
  std::variant<std::monostate, Preloaded<Kind<true>>, Preloaded<Kind<false>>> preloaded_;
};

template <bool IsHome>
struct Kind : Actor {
  using Actor::Actor;
};

class Real : public Side, detail::LoadGate {
 public:
  Real(std::uint64_t seed, Scope scope) : Side(seed, scope) {
    stack.provide<detail::LoadGate>(*this);
    stack.on_error([this](const Error& error) { note("error", static_cast<int>(error.code)); });
  }

  void request(const Action& action) { ask(stack, nullptr, action); }
  void settle() { stack.settle(); }
  bool offer(bool broadcast) { return broadcast ? stack.broadcast(0) : stack.handle(0); }
  void update() { stack.update(step); }
  void draw() { stack.draw(); }
  std::size_t size() const { return stack.size(); }
  bool running() const { return stack.running(); }
  int exit_code() const { return stack.exit_code(); }

  template <class Asker>
  void ask(Asker& asker, Actor* actor, const Action& action) {
    if (action.verb == Verb::raise) return raise();
    if (action.verb == Verb::fail) return actor->fail("on purpose");
    if (action.verb == Verb::answer) return add_options(actor->pop(action.value != 0), action);
    if (action.verb == Verb::pop) return add_options(asker.pop(), action);
    if (action.verb == Verb::pop_to) {
      return add_options(asker.template pop_to<Kind<true>>(), action);
    }
    if (action.verb == Verb::quit) return asker.quit(action.value);
    if (action.verb >= Verb::scale) return change_timing(*actor, action);
    if (actor && action.uses_preload && actor->preloaded_.index() != 0) {
      note("preloaded", actor->plan_.id);
      const auto preloaded = std::exchange(actor->preloaded_, {});
      return preloaded.index() == 1 ? add_preloaded(std::get<1>(preloaded), *actor, action)
                                    : add_preloaded(std::get<2>(preloaded), *actor, action);
    }
    action.plan.home ? add<Kind<true>>(asker, actor, action)
                     : add<Kind<false>>(asker, actor, action);
  }

  bool is_over = false;
  std::vector<int> updates_left;
  Stack stack{{.max_depth = depth_limit}};

 private:
  template <class S, class Asker>
  void add(Asker& asker, Actor* actor, const Action& action) {
    const Plan& plan = action.plan;
    if (action.verb == Verb::push)
      return listen(asker.template push<S>(*this, plan), actor, action);
    add_options(action.verb == Verb::change ? asker.template change<S>(*this, plan)
                                            : asker.template change_all<S>(*this, plan),
                action);
  }

  template <class S>
  void add_preloaded(const Preloaded<S>& next, Actor& actor, const Action& action) {
    note("ready", next.ready());
    if (action.verb == Verb::push) return listen(next.push(actor), &actor, action);
    add_options(action.verb == Verb::change ? next.change(actor) : next.change_all(actor), action);
  }

  template <class S>
  static void add_options(const Request<S>& request, const Action& action) {
    if (action.held) request.with(Transition(2 * step).held());
    if (action.posts_wait) request.with(PostsWait());
  }

  void change_timing(Actor& actor, const Action& action) {
    if (action.verb == Verb::post) return actor.post(Posted{action.value});
    if (action.verb == Verb::scale) {
      const double scale = action.halves / 2.0;
      return action.value == 0 ? set_time_scale(actor, scale)
                               : set_time_scale(actor, scale, action.value * step);
    }
    if (detail::inspect(actor).phase == detail::Phase::exiting) return;
    if (action.plan.home) {
      actor.preloaded_ = preload<Kind<true>>(actor, std::ref(*this), action.plan);
    } else {
      actor.preloaded_ = preload<Kind<false>>(actor, std::ref(*this), action.plan);
    }
  }

  template <class S>
  void listen(const Request<S>& request, Actor* actor, const Action& action) {
    add_options(request, action);
    if (!action.listens) return;
    request.then([this, actor](bool yes) {
      note(yes ? "yes" : "no", actor ? actor->plan_.id : 0);
      if (actor) actor->act();
    });
  }

  std::uint64_t begin_load() override {
    updates_left.push_back(Dice::updates_for_load(updates_left.size()));
    return updates_left.size() - 1;
  }
  bool admit_load(std::uint64_t load, bool /*done*/) override {
    return --updates_left[static_cast<std::size_t>(load)] == 0;
  }
};

Actor::Actor(Real& real, const Plan& plan) : Returns(plan.layer), real_(real), plan_(plan) {
  if (!plan.loads) return;
  if (plan.alone) load_alone(*this);
  load(*this, [this](LoadProgress& progress) {
    if (plan_.load_fails) progress.fail("on purpose");
  });
}

// When a cancelled load's state is destroyed depends on its thread, so that is not compared.
Actor::~Actor() {
  if (entered_ || !plan_.loads) real_.note("destroy", plan_.id);
}

void Actor::act() {
  if (real_.is_over) return;
  for (const Action& action : real_.dice.actions()) {
    action.by_stack ? real_.ask(stack(), nullptr, action) : real_.ask(*this, this, action);
  }
}

void Actor::hook(const char* name) {
  real_.note(name, plan_.id);
  act();
}

void Actor::on_enter() {
  entered_ = true;
  if (plan_.guarding != Guarding::none) {
    guard(*this, [this]() -> Verdict {
      real_.note("guard", plan_.id);
      if (plan_.guarding == Guarding::decides) return real_.dice.roll(2) == 0;
      const Plan question = real_.dice.plan();
      if (question.home) return push<Kind<true>>(real_, question);
      return push<Kind<false>>(real_, question);
    });
  }
  hook("enter");
}

void Actor::on_event(Event& event) {
  const bool is_failure = event.is<LoadFailed>();
  if (const auto* posted = event.get<Posted>()) real_.note("posted", posted->number);
  is_failure ? real_.note("load failed", plan_.id) : hook("event");
  if (real_.dice.roll(is_failure ? 2 : 4) == 0) event.consume();
}

void Actor::on_update(const Tick& tick) {
  real_.note("index", static_cast<int>(tick.index));
  hook("update");
}

template <class Player>
std::vector<std::string> play(Player& player) {
  for (int turn = 0; turn < 60; ++turn) {
    const bool threw = throws([&] {
      const int pick = player.size() == 0 && turn % 2 == 0 ? 0 : player.dice.roll(8);
      if (pick == 0) {
        Action action = player.dice.action();
        if (action.verb == Verb::answer || action.verb == Verb::fail) action.verb = Verb::pop;
        player.request(action);
      }
      if (pick == 1) player.settle();
      if (pick == 2 || pick == 3) player.note("consumed", player.offer(pick == 3));
      if (pick == 4) player.draw();
      if (pick > 4) player.update();
    });
    player.note("threw", threw);
    player.note("size", static_cast<int>(player.size()));
    player.note("running", player.running());
    player.note("exit code", player.exit_code());
  }
  return player.log;
}

void compare(int seeds, Scope scope, const std::vector<std::string>& must_see) {
  std::set<std::string> seen;
  for (int seed = 0; seed < seeds; ++seed) {
    Reference reference(seed, scope);
    Real real(seed, scope);
    const auto expected = play(reference);
    const auto actual = play(real);
    real.is_over = true;

    const auto same = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
    if (same.first != expected.end() || same.second != actual.end()) {
      const auto around = [at = same.first - expected.begin()](const auto& log) {
        const auto end = std::min(at + 3, std::ssize(log));
        return std::vector(log.begin() + std::max<std::ptrdiff_t>(at - 25, 0), log.begin() + end);
      };
      ASSERT_EQ(around(actual), around(expected)) << "seed " << seed;
    }
    for (const std::string& line : actual) seen.insert(line.substr(0, line.rfind(' ')));
    seen.insert(reference.cases.begin(), reference.cases.end());
  }
  for (const std::string& hook : must_see) EXPECT_EQ(seen.count(hook), 1U) << hook;
}

TEST(Model, TheStackFollowsTheRules) {
  compare(1000, Scope::core,
          {"enter", "exit", "pause", "resume", "event", "update", "draw", "error"});
}

TEST(Model, SoDoAnswersGuardsAndLoads) {
  compare(1000, Scope::flow, {"yes", "no", "guard", "load failed"});
}

TEST(Model, SoDoTimeScalesPreloadsAndWhatWaitsForARequest) {
  compare(
      1000, Scope::timing,
      {"posted", "preloaded", "skipped update", "repeated update", "posts wait", "held by a pop",
       "stand-in", "stand-in gives up", "preload at work", "preload complete"});
}

}  // namespace entracte::testing::model
