#include "rig.hpp"

namespace entracte::testing::menus {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Menus : ::testing::Test {
  std::function<void()> note(const std::string& what) {
    return [this, what] { log.push_back(what); };
  }
  Build buttons(const std::vector<std::string>& labels) {
    return [this, labels](State&, ui::Menu& menu) {
      menu.on_back(note("back"));
      for (const std::string& label : labels) items.push_back(menu.button(label, note(label)));
    };
  }
  Build long_list(int count) {
    std::vector<std::string> labels(count);
    for (int i = 0; i < count; ++i) labels[i] = "Item " + std::to_string(i);
    return buttons(labels);
  }

  std::vector<std::string> log;
  std::vector<ui::Item> items;
};

TEST_F(Menus, WorkByKeyboardAlone) {
  Rig game(buttons({"A", "B", "C"}));
  game.presses({"enter", "down", "enter", "up", "up", "enter", "escape"});
  EXPECT_THAT(log, ElementsAre("A", "B", "C", "back"));
}

TEST_F(Menus, WorkByGamepadAlone) {
  Rig game(buttons({"A", "B", "C"}));
  game.presses({"pad.down", "pad.south"});
  game.send(PadAxisMove{PadAxis::left_y, 0.9f});
  game.send(PadAxisMove{PadAxis::left_y, 1.0f});
  game.send(PadAxisMove{PadAxis::left_y, 0.0f});
  game.presses({"pad.south", "pad.east"});
  EXPECT_THAT(log, ElementsAre("B", "C", "back"));
}

TEST_F(Menus, WorkByMouseAloneWithBackInThePromptBar) {
  Rig game(buttons({"A", "B", "C"}));
  game.send(MouseMove{game.rect_of("C").center(), {1, 1}});
  EXPECT_EQ(game.focused(), "C");
  game.click_at(game.rect_of("B").center());
  game.click(200, 342);
  EXPECT_THAT(log, ElementsAre("B", "back"));
}

TEST_F(Menus, ATapPressesOnceThoughTheSystemAddsAClick) {
  Rig game(buttons({"A", "B"}));
  game.tap(game.rect_of("B").center());
  EXPECT_THAT(log, ElementsAre("B"));
}

TEST_F(Menus, APressThatEndsElsewhereOrIsCancelledDoesNothing) {
  Rig game(buttons({"A", "B"}));
  game.send(MouseDown{game.rect_of("A").center()});
  game.send(MouseUp{game.rect_of("B").center()});
  game.send(TouchDown{game.rect_of("A").center()});
  game.send(TouchUp{.position = game.rect_of("A").center(), .cancelled = true});
  EXPECT_THAT(log, ElementsAre());
}

TEST_F(Menus, AMouseAtRestDoesNotTakeTheFocus) {
  Rig game(buttons({"A", "B"}));
  game.stack().handle(MouseMove{game.rect_of("B").center(), {0, 0}});
  EXPECT_EQ(game.focused(), "A");
}

TEST_F(Menus, AFingerOrTheWheelScrollsWithoutPressing) {
  Rig game(long_list(40));
  const float before = game.rect_of("Item 5").y;
  game.send(TouchDown{{320, 250}});
  game.send(TouchMove{{320, 150}});
  EXPECT_FLOAT_EQ(game.rect_of("Item 5").y, before - 100);
  game.wait(30);
  game.send(TouchUp{{320, 150}});
  game.send(MouseWheel{{320, 150}, {0, 50}});
  game.wait(60);
  EXPECT_FLOAT_EQ(game.rect_of("Item 5").y, before);
  EXPECT_THAT(log, ElementsAre());
}

TEST_F(Menus, AHeldKeyRepeatsAfterAPauseAndStopsAtTheEnd) {
  Rig game(long_list(30));
  game.down("down");
  game.wait(350ms);
  EXPECT_EQ(game.focused(), "Item 1");
  game.wait(420ms);
  EXPECT_EQ(game.focused(), "Item 6");
  game.wait(5s);
  EXPECT_EQ(game.focused(), "Item 29");
  EXPECT_TRUE(game.shows("Item 29"));
  EXPECT_FALSE(game.shows("Item 3"));
}

TEST_F(Menus, RepeatEndsWithTheKeyOrTheWindowsFocus) {
  Rig game(long_list(30));
  game.press("down");
  game.wait(1s);
  game.down("pad.down");
  game.focus(false);
  game.wait(1s);
  EXPECT_EQ(game.focused(), "Item 2");
}

TEST_F(Menus, TheSystemsKeyRepeatNeverPressesAgain) {
  Rig game(buttons({"A"}));
  game.send(KeyDown{.key = Key::enter});
  game.send(KeyDown{.key = Key::enter, .repeat = true});
  game.wait(1s);
  EXPECT_THAT(log, ElementsAre("A"));
}

TEST_F(Menus, FocusPassesOverDisabledAndHiddenItemsAndALockedOneRefuses) {
  Rig game(buttons({"A", "B", "C", "D"}));
  items[0].enable(false);
  EXPECT_EQ(game.focused(), "B");
  items[2].show(false);
  items[3].lock();
  game.presses({"down", "enter"});
  game.click_at(game.rect_of("A").center());
  EXPECT_EQ(game.focused(), "D");
  EXPECT_THAT(log, ElementsAre());
}

TEST_F(Menus, TheStateGetsOnlyWhatTheMenuHasNoUseFor) {
  Rig game([](State&, ui::Menu& menu) { menu.button("A", {}); });
  game.presses({"enter", "down", "escape", "f5"});
  EXPECT_EQ(game.find<MenuScreen>()->keys_left_over, 2);
}

TEST_F(Menus, AGridMovesInTwoDirections) {
  Rig game([&](State&, ui::Menu& menu) {
    menu.columns(3);
    for (const char* label : {"A", "B", "C", "D", "E"}) menu.button(label, note(label));
  });
  game.presses({"right", "down", "enter", "up", "right", "enter", "down", "enter"});
  EXPECT_THAT(log, ElementsAre("E", "C", "E"));
}

TEST_F(Menus, TabsTurnByShoulderByTheirBarAndByClick) {
  Rig game([&](State&, ui::Menu& menu) {
    menu.tab("One").button("A", note("A"));
    menu.tab("Two").label("Only words");
    menu.tab("Three").button("C", note("C"));
  });
  game.presses({"pad.right_shoulder", "pad.right_shoulder", "pad.south"});
  game.presses({"up", "left", "left"});
  EXPECT_EQ(game.focused(), "tabs");
  game.presses({"down", "enter"});
  EXPECT_THAT(log, ElementsAre("C", "A"));
  const auto& bar = *game.model().tab_bar;
  game.click_at(bar.tabs[1].rect.center() + bar.rect.position());
  EXPECT_TRUE(game.shows("Only words"));
}

TEST_F(Menus, ACallbackCanRebuildItsOwnMenuAndTheFocusFollowsTheLabel) {
  int builds = 0;
  std::function<void(ui::Menu&)> fill = [&](ui::Menu& menu) {
    ++builds;
    menu.clear().tab("One").tab("Two");
    for (int i = 0; i < builds; ++i) menu.button("Filler", {});
    const std::string held(100, 'x');
    items.push_back(menu.button("Again", [&, held] {
      fill(menu);
      log.push_back(held.substr(0, 1));
    }));
  };
  Rig game([&](State&, ui::Menu& menu) { fill(menu); });
  game.choose("Again");
  game.presses({"enter", "enter"});
  EXPECT_THAT(log, ElementsAre("x", "x", "x"));
  EXPECT_EQ(game.menu().current_tab(), 1);
  EXPECT_FALSE(items.front());
  EXPECT_TRUE(items.back().has_focus());
}

TEST_F(Menus, AClickOutlastsARebuildIfItsItemIsStillThere) {
  Rig game(buttons({"A", "B"}));
  for (const char* second : {"B", "C"}) {
    const Vec2 point = game.rect_of("B").center();
    game.send(MouseDown{point});
    buttons({"A", second})(*game.stack().top(), game.menu().clear());
    game.send(MouseUp{point});
  }
  EXPECT_THAT(log, ElementsAre("B"));
}

TEST_F(Menus, AClickOnATabThatGoesMeanwhileDoesNothing) {
  Rig game([](State&, ui::Menu& menu) { menu.tab("One").tab("Two").tab("Three"); });
  const Vec2 point = game.model().tab_bar->rect.center();
  game.send(MouseDown{point});
  game.menu().clear().button("A", note("A"));
  game.send(MouseUp{point});
  EXPECT_EQ(game.focused(), "A");
  EXPECT_THAT(log, ElementsAre());
}

TEST_F(Menus, ACallbackCanEndItsStateAndHandlesStaySafe) {
  Rig game(buttons({"A"}));
  game.stack().push<MenuScreen>([&](State& state, ui::Menu& menu) {
    items.push_back(menu.button("Close", [&] { state.pop(); }));
  });
  game.wait(1);
  game.press("enter");
  EXPECT_EQ(game.states().size(), 1u);
  EXPECT_FALSE(items.back().text("Gone").focus().has_focus());
  EXPECT_THAT(log, ElementsAre());
}

TEST_F(Menus, ALongMessageScrollsAboveItsButton) {
  Rig game([&](State&, ui::Menu& menu) {
    menu.panel("Terms");
    for (int i = 0; i < 40; ++i) menu.label("Line " + std::to_string(i) + ".");
    menu.button("OK", note("OK"));
  });
  EXPECT_TRUE(game.shows("Line 0.") && game.shows("OK"));
  game.down("down");
  game.wait(3s);
  EXPECT_TRUE(game.shows("Line 39.") && game.shows("OK"));
  EXPECT_FALSE(game.shows("Line 0."));
}

TEST_F(Menus, AHighlightedRowIsScrolledIntoSight) {
  Rig game([](State&, ui::Menu& menu) {
    menu.tab("Scores").table({{"Name"}, {"Score", Align::right}});
    for (int i = 0; i < 100; ++i) menu.row({"P" + std::to_string(i), "1"}).highlight(i == 77);
  });
  EXPECT_TRUE(game.shows("P77"));
}

TEST_F(Menus, AChangeOfDeviceDoesNotScrollBackToTheHighlightedRow) {
  Rig game([](State&, ui::Menu& menu) {
    for (int i = 0; i < 100; ++i) menu.row({"P" + std::to_string(i), "1"}).highlight(i == 77);
  });
  game.presses({"home", "pad.north"});
  game.wait(30);
  EXPECT_TRUE(game.shows("P0"));
}

TEST_F(Menus, CreditsRollToTheirEndOnceUnlessMotionIsReduced) {
  const Build credits = [&](State&, ui::Menu& menu) {
    menu.roll(100, note("end")).label("Thanks");
  };
  Rig still(credits);
  still.use<ui::Look>().set_accessibility({.reduced_motion = true});
  still.wait(5s);
  EXPECT_TRUE(still.shows("Thanks"));
  EXPECT_THAT(log, ElementsAre());
  Rig game(credits);
  game.wait(5s);
  EXPECT_THAT(log, ElementsAre("end"));
}

TEST_F(Menus, WorkWhileTheGameIsFrozen) {
  Rig game(long_list(30));
  game.use<Time>().set_scale(0);
  game.choose("Item 20");
  game.wait(30);
  EXPECT_TRUE(game.shows("Item 20"));
  EXPECT_THAT(log, ElementsAre("Item 20"));
}

TEST_F(Menus, PromptsNameTheBindingOnTheDeviceLastUsed) {
  Rig game([&](State&, ui::Menu& menu) { menu.prompt("jump", "Hop", note("hop")); });
  EXPECT_THAT(game.texts(), ElementsAre("J", "Hop"));
  game.use<Actions>().rebind("jump", Key::k);
  EXPECT_THAT(game.texts(), ElementsAre("K", "Hop"));
  game.press("pad.north");
  EXPECT_THAT(game.texts(), ElementsAre("Y", "Hop"));
  EXPECT_THAT(log, ElementsAre("hop"));
}

TEST_F(Menus, ChooseFindsItemsOnAnyTabInEnglishOrAsShown) {
  Rig game([&](State&, ui::Menu& menu) {
    menu.on_back(note("back")).tab("One").button("Cancel", note("cancel"));
    menu.tab("Two").columns(3);
    for (const char* label : {"A", "B", "C", "D", "Done"}) menu.button(label, note(label));
  });
  game.use<ui::Translator>().set_language("de");
  for (const char* label : {"Done", "Abbrechen", "c", "Back", "One"}) game.choose(label);
  EXPECT_THAT(log, ElementsAre("Done", "cancel", "C", "back"));
  EXPECT_EQ(game.menu().current_tab(), 0);
}

TEST_F(Menus, ChooseSaysWhyItCannot) {
  Rig game(buttons({"A", "B"}));
  items[1].enable(false);
  EXPECT_THAT(detail::step_towards(game.stack(), "Z").error,
              HasSubstr(R"(has no "Z"; it has "A", "B", "Back")"));
  EXPECT_THAT(detail::step_towards(game.stack(), "B").error, HasSubstr("disabled"));
}

}  // namespace
}  // namespace entracte::testing::menus
