#include <thread>

#include "support/rig.hpp"

namespace entracte::testing::hooks {

using R7 = Rig;
using R8 = Rig;
using R9 = Rig;
using R10 = Rig;
using R11 = Rig;
using Extensions = Rig;

TEST_F(R7, ExitsThenPausesFromTheTopThenTheEntry) {
  add("A");
  add("B", layer::hud);
  Probe& c = add("C", layer::hud);
  open(c, "D", layer::hud);
  c.change(make("E"));
  EXPECT_EQ(settled(), "exit D, destroy D, exit C, destroy C, pause B, pause A, enter E");
}

TEST_F(R7, ResumesFromTheBottomThenTheEntry) {
  add("A");
  add("B", layer::hud);
  add("C").change(make("D", layer::hud));
  EXPECT_EQ(settled(), "exit C, destroy C, resume A, resume B, enter D");
}

TEST_F(R8, AReplacementAboveAPausedStateDoesNotResumeIt) {
  Probe& a = add("A");
  add("B").change(make("C"));
  EXPECT_EQ(settled(), "exit B, destroy B, enter C");
  EXPECT_TRUE(a.is_paused());
}

TEST_F(R8, EnteringBeneathABlockerIsFollowedByAPause) {
  Probe& a = add("A");
  add("B");
  a.change(make("C", layer::screen, [](Probe& self) { EXPECT_FALSE(self.is_paused()); }));
  EXPECT_EQ(settled(), "exit A, destroy A, enter C, pause C");
  stack.pop();
  EXPECT_EQ(settled(), "exit B, destroy B, resume C");
}

TEST_F(R9, EachCallReachesTheStatesThatTheLayersAllow) {
  add("Hidden");
  Probe& world = add("World");
  Probe& menu = add("Menu", layer::modal);
  add("Hud", layer::hud);
  run(1);
  EXPECT_EQ(take(), "update Menu, update Hud");
  stack.draw();
  EXPECT_EQ(take(), "draw World, draw Menu, draw Hud");
  EXPECT_FALSE(stack.handle(1));
  EXPECT_EQ(take(), "event Hud, event Menu");
  EXPECT_TRUE(menu.takes_input());
  EXPECT_FALSE(world.takes_input());
}

TEST_F(R9, ConsumingStopsInputButNotABroadcast) {
  add("A");
  add("B", layer::hud).receiving = [](Probe&, Event& event) {
    if (event.is<std::string>() && *event.get<std::string>() == "mine") event.consume();
  };
  EXPECT_TRUE(stack.handle(std::string("mine")));
  EXPECT_EQ(take(), "event B");
  EXPECT_TRUE(stack.broadcast(std::string("mine")));
  EXPECT_EQ(take(), "event B, event A");
  EXPECT_FALSE(stack.handle(2));
  EXPECT_EQ(take(), "event B, event A");
}

TEST_F(R9, TheEventThatOpensAStateDoesNotReachIt) {
  add("Play").receiving = [&](Probe& self, Event&) { self.push(make("Pause")); };
  stack.handle(1);
  EXPECT_EQ(take(), "event Play, pause Play, enter Pause");
}

TEST_F(R10, AClockStartsAtZeroAndStopsWhilePaused) {
  Probe& a = add("A");
  stack.update(10ms);
  EXPECT_EQ(a.tick.index, 0U);
  EXPECT_EQ(a.tick.time, 0ms);
  EXPECT_FLOAT_EQ(a.tick.seconds(), 0.01f);
  Probe& b = add("B");
  run(5);
  b.pop();
  stack.update(-5ms);
  EXPECT_EQ(a.tick.index, 1U);
  EXPECT_EQ(a.tick.time, 10ms);
  EXPECT_EQ(a.tick.dt, 0ms);
}

TEST_F(R10, AClockIsExactAfterThirtyDays) {
  Probe& a = add("A");
  run(30 * 24, 1h);
  run(3, 16'666'667ns);
  EXPECT_EQ(a.tick.time, 720h + 33'333'334ns);
}

TEST_F(R10, APausedStateKeepsItsAlpha) {
  Probe& world = add("World");
  stack.draw(0.25f);
  Probe& menu = add("Menu", layer::modal);
  stack.draw(0.75f);
  EXPECT_EQ(world.alpha, 0.25f);
  EXPECT_EQ(menu.alpha, 0.75f);
}

TEST_F(R11, PostedEventsComeFirstInOrderAndReachPausedStates) {
  std::vector<int> heard;
  add("A").receiving = [&](Probe& self, Event& event) {
    heard.push_back(*event.get<int>());
    if (heard.size() == 1) self.post(3);
  };
  add("B");
  stack.post(1);
  stack.post(2);
  run(1);
  EXPECT_EQ(take(), "event B, event A, event B, event A, update B");
  EXPECT_THAT(heard, ElementsAre(1, 2));
  run(1);
  EXPECT_THAT(heard, ElementsAre(1, 2, 3));
}

TEST_F(R11, AnEventPostedAsTheUpdateSettlesWaitsForTheNext) {
  stack.push(make("A", layer::screen, [](Probe& self) { self.post(std::make_unique<int>()); }));
  run(1);
  EXPECT_EQ(take(), "enter A, update A");
  run(1);
  EXPECT_EQ(take(), "event A, update A");
}

#ifndef __EMSCRIPTEN__
TEST_F(R11, OtherThreadsCanPost) {
  constexpr int each = 2000;
  std::array<int, 2> next{};
  add("A").receiving = [&](Probe&, Event& event) {
    const auto [thread, number] = *event.get<std::pair<int, int>>();
    EXPECT_EQ(number, next[thread]++);
  };
  const auto post_all = [&](int thread) {
    for (int i = 0; i < each; ++i) stack.post(std::pair(thread, i));
  };
  std::thread first(post_all, 0);
  std::thread second(post_all, 1);
  run(200);
  first.join();
  second.join();
  run(1);
  EXPECT_THAT(next, ElementsAre(each, each));
}
#endif

template <char Name>
struct Noting : detail::Attachment {
  explicit Noting(State& state) : log(state.use<Log>()) {}
  ~Noting() override { note("detach"); }
  void on_pause() override { note("paused"); }
  void on_resume() override { note("resumed"); }
  void on_tick(const Tick& /*tick*/) override { note("tick"); }
  void note(const std::string& what) { log.push_back(what + " " + Name); }
  Log& log;
};

TEST_F(Extensions, AttachmentsFollowTheirStateAndEndInReverse) {
  stack.provide(log);
  Probe& a = add("A");
  const auto* first = &detail::attachment<Noting<'x'>>(a);
  detail::attachment<Noting<'y'>>(a);
  EXPECT_EQ(&detail::attachment<Noting<'x'>>(a), first);
  run(1);
  EXPECT_EQ(take(), "tick x, tick y, update A");
  stack.push<State>();
  stack.pop();
  stack.pop();
  EXPECT_EQ(settled(),
            "paused x, paused y, pause A, resume A, resumed x, resumed y, exit A, detach y, "
            "detach x, destroy A");
}

struct Doorman : detail::Interceptor {
  explicit Doorman(Stack& /*stack*/) {}
  Decision intercept(const detail::Ticket& request) override {
    Decision* asked = request.option<Decision>();
    if (asked && *asked == Decision::park) parked = request;
    return asked ? std::exchange(*asked, Decision::proceed) : Decision::proceed;
  }
  detail::Ticket parked;
};

TEST_F(Extensions, InterceptorsDropOrParkByTypedOptions) {
  auto& doorman = detail::extension<Doorman>(stack);
  stack.push(make("Dropped")).with(Doorman::Decision::drop);
  stack.push(make("Late")).with(Doorman::Decision::park);
  stack.push(make("Early"));
  EXPECT_EQ(names(), "Early");
  doorman.parked.resume();
  EXPECT_EQ(names(), "Early Late");
}

TEST_F(Extensions, ASnapshotsDrawHooksCannotAct) {
  add("A").drawing = [](Probe& self) { self.pop(); };
  detail::draw_now(stack);
  EXPECT_EQ(settled(), "draw A");
}

}  // namespace entracte::testing::hooks
