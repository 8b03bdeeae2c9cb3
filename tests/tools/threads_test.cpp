// What another thread produces reaches a game on a tick, and its replay on the same one.

#include <thread>

#include "tools/command_run.hpp"

namespace entracte::testing::threads {
namespace {

struct Parcel {
  int coins = 0;
  void fields(Archive& archive) { archive("coins", coins); }
};

struct World {
  bool online = true;
  std::string log;

  void note(const State& state, const std::string& what) {
    log += what + " at " + std::to_string(state.use<Time>().ticks()) + ". ";
  }
};

struct Lobby : State {
  Lobby(int own_coins, std::uint64_t posts_at)
      : State(layer::hud), coins(own_coins), at(posts_at) {}
  void on_update(const Tick& tick) override {
    if (!use<World>().online || tick.index != at) return;
    std::thread([this] { stack().post(Parcel{coins}); }).join();
  }
  void on_event(Event& event) override {
    if (const auto* parcel = event.get<Parcel>()) {
      use<World>().note(*this, std::to_string(coins) + " got " + std::to_string(parcel->coins));
    }
  }
  int coins;
  std::uint64_t at;
};

struct Brief : State {
  void on_update(const Tick& tick) override {
    if (tick.index == 3) pop();
  }
};

struct Tabs : State {
  void on_enter() override {
    child_stack(*this, 0).push<Lobby>(1, 2);
    child_stack(*this, 1).push<Lobby>(2, 4);
    child_stack(*this, 2).push<Lobby>(3, 8);
    child_stack(*this, 3).push<Lobby>(4, 20);
    use<Overlay>().stack().push<Lobby>(5, 6);
  }
  void on_update(const Tick& tick) override {
    if (tick.index == 8) push<Brief>();
    if (tick.index == 20) change<State>();
  }
};

struct Slow : State {
  Slow() {
    load(*this, [](LoadProgress& progress) {
      while (!progress.cancelled()) std::this_thread::yield();
    });
  }
  ~Slow() override { world.log += "gone at " + std::to_string(time.ticks()); }
  World& world = use<World>();
  Time& time = use<Time>();
};

struct Impatient : State {
  void on_enter() override {
    push<Slow>();
    after(*this, std::chrono::milliseconds(1), [this] { change<State>(); });
  }
};

struct Arena : Lobby {
  Arena() : Lobby(7, 1000) {
    load(*this, [](LoadProgress& /*progress*/) {});
  }
  void on_update(const Tick& tick) override {
    if (tick.index == 0) use<World>().note(*this, "first update");
  }
};

// A server sends it to the arena, and at once two parcels that are meant for there.
struct Client : State {
  void on_enter() override {
    set_time_scale(*this, 0.5);
    arena = preload<Arena>(*this);
    subscribe<Parcel>(*this, [this](const Parcel&) { arena.change(*this).with(PostsWait()); });
  }
  void on_update(const Tick& tick) override {
    if (!use<World>().online || tick.index != 1) return;
    for (const int coins : {0, 1, 2}) post(Parcel{coins});
  }
  Preloaded<Arena> arena;
};

struct OtherThreads : CommandRun {
  template <class First>
  Program program() {
    const auto setup = [this](Stack& stack) {
      stack.provide(world);
      record_event<Parcel>(stack, "parcel");
    };
    return entracte::program<First>({.title = "Net", .setup = setup});
  }

  template <class First>
  std::string log_of(const std::vector<std::string>& flags) {
    const Outcome outcome = run(program<First>(), flags);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    world.online = false;
    return std::exchange(world.log, {});
  }

  World world;
  std::string file = path("run.rec");
};

// The third waits while its owner is paused, and the fourth is dropped with its stack.
TEST_F(OtherThreads, PostsToChildStacksAndTheOverlayAreRecordedForThatStack) {
  const std::string expected = "1 got 1 at 3. 2 got 2 at 5. 5 got 5 at 7. 3 got 3 at 13. ";
  EXPECT_EQ(log_of<Tabs>({"--ticks", "40", "--record", file}), expected);
  EXPECT_EQ(log_of<Tabs>({"--replay", file, "--fps", "24"}), expected);
}

TEST_F(OtherThreads, RecordedPostsWaitForAPreloadedStateInTheReplayToo) {
  const std::string expected = "7 got 1 at 9. 7 got 2 at 9. first update at 10. ";
  Driver(program<Client>(), {.load_ticks = 9, .record = file}).wait(20);
  EXPECT_EQ(std::exchange(world.log, {}), expected);
  world.online = false;
  EXPECT_EQ(log_of<Client>({"--replay", file, "--fps", "24"}), expected);
}

TEST_F(OtherThreads, TheStateOfACancelledLoadIsDestroyedOnTheRecordedTick) {
  Driver(program<Impatient>(), {.load_ticks = 9, .record = file}).wait(40);
  EXPECT_EQ(std::exchange(world.log, {}), "gone at 9");
  EXPECT_EQ(log_of<Impatient>({"--replay", file}), "gone at 9");
}

}  // namespace
}  // namespace entracte::testing::threads
