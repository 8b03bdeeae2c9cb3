// Preloads, transitions that cover a load, and the other ways to shape one.

#include <atomic>
#include <thread>

#include <entracte/flow.hpp>

#include "flow/model/dice.hpp"
#include "support/rig.hpp"

namespace entracte::testing::hidden_loads {

using ::testing::EndsWith;

struct Screen : State {
  explicit Screen(LoadStatus shown) : loading(std::move(shown)) {}
  std::string_view state_name() const override { return "Screen"; }
  LoadStatus loading;
};

struct Level : Probe {
  enum Quirk : std::uint8_t { plain, fails, alone, asks_for_press };
  explicit Level(Log& notes, Quirk quirk = plain) : Probe(notes, "Level") {
    notes.emplace_back("make Level");
    const auto work = [quirk](LoadProgress& progress) {
      if (quirk == fails) progress.fail("no map");
    };
    load(*this, work);
    if (quirk == alone) load_alone(*this);
    if (quirk == asks_for_press) wait_for_press(*this);
  }
};

// Loads count as finished while the gate is open, however the threads are timed.
struct HiddenLoads : Rig, detail::LoadGate {
  HiddenLoads() { stack.provide<detail::LoadGate>(*this); }
  std::uint64_t begin_load() override {
    log.emplace_back("begin");
    return 0;
  }
  bool admit_load(std::uint64_t /*load*/, bool /*done*/) override { return is_open; }
  bool admit_cancelled(std::uint64_t /*load*/, bool /*done*/) override { return is_open; }

  void finish() {
    is_open = true;
    run(1);
    is_open = false;
  }
  void use_screen() {
    set_loading_screen(stack,
                       [](LoadStatus shown) { return std::make_unique<Screen>(std::move(shown)); });
  }
  LoadStatus shown() {
    EXPECT_EQ(stack.top()->state_name(), "Screen");
    return static_cast<Screen*>(stack.top())->loading;
  }
  float progress() { return transition_progress(stack).value_or(-1); }

  const Transition fade = Transition(1s).covering();
  bool is_open = false;
};

struct Preloads : HiddenLoads {};

TEST_F(Preloads, AFinishedOneEntersAtOnce) {
  Probe& play = add("Play");
  const auto next = preload<Level>(play, std::ref(log));
  run(1);
  EXPECT_FALSE(next.ready());
  open(play, "Shop");
  finish();
  EXPECT_TRUE(next.ready()) << "also while its owner is paused";
  EXPECT_EQ(next.progress(), 1.0f);
  log.clear();
  next.change(play);
  EXPECT_EQ(settled(), "exit Shop, destroy Shop, exit Play, destroy Play, enter Level");
}

TEST_F(Preloads, AnEarlyRequestWaitsForTheRestAndMayBeRepeated) {
  Probe& play = add("Play");
  const auto next = preload<Level>(play, std::ref(log));
  play.updating = [&](Probe& self) { next.change(self); };
  run(3);
  EXPECT_EQ(names(), "Play");
  finish();
  EXPECT_EQ(names(), "Level");
  EXPECT_EQ(std::count(log.begin(), log.end(), "begin"), 1);
}

TEST_F(Preloads, AnUnusedOneEndsWithItsOwnerOrItsHandle) {
  Probe& play = add("Play");
  auto first = preload<Level>(play, std::ref(log));
  const auto second = preload<Level>(play, std::ref(log));
  finish();
  log.clear();
  first = {};
  EXPECT_EQ(take(), "destroy Level");
  play.pop();
  EXPECT_EQ(settled(), "exit Play, destroy Level, destroy Play");
  EXPECT_FALSE(second.ready());
  second.push(stack);
  EXPECT_EQ(names(), "");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::null_state));
}

TEST_F(Preloads, AFailedOneIsSilentUntilItIsAskedFor) {
  Probe& play = add("Play");
  const auto next = preload<Level>(play, std::ref(log), Level::fails);
  finish();
  EXPECT_FALSE(next.ready());
  EXPECT_TRUE(errors.empty());
  next.change(play);
  finish();
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::load_failed));
}

TEST_F(Preloads, OneCanEnterAChildStackAndAnswer) {
  Probe& play = add("Play");
  std::optional<int> answer;
  const auto next = preload<Level>(play, std::ref(log));
  next.push(child_stack(play)).then([&](std::optional<int> given) { answer = given; });
  finish();
  child_stack(play).find<Level>()->pop(7);
  stack.settle();
  EXPECT_EQ(answer, 7);
}

TEST_F(Preloads, ItsConstructorAndDestructorFindServices) {
  struct Counted : State {
    Counted() { ++use<int>(); }
    ~Counted() override { use<int>() += 10; }
  };
  int count = 0;
  stack.provide(count);
  EXPECT_TRUE(preload<Counted>(add("Play")).ready());
  EXPECT_EQ(count, 11);
}

#ifndef __EMSCRIPTEN__
TEST_F(Preloads, NothingWaitsForWorkThatIsGivenUp) {
  struct Slow : Probe {
    Slow(Log& notes, std::atomic<bool>& may_end) : Probe(notes, "Slow") {
      load(*this, [&may_end](LoadProgress&) {
        while (!may_end) std::this_thread::yield();
      });
    }
  };
  for (const bool is_refused : {false, true}) {
    std::atomic<bool> may_end = false;
    Probe& play = add("Play");
    const auto next = preload<Slow>(play, std::ref(log), std::ref(may_end));
    guard(play, [] { return false; });
    if (is_refused) next.change(play);
    play.quit();
    run(1);
    EXPECT_EQ(take(), "begin, exit Play, destroy Play");
    may_end = true;
    finish();
    EXPECT_EQ(take(), "destroy Slow");
  }
}
#endif

struct Covers : HiddenLoads {};

TEST_F(Covers, OneStartsAtOnceAndWaitsInTheMiddle) {
  add("Menu").change<Level>(log).with(fade.held());
  run(2);
  EXPECT_FLOAT_EQ(progress(), 0.2f);
  run(20);
  EXPECT_EQ(progress(), 0.5f);
  EXPECT_EQ(names(), "Menu");
  finish();
  EXPECT_FLOAT_EQ(progress(), 0.6f);
  EXPECT_TRUE(stack.top()->is_paused());
  run(4);
  EXPECT_EQ(progress(), -1);
  EXPECT_FALSE(stack.top()->is_paused());
}

TEST_F(Covers, AShortLoadCostsNoTime) {
  set_default_transition(stack, fade);
  add("Menu").change<Level>(log);
  run(2);
  finish();
  EXPECT_EQ(names(), "Level");
  EXPECT_FLOAT_EQ(progress(), 0.3f);
}

TEST_F(Covers, TheMiddleIsThatOfTheEasedProgress) {
  add("Menu").change<Level>(log).with(Transition(1s, ease::in_quad).covering());
  run(7);
  EXPECT_FLOAT_EQ(progress(), 0.49f);
  run(5);
  EXPECT_EQ(progress(), 0.5f);
}

TEST_F(Covers, OtherTransitionsWaitForTheLoad) {
  add("Menu").change<Level>(log).with(Transition(1s));
  run(3);
  EXPECT_EQ(progress(), -1);
  finish();
  EXPECT_FLOAT_EQ(progress(), 0.1f);
}

TEST_F(Covers, TheLoadingScreenComesFromTheMiddleAndGoesBackThere) {
  use_screen();
  add("Menu").change<Level>(log).with(fade.held());
  run(5);
  EXPECT_EQ(names(), "Menu");
  run(2);
  EXPECT_EQ(names(), "Menu Screen");
  EXPECT_FLOAT_EQ(progress(), 0.7f);
  EXPECT_FALSE(stack.top()->is_paused());
  finish();
  EXPECT_EQ(names(), "Level");
  EXPECT_FLOAT_EQ(progress(), 0.4f) << "from as dark as it was";
}

TEST_F(Covers, AfterALongLoadTheWholeTransitionRuns) {
  use_screen();
  add("Menu").change<Level>(log).with(fade.held());
  run(20);
  EXPECT_EQ(progress(), -1);
  finish();
  EXPECT_EQ(names(), "Level");
  EXPECT_FLOAT_EQ(progress(), 0.1f);
}

TEST_F(Covers, OneOpensAgainIfTheLoadFails) {
  add("Menu").change<Level>(log, Level::fails).with(fade);
  run(2);
  finish();
  EXPECT_FLOAT_EQ(progress(), 0.9f);
  run(1);
  EXPECT_EQ(progress(), -1);
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::load_failed));
}

TEST_F(Covers, OneGivesWayToAPauseMenuButNotToAHud) {
  Probe& play = add("Play");
  play.change<Level>(log).with(fade);
  run(9);
  add("Toast", layer::hud);
  EXPECT_EQ(progress(), 0.5f);
  Probe& pause = open(play, "Pause", layer::modal);
  run(3);
  EXPECT_EQ(progress(), -1);
  pause.pop();
  run(1);
  EXPECT_FLOAT_EQ(progress(), 0.1f);
}

TEST_F(Covers, OneWorksInAChildStack) {
  ChildStack& child = child_stack(add("Play"));
  open(child, "Room").change<Level>(log).with(fade);
  run(9);
  EXPECT_EQ(transition_progress(child), 0.5f);
  EXPECT_EQ(progress(), -1);
}

struct Presses : HiddenLoads {};

TEST_F(Presses, TheScreenComesAtOnceAndStaysUntilItProceeds) {
  use_screen();
  add("Menu").change<Level>(log, Level::asks_for_press);
  run(1);
  shown().proceed();
  EXPECT_FALSE(shown().awaits_press());
  finish();
  run(9);
  EXPECT_TRUE(shown().awaits_press());
  shown().proceed();
  run(1);
  EXPECT_EQ(names(), "Level");
}

TEST_F(Presses, WithoutAScreenTheStateEnters) {
  add("Menu").change<Level>(log, Level::asks_for_press);
  finish();
  EXPECT_EQ(names(), "Level");
}

struct Alone : HiddenLoads {};

TEST_F(Alone, ASearchPassesOverTheStandIn) {
  add("Play").change<Level>(log, Level::alone);
  run(1);
  EXPECT_EQ(names(), "Unloaded");
  EXPECT_EQ(stack.find<Level>(), nullptr);
}

TEST_F(Alone, TheOldStateHasGoneBeforeTheLoadBegins) {
  Probe& play = add("Play");
  int questions = 0;
  guard(play, [&] { return ++questions > 1; });
  play.change<Level>(log, Level::alone);
  EXPECT_EQ(settled(), "make Level, destroy Level");
  play.change<Level>(log, Level::alone).with(fade.lingering().held());
  EXPECT_EQ(settled(), "make Level, exit Play, destroy Play, begin");
  run(9);
  EXPECT_EQ(names(), "Unloaded");
  EXPECT_EQ(progress(), 0.5f);
  finish();
  EXPECT_EQ(take(), "enter Level, pause Level");
  EXPECT_FLOAT_EQ(progress(), 0.6f);
  EXPECT_EQ(questions, 2);
}

TEST_F(Alone, GivingUpLeadsToTheOpenerWithNoAnswer) {
  use_screen();
  bool answered = false;
  add("Map").push(make("Play")).then([&](std::optional<int> answer) { answered = !answer; });
  stack.change<Level>(log, Level::alone);
  run(3);
  EXPECT_FALSE(shown().can_go_back());
  stack.pop();
  run(1);
  EXPECT_EQ(names(), "Map");
  EXPECT_TRUE(answered);
}

struct Posts : HiddenLoads {
  // As a server would: go to the arena, and spawn two things there.
  void order(Probe& lobby) {
    subscribe<char>(lobby, [&](char) { lobby.change<Level>(log, quirk).with(PostsWait()); });
    stack.post('!');
    stack.post(1);
    stack.post(2);
  }
  Level::Quirk quirk = Level::plain;
};

TEST_F(Posts, TheyReachTheLoadedStateBeforeItsFirstUpdate) {
  for (const Level::Quirk one : {Level::plain, Level::alone}) {
    quirk = one;
    order(add("Lobby"));
    run(5);
    EXPECT_EQ(std::count(log.begin(), log.end(), "event Lobby"), 1);
    finish();
    run(1);
    EXPECT_THAT(take(), EndsWith("enter Level, event Level, event Level, update Level"));
    stack.pop();
  }
}

TEST_F(Posts, ARequestInAChildStackHoldsThoseOfTheStackAroundIt) {
  order(open(child_stack(add("Play")), "Lobby"));
  run(5);
  finish();
  log.clear();
  run(1);
  EXPECT_EQ(take(), "event Level, event Play, event Level, event Play, update Play, update Level");
}

TEST_F(Posts, TheyGoOnIfTheRequestIsDropped) {
  quirk = Level::fails;
  order(add("Lobby"));
  finish();
  log.clear();
  run(1);
  EXPECT_EQ(take(), "event Lobby, event Lobby, update Lobby");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::load_failed));
}

// The model has no loading screen and no covers. Here they meet with everything else.
TEST_F(HiddenLoads, WhateverHappensNothingStaysCoveredHeldOrWaiting) {
  use_screen();
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    model::Dice dice(seed, model::Scope::core);
    const auto dress = [&](const auto& request) {
      const Transition looks[] = {
          {}, fade, fade.held(), fade.lingering(), Transition(300ms).held()};
      request.with(looks[dice.roll(5)]);
      if (dice.roll(3) == 0) request.with(PostsWait());
    };
    add("Base");
    for (int move = 0; move < 40 && stack.top(); ++move) {
      State& top = *stack.top();
      const auto quirk = static_cast<Level::Quirk>(dice.roll(4));
      const int pick = dice.roll(8);
      if (pick == 0) dress(top.change<Level>(log, quirk));
      if (pick == 1) dress(top.push<Level>(log, quirk));
      if (pick == 2) dress(top.push(make("Menu", dice.roll(2) == 0 ? layer::hud : layer::modal)));
      if (pick == 3) dress(top.pop());
      is_open = pick == 4;
      run(dice.roll(5));
      stack.draw();
    }
    is_open = true;
    for (int i = 0; i < 200; ++i) {
      run(1);
      Screen* screen = nullptr;
      for (State* state : detail::states(stack)) {
        if (state->state_name() == "Screen") screen = static_cast<Screen*>(state);
      }
      if (screen) screen->loading.proceed();
      if (screen && screen->loading.failure()) screen->pop();
      // A request waits for as long as its asker is paused.
      if (i % 4 == 3 && i > 40 && !screen && stack.size() > 1) stack.pop();
    }
    ASSERT_EQ(progress(), -1) << seed;
    ASSERT_FALSE(detail::posts_wait(stack)) << seed;
    ASSERT_FALSE(stack.top() && stack.top()->is_paused()) << seed;
    ASSERT_THAT(names(), ::testing::AnyOf("", "Base", "Level", "Menu")) << seed;
    stack.quit();
    run(1);
    ASSERT_EQ(std::count(log.begin(), log.end(), "make Level"),
              std::count(log.begin(), log.end(), "destroy Level"))
        << seed;
  }
}

}  // namespace entracte::testing::hidden_loads
