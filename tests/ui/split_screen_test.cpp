#include "rig.hpp"
#include "support/paths.hpp"

namespace entracte::testing::split_screen_test {

using ::testing::Contains;
using ::testing::ElementsAre;

struct Shop : State, Saveable {
  static constexpr SavedAs saved_as{"Shop"};
  void fields(Archive& archive) override { archive("bought", bought); }
  void on_enter() override {
    auto& menu = ui::menu(*this).page("Shop").on_back([this] { pop(); });
    menu.columns(6);
    for (int i = 0; i < 12; ++i) {
      menu.button(ui::verbatim("Merchandise " + std::to_string(i)), [this, i] { bought = i; });
    }
  }
  int bought = -1;
};

struct Halves : State {
  void on_enter() override {
    use<Saves>().add<Shop>();
    ui::player_stack(*this, 0, {0, 0, 320, 360}).push<Shop>();
    ui::player_stack(*this, 1, {320, 0, 320, 360}).push<Shop>();
  }
};

struct SplitScreen : ::testing::Test {
  Shop& shop(int player) { return *child_stack(*game.find<Halves>(), player).find<Shop>(); }
  std::vector<int> bought() { return {shop(0).bought, shop(1).bought}; }

  Driver game{program<Halves>({.width = 640, .height = 360})};
};

Rect rect_in(Shop& shop, std::size_t item) {
  const auto& menu = *detail::find_attachment<detail::MenuModel>(shop);
  return menu.screen_rect(*menu.widgets()[item]);
}

TEST_F(SplitScreen, EachMenuFollowsItsOwnGamepadAndNamesItsButtons) {
  game.script("gamepad 1\nchoose \"Merchandise 7\"");
  EXPECT_THAT(bought(), ElementsAre(-1, 7));
  EXPECT_THAT(game.texts(), Contains("Enter").Times(1));
  EXPECT_THAT(game.texts(), Contains("A").Times(1));
  game.script("gamepad 0\nchoose \"Merchandise 2\"\ngamepad 2\npress pad.east");
  EXPECT_THAT(bought(), ElementsAre(2, 7));

  game.use<Actions>().assign_pad(2, 1);
  game.script("tilt pad.left_x -1\nwait 1\ntilt pad.left_x 0\npress pad.south");
  EXPECT_THAT(bought(), ElementsAre(2, 6));
}

TEST_F(SplitScreen, AKeyGoesToThePlayerWhoHasIt) {
  game.use<Actions>().define_for(1, menu_action::confirm, {Key::right_shift});
  game.script("press right\npress enter");
  EXPECT_THAT(bought(), ElementsAre(1, -1));
  game.script("press right\npress right_shift");
  EXPECT_THAT(bought(), ElementsAre(1, 0));
}

TEST_F(SplitScreen, AClickOrATapGoesToTheHalfThatItIsIn) {
  game.wait();
  const Vec2 third = rect_in(shop(1), 3).center();
  game.click(third.x + 320, third.y);
  EXPECT_THAT(bought(), ElementsAre(-1, 3));
  game.send(TouchDown{third});
  game.send(TouchUp{third});
  EXPECT_THAT(bought(), ElementsAre(3, 3));
}

TEST_F(SplitScreen, AMenuFitsItsHalfAndSoDoesADialogThatItOpens) {
  game.wait();
  const Image before = game.picture();
  for (std::size_t i = 0; i < 12; ++i) EXPECT_LT(rect_in(shop(1), i).right(), 320);
  EXPECT_EQ(shop(1).use<ui::Look>().size(), (Vec2{320, 360}));

  screens::confirm(shop(1), "Buy it all?");
  game.wait(30);
  const Image after = game.picture();
  int changed[2] = {};
  for (int x = 0; x < 640; ++x) changed[x / 320] += before.pixel(x, 180) != after.pixel(x, 180);
  EXPECT_EQ(changed[0], 0);
  EXPECT_GT(changed[1], 200);
  EXPECT_THAT(game.texts(), Contains("Yes"));
}

TEST_F(SplitScreen, BackIsSpokenForOnlyByTheMenuThatWouldGetIt) {
  EXPECT_TRUE(ui::takes_back(game.stack()));
  game.press("escape");
  EXPECT_EQ(child_stack(*game.find<Halves>(), 1).size(), 1U);
  EXPECT_FALSE(ui::takes_back(game.stack()));
}

TEST_F(SplitScreen, AnUnknownPlayerOrAnEmptyAreaIsAnError) {
  std::vector<std::string> errors;
  game.stack().on_error([&](const Error& error) { errors.push_back(error.message); });
  ui::player_stack(*game.find<Halves>(), 4, {0, 0, 10, 10});
  ui::player_stack(*game.find<Halves>(), 0, {});
  EXPECT_THAT(errors, ElementsAre(::testing::HasSubstr("no player 4"),
                                  ::testing::HasSubstr("has no room")));
}

struct OwnClip : State {
  void on_enter() override {
    use<Saves>().add<Shop>();
    child_stack(*this).draw_manually();
    child_stack(*this).push<Shop>();
  }
  void on_draw(const Frame& frame) override {
    const auto saved = use<Canvas>().save();
    use<Canvas>().clip({400, 0, 240, 360});
    child_stack(*this).draw(frame.alpha);
  }
};

TEST(MenuInAClip, ItFitsTheClipAndAReplayThatDrawsNothingAgrees) {
  const ScratchDir folder;
  const std::string file = (folder / "clip.rec").string();
  const Program clipped = program<OwnClip>({.width = 640, .height = 360});
  {
    Driver game(clipped, {.record = file});
    game.wait(3);
    Shop& shop = *child_stack(*game.find<OwnClip>()).find<Shop>();
    const Rect item = rect_in(shop, 4);
    EXPECT_LT(item.right(), 240);
    game.click(400 + item.center().x, item.center().y);
    EXPECT_EQ(shop.bought, 4);
  }
  const char* const flags[] = {"game", "--headless", "--replay", file.c_str()};
  EXPECT_EQ(Host(clipped, 4, flags).run(), 0);
}

}  // namespace entracte::testing::split_screen_test
