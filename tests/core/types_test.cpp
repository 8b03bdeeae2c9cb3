#include "support/rig.hpp"

#ifdef ENTRACTE_TEST_PLUGIN
#include "core/plugin/plugin.hpp"

namespace {
struct Private {};
}  // namespace

TEST(Types, AreTheSameAcrossSharedLibraries) {
  ASSERT_NE(plugin::shared_type_address(), entracte::detail::type_id<plugin::Shared>);
  const entracte::Event event = plugin::shared_event();
  ASSERT_TRUE(event.is<plugin::Shared>());
  EXPECT_EQ(event.get<plugin::Shared>()->value, 7);
}

TEST(Types, InDifferentAnonymousNamespacesDiffer) {
  const entracte::Event theirs = plugin::private_event();
  EXPECT_EQ(theirs.name(), "Private");
  EXPECT_FALSE(theirs.is<Private>());
  EXPECT_TRUE(entracte::Event(Private{}).is<Private>());
}
#endif

namespace entracte::testing::types {

using Names = Rig;
using Services = Rig;
using Storage = Rig;

struct Item {};
struct Title : State {};
struct FancyTitle : Title {};
template <class... T>
struct List : State {};

Event first_local() {
  struct Local {};
  static const Local value;
  return Event(value);
}

TEST(Types, LocalOnesOfOneNameDiffer) {
  struct Local {};
  EXPECT_FALSE(first_local().is<Local>());
  EXPECT_EQ(first_local().get<Local>(), nullptr);
}

TEST_F(Names, LeaveOutNamespaces) {
  stack.push<Title>();
  stack.push<List<Item, List<Item>>>();
  EXPECT_THAT(names(),
              ::testing::AnyOf("Title List<Item, List<Item> >", "Title List<Item, List<Item>>"));
}

#ifdef ENTRACTE_DETAIL_RTTI
TEST_F(Names, AreThoseOfTheRealType) {
  stack.push(std::unique_ptr<State>(new FancyTitle));
  EXPECT_EQ(names(), "FancyTitle");
  EXPECT_EQ(stack.find<Title>(), stack.top());
}
#else
TEST_F(Names, WithoutRttiOnlyTheTypeItselfMatches) {
  stack.push(std::make_unique<FancyTitle>());
  EXPECT_EQ(names(), "FancyTitle");
  EXPECT_EQ(stack.find<FancyTitle>(), stack.top());
  EXPECT_EQ(stack.find<Title>(), nullptr);
}
#endif

TEST_F(Names, FindGivesTheHighest) {
  add("A");
  Probe& b = add("B");
  stack.push<Title>();
  stack.settle();
  EXPECT_EQ(stack.find<Probe>(), &b);
  EXPECT_EQ(stack.find<FancyTitle>(), nullptr);
}

struct Score {
  int points = 0;
};
struct ReadsScore : State {
  int seen = use<Score>().points;
  Item* item = try_use<Item>();
};

TEST_F(Services, ReachConstructorsThatARequestRuns) {
  Score score{5};
  stack.provide(score);
  stack.push<ReadsScore>();
  stack.settle();
  EXPECT_EQ(stack.find<ReadsScore>()->seen, 5);
  EXPECT_EQ(stack.find<ReadsScore>()->item, nullptr);
  EXPECT_EQ(&stack.top()->use<const Score>(), &score);
  EXPECT_EQ(make_state(stack, [] { return std::make_unique<ReadsScore>(); })->seen, 5);
}

TEST_F(Services, LentAsConstStayConst) {
  const Score score{5};
  stack.provide(score);
  EXPECT_EQ(stack.try_use<Score>(), nullptr);
  EXPECT_EQ(stack.try_use<const Score>(), &score);
}

TEST_F(Services, OwnedOnesOutliveTheStatesEvenWhenReplaced) {
  {
    Stack own;
    own.provide(make("Old"));
    own.push(make("State"));
    Probe& newer = own.provide(make("New"));
    own.settle();
    EXPECT_EQ(&own.top()->use<Probe>(), &newer);
  }
  EXPECT_EQ(take(), "enter State, exit State, destroy State, destroy New, destroy Old");
}

TEST_F(Services, BelongToOneStack) {
  Score score;
  Stack other;
  other.provide(score);
  EXPECT_EQ(add("A").try_use<Score>(), nullptr);
}

struct alignas(256) Aligned : State {};
struct Huge : State {
  std::array<char, 200'000> bytes{};
};
struct Counted : State {
  static inline int blocks = 0;
  static void* operator new(std::size_t size) { return ++blocks, ::operator new(size); }
  static void operator delete(void* memory) { --blocks, ::operator delete(memory); }
};
struct Front {
  virtual ~Front() = default;
  double padding = 1;
};
struct SecondBase : Front, State {};
struct Folder : State {
  Folder() = default;
  explicit Folder(Folder& up) : State(layer::screen), parent(&up) {}
  Folder* parent = nullptr;
};

TEST_F(Storage, SuitsEveryKindOfState) {
  for (int round = 0; round < 3; ++round) {
    stack.push<Huge>();
    stack.push<SecondBase>();
    stack.push<Counted>();
    stack.push<Aligned>();
    EXPECT_EQ(names(), "Huge SecondBase Counted Aligned");
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(stack.top()) % 256, 0U);
    EXPECT_EQ(stack.find<SecondBase>()->padding, 1);
    EXPECT_EQ(Counted::blocks, 1);
    stack.quit();
    stack.settle();
    EXPECT_EQ(Counted::blocks, 0);
  }
}

TEST_F(Storage, AnArgumentOfTheStatesOwnTypeIsNotBorrowed) {
  stack.push<Folder>();
  stack.settle();
  Folder& root = *stack.find<Folder>();
  root.push<Folder>(root);
  EXPECT_EQ(names(), "Folder Folder");
  EXPECT_EQ(stack.find<Folder>()->parent, &root);
}

TEST(Durations, TakeAnyUnitAndNeverOverflow) {
  EXPECT_EQ(Duration(AnyDuration(1.5s)), 1500ms);
  EXPECT_EQ(Duration(AnyDuration(0.3s)), 300ms);
  EXPECT_EQ(Duration(AnyDuration(std::chrono::hours::max())), Duration::max() / 2);
  EXPECT_EQ(Duration(AnyDuration(1.0s * std::numeric_limits<double>::quiet_NaN())), 0s);
}

}  // namespace entracte::testing::types
