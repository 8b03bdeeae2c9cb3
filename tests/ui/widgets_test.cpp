#include "rig.hpp"
#include "ui/widgets/line_editor.hpp"

namespace entracte::testing::widgets {
namespace {

using namespace std::chrono_literals;

TEST(Toggle, FlipsAndFollowsItsVariable) {
  bool on = false;
  int changes = 0;
  Rig game([&](State&, ui::Menu& menu) { menu.toggle("T", on).on_change([&] { ++changes; }); });
  game.press("enter");
  EXPECT_TRUE(on);
  on = false;
  game.tap(game.rect_of("T").center());
  EXPECT_TRUE(on);
  EXPECT_EQ(changes, 2);
}

TEST(Slider, StepsExactlyAndStopsAtItsEnds) {
  float value = 0;
  Rig game([&](State&, ui::Menu& menu) { menu.slider("S", value, {.step = 0.1f}); });
  game.presses({"left", "right", "right", "right"});
  EXPECT_EQ(value, 0.3f);
  EXPECT_TRUE(game.shows("30%"));
  game.down("pad.right");
  game.wait(2s);
  EXPECT_EQ(value, 1.0f);
}

TEST(Slider, FollowsADragBeyondItsRow) {
  float value = 5;
  Rig game([&](State&, ui::Menu& menu) { menu.slider("S", value, {-10, 10, 0.25f}); });
  const Rect row = game.rect_of("S");
  game.send(MouseDown{{row.x + row.w * 0.7f, row.center().y}});
  game.send(MouseMove{{0, 300}});
  EXPECT_EQ(value, -10);
  EXPECT_TRUE(game.shows("\u221210.00"));
}

TEST(Slider, OneThatResizesTheMenuDoesNotSlipUnderThePointer) {
  float size = 1;
  Rig game([&](State& state, ui::Menu& menu) {
    menu.slider("S", size, {1, 2, 0.05f}).on_change([&] {
      state.use<ui::Look>().set_accessibility({.text_size = size});
    });
  });
  const Rect track = game.model().focus.widget()->track().moved(game.rect_of("S").position());
  game.send(MouseDown{track.center()});
  game.send(MouseMove{track.center() + Vec2{0, 1}});
  EXPECT_EQ(size, 1.5f);
}

TEST(Slider, SurvivesNonsense) {
  float value = NAN;
  Rig game([&](State&, ui::Menu& menu) { menu.slider("S", value, {4, 2, NAN}); });
  game.press("right");
  EXPECT_FLOAT_EQ(value, 2.1f);
}

TEST(Choice, WrapsAndKeepsAnEnumSetting) {
  enum class Pace { slow, normal, fast };
  const Setting<Pace> pace{"game.pace", Pace::normal, {"slow", "normal", "fast"}};
  Rig game([&](State& state, ui::Menu& menu) {
    menu.choice("Pace", {"Slow", "Normal", "Fast"}, {state.use<Settings>(), pace});
  });
  game.presses({"left", "left"});
  EXPECT_EQ(game.use<Settings>().get(pace), Pace::fast);
  game.use<Settings>().set(pace, Pace::slow);
  game.wait(1);
  EXPECT_TRUE(game.shows("Slow"));
}

TEST(Choice, SurvivesNoOptionsAndAnIndexOutOfRange) {
  int index = 7;
  Rig game([&](State&, ui::Menu& menu) {
    menu.choice("None", {}, index);
    menu.choice("Some", {"A", "B"}, index);
  });
  game.presses({"enter", "down", "left"});
  EXPECT_EQ(index, 0);
}

struct Field : ::testing::Test {
  Build form(bool alone) {
    return [this, alone](State&, ui::Menu& menu) {
      menu.on_back([this] { ++backs; });
      if (!alone) menu.button("Before", {});
      menu.text_field("Name", name, {.max_length = 5, .on_submit = [this] { ++submits; }});
    };
  }
  std::string name = "Ada";
  int submits = 0;
  int backs = 0;
};

TEST_F(Field, TypingReplacesTheSuggestionUpToTheLimit) {
  Rig game(form(true));
  game.text("Zoe\u0308 游戏!");
  EXPECT_EQ(name, "Zoe\u0308 游");
  game.presses({"backspace", "backspace", "backspace", "home"});
  game.text("{a}");
  EXPECT_TRUE(game.shows("{a}Zo"));
  game.press("enter");
  EXPECT_EQ(submits, 1);
}

TEST_F(Field, TextInputIsOnOnlyWhileAFieldHasTheKeyboard) {
  Rig game(form(false));
  const Window& window = game.use<Window>();
  EXPECT_FALSE(window.text_input_active());
  game.press("down");
  EXPECT_TRUE(window.text_input_active());
  game.stack().push<MenuScreen>([](State&, ui::Menu&) {}, layer::modal);
  game.wait(1);
  EXPECT_FALSE(window.text_input_active());
  game.stack().pop();
  game.wait(1);
  EXPECT_TRUE(window.text_input_active());
  game.stack().change<MenuScreen>([](State&, ui::Menu&) {});
  game.wait(1);
  EXPECT_FALSE(window.text_input_active());
}

TEST_F(Field, AnInputMethodKeepsEnterAndEscapeWhileItComposes) {
  Rig game(form(true));
  game.send(TextEditing{"さく", 2});
  game.presses({"enter", "escape"});
  EXPECT_TRUE(game.shows("さく"));
  EXPECT_EQ(name, "Ada");
  EXPECT_EQ(submits + backs, 0);
  game.send(TextInput{"桜"});
  game.press("enter");
  EXPECT_EQ(name, "桜");
  EXPECT_EQ(submits, 1);
}

TEST_F(Field, LettersAndSpaceDoNotWorkTheMenu) {
  Rig game(form(false));
  game.presses({"down", "w", "space", "q"});
  EXPECT_EQ(game.focused(), "Name");
  EXPECT_EQ(submits, 0);
}

TEST_F(Field, AKeyHeldFromBeforeDoesNotType) {
  Rig game(form(false));
  game.send(KeyDown{.key = Key::s, .symbol = 's'});
  game.send(KeyDown{.key = Key::s, .symbol = 's', .repeat = true});
  game.send(TextInput{"s"});
  EXPECT_EQ(game.focused(), "Name");
  EXPECT_EQ(name, "Ada");
}

TEST_F(Field, TypingAndPickingGoOnWhenEachChangeRebuildsTheMenu) {
  std::function<void(ui::Menu&)> build = [&](ui::Menu& menu) {
    menu.clear().text_field("Search", name).on_change([&] { build(menu); });
    menu.button(ui::verbatim("Find " + name), {});
  };
  Rig game([&](State&, ui::Menu& menu) { build(menu); });
  game.script("text a\ntext d\npress left\ntext b\ntext c");
  EXPECT_EQ(name, "abcd");
  game.send(KeyDown{.key = Key::backspace});
  game.send(KeyDown{.key = Key::backspace, .repeat = true});
  EXPECT_EQ(name, "ad");
  game.presses({"pad.south", "pad.up", "pad.up"});
  EXPECT_EQ(name, "Cd");
}

TEST_F(Field, InAPanelItShowsTwelveOfTheWidestLettersWithoutScrolling) {
  name.assign(12, 'W');
  Rig game([&](State&, ui::Menu& menu) { menu.panel().text_field({}, name); });
  const auto caret_after = [&](const char* key) {
    game.press(key);
    return game.model().focus.widget()->caret()->x;
  };
  const float start = caret_after("home");
  const TextStyle style = game.use<ui::Look>().text_style(ui::Size::lead);
  EXPECT_NEAR(caret_after("end") - start, game.use<Canvas>().measure_text(name, style).x, 0.5f);
}

TEST_F(Field, PastesOneCleanLine) {
  Rig game(form(true));
  game.use<Window>().set_clipboard("a\r\nb\x01\n");
  game.send(KeyDown{.key = Key::v, .symbol = 'v', .mods = {.ctrl = true}});
  EXPECT_EQ(name, "a b");
}

TEST_F(Field, AGamepadPicksLettersAsInAnArcade) {
  Rig game(form(true));
  game.presses({"pad.up", "pad.right", "pad.down", "pad.right", "pad.west", "pad.up", "pad.up"});
  game.press("pad.south");
  EXPECT_EQ(name, "BCB");
  EXPECT_EQ(submits, 1);
}

TEST_F(Field, AmongOtherItemsConfirmStartsPickingAndBackEndsIt) {
  Rig game(form(false));
  game.presses({"pad.down", "pad.south", "pad.up", "pad.east", "pad.up"});
  EXPECT_EQ(name, "Bda");
  EXPECT_EQ(game.focused(), "Before");
  EXPECT_EQ(submits + backs, 0);
}

TEST(LineEditor, TreatsJoinedEmojiAndFlagsAsOneCharacterAndDropsBadBytes) {
  detail::LineEditor editor(3);
  EXPECT_FALSE(editor.insert("👩\u200d🚀\xff🇯🇵\xc0\x80🇩🇪x"));
  EXPECT_EQ(editor.text(), "👩\u200d🚀🇯🇵🇩🇪");
  editor.erase(-1);
  editor.move_to(2);
  editor.erase(1);
  EXPECT_EQ(editor.text(), "🇯🇵");
}

struct Rebinding : ::testing::Test {
  int backs = 0;
  Rig game{[this](State& state, ui::Menu& menu) {
    menu.on_back([this] { ++backs; });
    menu.binding("Jump", "jump");
    menu.binding("Confirm", menu_action::confirm);
    menu.binding("Go back", menu_action::back);
    menu.button("Reset", [&state] { state.use<Actions>().reset(); });
  }};
  Actions& actions = game.use<Actions>();
};

TEST_F(Rebinding, ATakenControlIsSwappedAndThePlayerIsTold) {
  game.presses({"enter", "f"});
  EXPECT_EQ(actions.to_text("jump"), "f, pad.north");
  EXPECT_EQ(actions.to_text("fire"), "j, pad.west");
  EXPECT_TRUE(game.shows("Swapped with Fire"));
}

TEST_F(Rebinding, AGamepadChangesItsOwnColumnAndTheCapturedPressDoesNothingElse) {
  game.presses({"pad.south", "pad.east"});
  EXPECT_EQ(actions.to_text("jump"), "j, pad.east");
  EXPECT_EQ(backs, 0);
}

TEST_F(Rebinding, ASecondKeyCanBeAddedAndCleared) {
  game.presses({"right", "enter", "down"});
  EXPECT_EQ(game.focused(), "Jump");
  EXPECT_EQ(actions.bindings("jump").size(), 3u);
  game.press("delete");
  EXPECT_TRUE(actions.is_default("jump"));
}

TEST_F(Rebinding, EscapeOrWaitingCancels) {
  game.presses({"enter", "escape", "pad.south"});
  game.wait(6s);
  game.press("pad.left_shoulder");
  EXPECT_TRUE(actions.is_default("jump"));
  EXPECT_EQ(backs, 0);
}

TEST_F(Rebinding, AClickOnTheCancelPromptCancelsAndAnyOtherBinds) {
  game.press("enter");
  ASSERT_TRUE(game.shows("Cancel"));
  game.click(250, 342);
  EXPECT_FALSE(game.shows("Cancel"));
  EXPECT_TRUE(actions.is_default("jump"));
  EXPECT_EQ(backs, 0);
  game.press("enter");
  game.click(250, 300);
  EXPECT_EQ(actions.to_text("jump"), "mouse.left, pad.north");
}

TEST_F(Rebinding, ThePlayerIsToldWhenTheOtherActionGetsNothingInReturn) {
  game.menu().binding("Pause", menu_action::pause).focus();
  game.presses({"enter", "f"});
  ASSERT_EQ(actions.to_text("fire"), "pad.west");
  EXPECT_TRUE(game.shows("Taken from Fire"));
}

TEST_F(Rebinding, MenusStillWorkAndResetAfterConfirmAndBackAreBoundAway) {
  game.presses({"down", "enter", "x", "down", "enter", "z"});
  EXPECT_FALSE(actions.is_default(menu_action::confirm));
  EXPECT_FALSE(actions.is_default(menu_action::back));
  actions.set_bindings(menu_action::confirm, {});
  actions.set_bindings(menu_action::back, {});
  game.presses({"escape", "pad.east", "down", "enter"});
  EXPECT_EQ(backs, 2);
  EXPECT_TRUE(actions.is_default(menu_action::confirm));
  EXPECT_TRUE(actions.is_default(menu_action::back));
}

}  // namespace
}  // namespace entracte::testing::widgets
