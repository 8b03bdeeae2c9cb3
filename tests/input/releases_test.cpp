// Every press that a state saw gets exactly one release.

#include <random>
#include <stdexcept>

#include "players_desk.hpp"

namespace entracte::test::releases {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Seen = std::vector<std::string>;

/// Notes the edges of keys, buttons, fingers and sticks as its `on_event` gets them.
struct Bat : State {
  explicit Bat(Seen& log, Layer lets_through = layer::screen) : State(lets_through), seen(log) {}

  template <class Down, class Up>
  void note(const Event& event) {
    if (event.is<Down>()) seen.emplace_back("down");
    if (const auto* up = event.get<Up>()) seen.emplace_back(up->cancelled ? "cancelled" : "up");
  }
  void on_event(Event& event) override {
    note<KeyDown, KeyUp>(event);
    note<MouseDown, MouseUp>(event);
    note<TouchDown, TouchUp>(event);
    note<PadDown, PadUp>(event);
    if (const auto* move = event.get<PadAxisMove>()) {
      seen.emplace_back(move->value == 0 ? "rest" : "tilt");
    }
    if (consumes) event.consume();
  }

  Seen& seen;
  bool consumes = false;
};

// It has no `Actions`, since a game that reads only events needs none.
struct Releases : testing::Test {
  Bat& open(Stack& on, Seen& log, Layer lets_through = layer::screen) {
    on.push<Bat>(log, lets_through);
    stack.settle();
    on.settle();
    return *on.find<Bat>();
  }
  void send(const InputEvent& event) { deliver(stack, event); }

  Seen game, menu;
  Stack stack;
  Bat& bat = open(stack, game);
};

TEST_F(Releases, OneUnderAPauseMenuReachesTheStateThatSawThePressAndNoOther) {
  const std::vector<std::pair<InputEvent, InputEvent>> controls{
      {KeyDown{Key::left}, KeyUp{Key::left}},
      {MouseDown{}, MouseUp{}},
      {TouchDown{}, TouchUp{}},
      {PadDown{PadButton::left}, PadUp{PadButton::left}}};
  for (const auto& [down, up] : controls) {
    game.clear();
    send(down);
    Bat& pause = open(stack, menu, layer::modal);
    send(up);
    send(up);
    EXPECT_THAT(game, ElementsAre("down", "up"));
    pause.pop();
  }
  EXPECT_THAT(menu, IsEmpty());
}

TEST_F(Releases, AStickThatComesToRestUnderAMenuIsReleasedOnce) {
  send(PadAxisMove{PadAxis::left_x, 1});
  open(stack, menu, layer::modal);
  send(PadAxisMove{PadAxis::left_x, 0});
  send(PadAxisMove{PadAxis::left_x, 0});
  EXPECT_THAT(game, ElementsAre("tilt", "rest"));
}

// The smaller moves that follow go to the menu, so the game would creep on at the last one it got.
TEST_F(Releases, AStickThatEasesBackUnderAMenuOrAnOverlayReadsAsAtRest) {
  Stack overlay;
  for (Stack* on : {&stack, &overlay}) {
    game.clear();
    deliver(overlay, stack, PadAxisMove{PadAxis::left_x, 1});
    Bat& pause = open(*on, menu, layer::modal);
    deliver(overlay, stack, PadAxisMove{PadAxis::left_x, 0.15f});
    deliver(overlay, stack, PadAxisMove{PadAxis::left_x, 0});
    EXPECT_THAT(game, ElementsAre("tilt", "rest"));
    pause.pop();
  }
}

TEST_F(Releases, AStickIsCancelledOnceInAChildStack) {
  open(child_stack(bat), menu);
  send(PadAxisMove{PadAxis::left_x, 1});
  send(FocusChanged{false});
  EXPECT_THAT(menu, ElementsAre("tilt", "rest"));
}

TEST_F(Releases, AStickThatOnlyAChildStackHasAdoptedIsReleasedUnderAMenu) {
  const Actions actions(stack);
  Seen ignored;
  send(PadAxisMove{PadAxis::left_x, 1});
  bat.pop();
  Bat& room = open(stack, ignored);
  input(open(child_stack(room), menu)).adopt_held();
  open(stack, ignored, layer::modal);
  send(PadAxisMove{PadAxis::left_x, 0});
  EXPECT_THAT(menu, ElementsAre("rest"));
}

TEST_F(Releases, AStateThatAdoptsInItsConstructorGetsNoneBeforeItEnters) {
  struct Room : Bat {
    explicit Room(Seen& log) : Bat(log) { input(*this).adopt_held(); }
  };
  const Actions actions(stack);
  send(KeyDown{Key::left});
  send(KeyDown{Key::up});
  auto room = make_state(stack, [&] { return std::make_unique<Room>(menu); });
  send(KeyUp{Key::left});
  EXPECT_THAT(menu, IsEmpty());
  stack.push(std::move(room));
  send(KeyUp{Key::up});
  EXPECT_THAT(menu, ElementsAre("up"));
}

TEST_F(Releases, ACancelledOneInAChildStackLeadsToNoRequestOnTheOwnersStack) {
  struct Phase : State {
    explicit Phase(State& its_owner) : owner(its_owner) {}
    void on_event(Event& event) override {
      if (event.is<KeyDown>()) pop();
      if (event.is<KeyUp>()) owner.pop();
    }
    State& owner;
  };
  child_stack(bat).push<Phase>(bat);
  send(KeyDown{Key::left});
  EXPECT_EQ(stack.size(), 1U);
}

#ifdef __cpp_exceptions
TEST_F(Releases, AStateThatThrewOnThePressGetsOne) {
  struct Thrower : Bat {
    using Bat::Bat;
    void on_event(Event& event) override {
      Bat::on_event(event);
      if (event.is<KeyDown>()) throw std::runtime_error("no ammunition");
    }
  };
  stack.push<Thrower>(menu);
  EXPECT_THROW(send(KeyDown{Key::left}), std::runtime_error);
  send(KeyUp{Key::left});
  EXPECT_THAT(menu, ElementsAre("down", "up"));
}
#endif

TEST_F(Releases, ConsumingOneKeepsItFromNobody) {
  Bat& hud = open(stack, menu, layer::hud);
  send(KeyDown{Key::left});
  hud.consumes = true;
  send(KeyUp{Key::left});
  EXPECT_THAT(game, ElementsAre("down", "up"));
  EXPECT_THAT(menu, ElementsAre("down", "up"));
}

TEST_F(Releases, LosingFocusOrThePadCancelsThePressAndTheLateReleaseIsDropped) {
  send(KeyDown{Key::left});
  send(FocusChanged{false});
  send(KeyUp{Key::left});
  send(PadDown{PadButton::south, 1});
  send(PadDisconnected{0});
  EXPECT_THAT(game, ElementsAre("down", "cancelled", "down"));
  send(PadDisconnected{1});
  EXPECT_THAT(game, ElementsAre("down", "cancelled", "down", "cancelled"));
}

TEST_F(Releases, APressWhoseReleaseWasLostIsCancelledByTheNext) {
  send(KeyDown{Key::left});
  send(KeyDown{Key::left});
  EXPECT_THAT(game, ElementsAre("down", "cancelled", "down"));
}

TEST_F(Releases, ABorrowedStateIsReleasedAsItLeaves) {
  Bat kept(menu);
  stack.push(kept);
  send(KeyDown{Key::left});
  kept.pop();
  stack.push(kept);
  send(KeyUp{Key::left});
  EXPECT_THAT(menu, ElementsAre("down", "cancelled"));
}

TEST_F(Releases, TheyReachAChildStackThatItsOwnerNoLongerFeeds) {
  ChildStack& child = child_stack(bat);
  open(child, menu);
  send(KeyDown{Key::left});
  child.handle_manually();
  stack.push<State>();
  send(KeyUp{Key::left});
  EXPECT_THAT(menu, ElementsAre("down", "up"));
}

TEST_F(Releases, TheyPassAnOverlayThatBlocksInput) {
  Stack overlay;
  deliver(overlay, stack, KeyDown{Key::left});
  open(overlay, menu, layer::modal);
  deliver(overlay, stack, KeyDown{Key::right});
  deliver(overlay, stack, KeyUp{Key::left});
  deliver(overlay, stack, KeyUp{Key::right});
  EXPECT_THAT(game, ElementsAre("down", "up"));
  EXPECT_THAT(menu, ElementsAre("down", "up"));
}

/// Expects each key's presses and releases to alternate, and none to be open when it leaves.
struct Balanced : State {
  Balanced(Layer lets_through, bool consuming, int& count)
      : State(lets_through), consumes(consuming), releases(count) {}
  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>()) {
      EXPECT_FALSE(std::exchange(down[key->key], true));
    } else if (const auto* up = event.get<KeyUp>()) {
      EXPECT_TRUE(std::exchange(down[up->key], false));
      ++releases;
    }
    if (consumes) event.consume();
  }
  void on_exit() override { EXPECT_THAT(down, testing::Each(testing::Pair(testing::_, false))); }

  std::map<Key, bool> down;
  bool consumes;
  int& releases;
};

TEST(ReleasesAtRandom, PressesAndReleasesAlternateInEveryState) {
  int releases = 0;
  for (unsigned seed = 0; seed < 100 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 dice(seed);
    Stack stack;
    const auto actions = seed % 2 == 0 ? std::make_unique<Actions>(stack) : nullptr;
    for (int step = 0; step < 100; ++step) {
      const Key key = std::array{Key::a, Key::b, Key::c}[dice() % 3];
      const Layer lets_through = std::array{layer::screen, layer::modal, layer::hud}[dice() % 3];
      const bool consumes = dice() % 4 == 0;
      Stack& on = stack.top() && dice() % 3 == 0 ? child_stack(*stack.top()) : stack;
      switch (dice() % 12) {
        case 0:
        case 1: on.push<Balanced>(lets_through, consumes, releases); break;
        case 2: on.change<Balanced>(lets_through, consumes, releases); break;
        case 3: on.size() > 0 ? void(on.pop()) : void(); break;
        case 4: deliver(stack, FocusChanged{consumes}); break;
        case 5: stack.update(std::chrono::milliseconds(10)); break;
        default: dice() % 2 == 0 ? deliver(stack, KeyDown{key}) : deliver(stack, KeyUp{key});
      }
      stack.settle();
    }
  }
  EXPECT_GT(releases, 1000);
}

using Translation = PlayersDesk;

// A notch of the wheel is a press each time that it is translated.
TEST_F(Translation, AnEventThatPassesSeveralStacksCountsOnce) {
  actions.define("zoom", {Wheel::up});
  Watcher first, second, above{layer::hud};
  Stack overlay;
  actions.attach(overlay);
  overlay.push(above);
  child_stack(play, 0).push(first);
  child_stack(play, 1).push(second);
  tick();
  deliver(overlay, stack, MouseWheel{.scroll = {0, 1}});
  for (int i = 0; i < 5; ++i) {
    overlay.update(std::chrono::milliseconds(10));
    tick();
  }
  for (Watcher* state : {&above, &first, &second, &play}) EXPECT_EQ(state->presses["zoom"], 1);
}

TEST_F(Translation, AnotherKeyThatAnOwnerPassesOnIsAPressOfThatKey) {
  Watcher second;
  ChildStack& child = child_stack(play);
  child.handle_manually();
  child.push(second);
  play.when_event = [&](Event& event) {
    if (event.is<KeyDown>()) child.handle(KeyDown{Key::space});
    if (event.is<KeyUp>()) child.handle(KeyUp{Key::space});
  };
  tap(Key::enter);
  tick(2);
  EXPECT_EQ(second.presses["jump"], 1);
  EXPECT_EQ(second.presses["fire"], 0);
  EXPECT_FALSE(second.held("jump"));
}

// The question is constructed for the child stack, and enters the owner's.
TEST_F(Translation, AGuardsQuestionThatTakesItsInputInTheConstructorSeesPresses) {
  struct Question : Returns<bool> {
    void on_update(const Tick& /*tick*/) override {
      if (in.pressed("jump")) pop(true);
    }
    Input in = input(*this);
  };
  Watcher tab;
  child_stack(play).push(tab);
  tick();
  guard(tab, [&]() -> Verdict { return tab.push<Question>(); });
  close();
  tap(Key::space);
  tick();
  EXPECT_FALSE(stack.running());
}

}  // namespace
}  // namespace entracte::test::releases
