#include "players_desk.hpp"

namespace entracte::test::rebinding {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Rebinding = PlayersDesk;
using Prompts = PlayersDesk;

TEST_F(Rebinding, ASlotCountsWithinItsDevice) {
  actions.rebind("jump", Key::x, {.slot = 1});
  actions.rebind("jump", PadButton::north);
  actions.rebind("jump", Wheel::up, {.slot = 7});
  EXPECT_EQ(actions.to_text("jump"), "space, x, pad.north, wheel.up");
  actions.rebind("jump", Key::x);
  EXPECT_EQ(actions.to_text("jump"), "x, space, pad.north, wheel.up");
}

TEST_F(Rebinding, EachWayOfSettlingAConflict) {
  const auto outcome = [this](OnConflict how) {
    actions.reset();
    const RebindResult result = actions.rebind("jump", Key::w, {.on_conflict = how});
    EXPECT_THAT(result.conflicts, ElementsAre("up"));
    EXPECT_EQ(result.done, how != OnConflict::refuse);
    return to_string(actions.bindings("jump")[0]) + " / " + actions.to_text("up");
  };
  EXPECT_EQ(outcome(OnConflict::swap), "w / space, pad.left_stick_up");
  EXPECT_EQ(outcome(OnConflict::take), "w / pad.left_stick_up");
  EXPECT_EQ(outcome(OnConflict::share), "w / w, pad.left_stick_up");
  EXPECT_EQ(outcome(OnConflict::refuse), "space / w, pad.left_stick_up");
}

TEST_F(Rebinding, GroupsKeepConflictsApartButPlayersShareTheKeyboard) {
  actions.define("horn", {Key::h}, {.group = "driving"});
  EXPECT_TRUE(actions.rebind("horn", Key::space).conflicts.empty());
  EXPECT_THAT(actions.rebind("fire", Key::space, {.player = 1}).conflicts, ElementsAre("jump"));
  actions.rebind("fire", PadButton::south, {.player = 1});
  EXPECT_EQ(actions.to_text("jump"), "z, pad.south");
  EXPECT_EQ(actions.to_text("jump", 1), "pad.right_trigger");
}

TEST_F(Rebinding, WithConfirmAndBackBoundAwayTheMenusStillWorkAndReset) {
  actions.set_bindings(menu_action::confirm, {Key::f9});
  actions.set_bindings(menu_action::back, {});
  tap(Key::enter);
  tap(Key::escape);
  send(PadDown{PadButton::south});
  send(PadDown{PadButton::east});
  tap(Key::f9);
  tick(4);
  EXPECT_EQ(play.presses["menu_confirm"], 3);
  EXPECT_EQ(play.presses["menu_back"], 2);
  EXPECT_EQ(actions.prompt(menu_action::back), "Esc");
  EXPECT_FALSE(actions.is_default(menu_action::back));
  actions.reset();
  EXPECT_TRUE(actions.is_default(menu_action::back));
}

TEST_F(Rebinding, AMenusFallbackCannotBeGivenASecondMeaning) {
  const RebindResult result = actions.rebind(menu_action::confirm, Key::escape);
  EXPECT_FALSE(result.done);
  EXPECT_THAT(result.conflicts, ElementsAre("menu_back"));
  EXPECT_FALSE(actions.rebind("jump", PadButton::start).done);
  EXPECT_THAT(actions.from_text(menu_action::back, "enter"), HasSubstr("menu_confirm"));

  // Nor by way of a swap.
  actions.rebind(menu_action::back, Key::space);
  EXPECT_EQ(actions.to_text(menu_action::confirm), "enter, pad.south, keypad_enter");
}

TEST_F(Rebinding, AKeyReboundWhileHeldDoesNotStick) {
  send(KeyDown{Key::space});
  tick();
  actions.rebind("jump", Key::x);
  send(KeyUp{Key::space});
  tick();
  actions.reset();
  EXPECT_FALSE(play.held("jump"));
}

TEST_F(Rebinding, NewDefaultsKeepWhatThePlayerChose) {
  actions.rebind("jump", Key::x);
  actions.define("jump", {Key::j});
  actions.define("fire", {Key::f});
  EXPECT_EQ(actions.to_text("jump"), "x, z, pad.south");
  EXPECT_EQ(actions.to_text("fire"), "f");
  actions.reset("jump");
  EXPECT_EQ(actions.to_text("jump"), "j");
}

TEST_F(Rebinding, TextIsReadAsPeopleWriteIt) {
  EXPECT_EQ(actions.from_text("jump", " Page Up,,RETURN , Pad.DPad-Up,\tmouse.Left, return\r"), "");
  EXPECT_EQ(actions.to_text("jump"), "page_up, enter, pad.up, mouse.left");
  EXPECT_EQ(actions.from_text("jump", ""), "");
  EXPECT_TRUE(actions.bindings("jump").empty());
}

TEST_F(Rebinding, BadTextSaysWhyAndChangesNothing) {
  EXPECT_THAT(actions.from_text("jump", "x, spcae"), HasSubstr("\"spcae\" is not a key"));
  EXPECT_THAT(actions.from_text("jmup", "x"), HasSubstr("no action \"jmup\""));
  EXPECT_THAT(actions.from_text("jump", "x", 9), HasSubstr("no player 9"));
  EXPECT_THAT(actions.from_text("jump", std::string(5000, ',')), HasSubstr("longer"));
  EXPECT_TRUE(actions.is_default("jump"));
}

TEST_F(Rebinding, EveryControlHasALabelAndANameThatReadsBack) {
  std::vector<Binding> all;
  for (int i = 1; i < key_count; ++i) all.emplace_back(static_cast<Key>(i));
  for (int i = 0; i < mouse_button_count; ++i) all.emplace_back(static_cast<MouseButton>(i));
  for (int i = 0; i < pad_button_count; ++i) all.emplace_back(static_cast<PadButton>(i));
  for (int i = 0; i <= static_cast<int>(Wheel::right); ++i) all.emplace_back(static_cast<Wheel>(i));
  for (int i = 0; i <= static_cast<int>(Analog::right_trigger); ++i) {
    all.emplace_back(static_cast<Analog>(i));
  }
  for (const Binding binding : all) {
    EXPECT_EQ(parse_binding(to_string(binding)), binding) << to_string(binding);
    EXPECT_NE(actions.label(binding), "") << to_string(binding);
  }
  for (const char* bad : {"", "f0", "f25", "key512", "key-1x", "pad.", "mouse.south", "unknown"}) {
    EXPECT_EQ(parse_binding(bad), std::nullopt) << bad;
  }
  EXPECT_EQ(parse_binding("\xc2\xa0Left\xc2\xa0Shift\xc2\xa0"), Binding(Key::left_shift));
  EXPECT_EQ(parse_binding("-"), Binding(Key::minus));
  EXPECT_EQ(parse_binding("."), Binding(Key::period));
}

TEST(Capture, OnlyADeliberatePressGivesABinding) {
  const auto from = [](const auto& event) { return Binding::from(Event(event)); };
  EXPECT_EQ(from(KeyDown{Key::q}), Binding(Key::q));
  EXPECT_EQ(from(PadAxisMove{PadAxis::right_y, -0.9f}), Binding(Analog::right_stick_up));
  EXPECT_EQ(from(MouseWheel{.scroll = {0, -1}}), Binding(Wheel::down));
  EXPECT_EQ(from(KeyDown{.key = Key::q, .repeat = true}), std::nullopt);
  EXPECT_EQ(from(PadAxisMove{PadAxis::right_y, -0.4f}), std::nullopt);
  EXPECT_EQ(from(KeyUp{Key::q}), std::nullopt);
}

TEST_F(Prompts, MovementKeysStayInPlaceAndShowTheLayoutsLetters) {
  EXPECT_EQ(actions.prompt("up"), "W");
  send(KeyDown{Key::w, U'z'});
  tick();
  EXPECT_TRUE(play.held("up"));
  EXPECT_FALSE(play.held("jump"));
  EXPECT_EQ(actions.prompt("up"), "Z");

  actions.set_layout([](Key key) { return key == Key::w ? U'ц' : U'&'; });
  EXPECT_EQ(actions.prompt("up"), "Ц");
  EXPECT_EQ(actions.label(Key::digit1), "1");
  EXPECT_EQ(actions.label(Key::left_shift), "Left Shift");
}

TEST_F(Prompts, TheyFollowTheDeviceLastUsedButNotDrift) {
  send(PadConnected{.style = PadStyle::playstation});
  send(PadAxisMove{PadAxis::left_x, 0.1f});
  EXPECT_EQ(actions.prompt("jump"), "Space");
  const auto before = actions.revision();
  send(PadDown{PadButton::north});
  EXPECT_NE(actions.revision(), before);
  EXPECT_EQ(actions.prompt("jump"), "Cross");
  EXPECT_EQ(actions.prompt("fire"), "R2");
  send(MouseMove{.delta = {1, 1}});
  EXPECT_EQ(actions.last_device(), Device::gamepad);
  send(MouseMove{.delta = {20, 0}});
  EXPECT_EQ(actions.last_device(), Device::mouse);
  send(TouchDown{});
  send(MouseDown{.from_touch = true});
  EXPECT_EQ(actions.last_device(), Device::touch);
  EXPECT_EQ(actions.last_pad(), 0);
}

TEST_F(Prompts, AnActionsLabelComesFromItsName) {
  actions.define("use_item", {});
  EXPECT_EQ(actions.all().back().label, "Use item");
  EXPECT_EQ(actions.prompt("use_item"), "");
}

using Delivery = PlayersDesk;

TEST_F(Delivery, NewsReachesPausedStatesAndInputDoesNot) {
  std::vector<std::string> heard;
  play.when_event = [&](Event& event) { heard.emplace_back(event.name()); };
  open(menu);
  send(KeyDown{Key::a});
  send(Resized{800, 600});
  send(PadConnected{});
  EXPECT_THAT(heard, ElementsAre("Resized", "PadConnected"));
}

TEST_F(Delivery, ACloseQuitsUnlessConsumed) {
  play.when_event = [](Event& event) { event.consume(); };
  EXPECT_TRUE(deliver(stack, CloseRequested{}));
  EXPECT_TRUE(stack.running());
  play.when_event = {};
  send(CloseRequested{});
  EXPECT_FALSE(stack.running());
}

TEST_F(Delivery, TerminationCannotBeRefused) {
  play.when_event = [](Event& event) { event.consume(); };
  send(Terminating{});
  EXPECT_FALSE(stack.running());
}

TEST_F(Delivery, ACloseKeepsTheExitCodeThatAStateChose) {
  play.when_event = [this](Event&) { play.quit(3); };
  send(CloseRequested{});
  EXPECT_EQ(stack.exit_code(), 3);
}

}  // namespace
}  // namespace entracte::test::rebinding
