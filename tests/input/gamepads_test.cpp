#include <cmath>

#include <entracte/input/pad_slots.hpp>

#include "players_desk.hpp"

namespace entracte::test::gamepads {
namespace {

using Axes = PlayersDesk;
using Players = PlayersDesk;

TEST_F(Axes, AStickStartsFromZeroAtItsDeadZone) {
  for (const auto& [raw, expected] : {std::pair{0.19f, 0.0f}, {0.6f, 0.5f}, {-1.0f, -1.0f}}) {
    send(PadAxisMove{PadAxis::left_x, raw});
    EXPECT_NEAR(input(play).axis("x"), expected, 1e-6);
  }
  actions.define_axis("x", "left", "right", 0.5f);
  send(PadAxisMove{PadAxis::left_x, 0.75f});
  EXPECT_FLOAT_EQ(input(play).axis("x"), 0.5f);
  actions.set_dead_zone(0);
  EXPECT_FLOAT_EQ(input(play).value("right"), 0.75f);
}

TEST_F(Axes, OppositeKeysCancelAndDiagonalsAreNoFaster) {
  send(KeyDown{Key::d});
  send(KeyDown{Key::w});
  tick();
  const Vec2 move = input(play).vector("x", "y");
  EXPECT_FLOAT_EQ(move.x, std::sqrt(0.5f));
  EXPECT_FLOAT_EQ(move.y, -std::sqrt(0.5f));
  send(KeyDown{Key::a});
  tick();
  EXPECT_EQ(input(play).axis("x"), 0);
}

TEST_F(Axes, TheDeadZoneOfAVectorIsRound) {
  send(PadAxisMove{PadAxis::left_x, 0.9f});
  send(PadAxisMove{PadAxis::left_y, 0.1f});
  const Vec2 move = input(play).vector("x", "y");
  EXPECT_NEAR(move.y / move.x, 1.0f / 9, 1e-6);
  send(PadAxisMove{PadAxis::left_x, 0.1f});
  EXPECT_EQ(input(play).vector("x", "y"), Vec2{});
}

TEST_F(Axes, ATremblingTriggerPressesOnce) {
  for (const float value : {0.51f, 0.53f, 0.49f, 0.55f, 0.45f, 0.6f, 0.0f}) {
    send(PadAxisMove{PadAxis::right_trigger, value});
    tick();
  }
  EXPECT_EQ(play.presses["fire"], 1);
  EXPECT_EQ(play.releases["fire"], 1);
}

TEST_F(Axes, AStickSteersANewScreenButDoesNotPressInIt) {
  send(PadAxisMove{PadAxis::left_x, 1});
  open(menu);
  EXPECT_EQ(input(menu).axis("x"), 1);
  EXPECT_EQ(input(play).axis("x"), 0);
  send(PadAxisMove{PadAxis::left_x, 0.9f});
  tick();
  EXPECT_EQ(menu.presses["menu_right"], 0);
  close();
  EXPECT_GT(input(play).axis("x"), 0.8f);
}

TEST_F(Axes, ImpossibleEventsDoNoHarm) {
  send(PadAxisMove{PadAxis::left_x, std::nanf("")});
  send(PadAxisMove{PadAxis::left_y, 1e30f});
  send(PadAxisMove{PadAxis::left_x, 1, 99});
  send(PadDown{PadButton::south, -1});
  send(PadDisconnected{99});
  send(MouseWheel{.scroll = {std::nanf(""), 1e30f}});
  send(KeyDown{.key = static_cast<Key>(60000), .symbol = U'x'});
  tick();
  EXPECT_EQ(input(play).vector("x", "y"), (Vec2{0, 1}));
  EXPECT_EQ(play.presses["jump"], 0);
}

TEST_F(Players, UnpluggingAPadZeroesItsStickAndNobodyElses) {
  for (const int pad : {0, 1}) send(PadAxisMove{PadAxis::left_x, 1, pad});
  tick();
  send(PadDisconnected{1});
  EXPECT_EQ(input(play, 1).axis("x"), 0);
  EXPECT_FALSE(input(play, 1).held("right"));
  EXPECT_FALSE(actions.has_pad(1));
  EXPECT_EQ(input(play, 0).axis("x"), 1);
  send(PadConnected{1});
  EXPECT_EQ(input(play, 1).axis("x"), 0);
  EXPECT_TRUE(actions.has_pad(1));
}

TEST_F(Players, FourPlayersEachHaveTheirOwnPadInTheSameTick) {
  std::string who;
  play.when_update = [&](const Input&) {
    for (int player = 0; player < max_players; ++player) {
      who += input(play, player).pressed("jump") ? 'x' : '.';
    }
  };
  for (const int pad : {0, 2, 3}) send(PadDown{PadButton::south, pad});
  tick();
  send(PadDown{PadButton::south, 1});
  tick();
  EXPECT_EQ(who, "x.xx.x..");
}

TEST_F(Players, TwoPlayersShareAKeyboard) {
  actions.define_for(1, "jump", {Key::right_shift});
  send(KeyDown{Key::right_shift});
  tick();
  EXPECT_TRUE(input(play, 1).held("jump"));
  EXPECT_FALSE(input(play, 0).held("jump"));
  EXPECT_TRUE(input(play).held("jump"));
  EXPECT_EQ(actions.to_text("jump", 1), "right_shift, pad.south");
}

TEST_F(Players, APadCanBeGivenToAnotherPlayer) {
  actions.assign_pad(0, 1);
  send(PadDown{PadButton::south, 0});
  tick();
  EXPECT_TRUE(input(play, 1).held("jump"));
  EXPECT_FALSE(input(play, 0).held("jump"));
  EXPECT_EQ(actions.player_of(0), 1);
  EXPECT_EQ(actions.last_device(1), Device::gamepad);
  EXPECT_EQ(actions.last_device(0), Device::keyboard);
}

TEST_F(Players, ALonePlayersBindingsWorkOnAnyPad) {
  actions.rebind("jump", PadButton::north);
  send(PadDown{PadButton::south, 1});
  tick();
  EXPECT_FALSE(play.held("jump"));
  send(PadDown{PadButton::north, 1});
  tick();
  EXPECT_TRUE(play.held("jump"));
}

TEST(PadSlots, APadComesBackToItsNumber) {
  detail::PadSlots slots;
  EXPECT_EQ(slots.connect(10, {"xbox"}), 0);
  EXPECT_EQ(slots.connect(11, {"dualsense", "serial"}), 1);
  EXPECT_EQ(slots.disconnect(10), 0);
  EXPECT_EQ(slots.disconnect(11), 1);
  EXPECT_EQ(slots.disconnect(11), std::nullopt);
  EXPECT_EQ(slots.connect(12, {"dualsense", "serial", "other port"}), 1);
  EXPECT_EQ(slots.connect(13, {"a stand-in"}), 0);
}

TEST(PadSlots, TwinsAreToldApartByTheirPort) {
  detail::PadSlots slots;
  slots.connect(1, {"xbox", "", "left"});
  slots.connect(2, {"xbox", "", "right"});
  slots.disconnect(1);
  slots.disconnect(2);
  EXPECT_EQ(slots.connect(3, {"xbox", "", "right"}), 1);
}

}  // namespace
}  // namespace entracte::test::gamepads
