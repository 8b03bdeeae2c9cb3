#include <entracte/adapters/sfml.hpp>

#include <set>

#include <gmock/gmock.h>

#include "describe.hpp"

namespace entracte::test {
namespace {

using Keyboard = sf::Keyboard;

struct SfmlEvents : testing::Test {
  std::string said(sf::Event::EventType type) {
    event.type = type;
    return describe(translator.translate(event));
  }

  void choose(Keyboard::Key code) {
    event.key = {};
    event.key.code = code;
#if SFML_VERSION_MINOR >= 6
    event.key.scancode = Keyboard::Scan::Unknown;
#endif
  }

  sf::Event event{};
  SfmlTranslator translator{{.to_logical = [](Vec2 point) { return point / 2; }}};
};

TEST(SfmlKeys, EveryKeyHasAPlaceOfItsOwn) {
  using detail::sfml_events::key_of_code;
  std::set<Key> seen{Key::unknown};
  for (int code = 0; code < Keyboard::KeyCount; ++code) {
    EXPECT_TRUE(seen.insert(key_of_code(code)).second) << code;
  }
  const std::pair<Keyboard::Key, Key> samples[] = {{Keyboard::Z, Key::z},
                                                   {Keyboard::Num0, Key::digit0},
                                                   {Keyboard::Num9, Key::digit9},
                                                   {Keyboard::RSystem, Key::right_super},
                                                   {Keyboard::Period, Key::period},
                                                   {Keyboard::Hyphen, Key::minus},
                                                   {Keyboard::Tab, Key::tab},
                                                   {Keyboard::Down, Key::down},
                                                   {Keyboard::Numpad9, Key::keypad9},
                                                   {Keyboard::F15, Key::f15},
                                                   {Keyboard::Pause, Key::pause},
                                                   {Keyboard::Unknown, Key::unknown}};
  for (const auto& [code, key] : samples) EXPECT_EQ(key_of_code(code), key);
}

#if SFML_VERSION_MINOR >= 6
TEST_F(SfmlEvents, AScancodeGivesThePosition) {
  using Scan = Keyboard::Scan;
  choose(Keyboard::Z);
  event.key.scancode = Scan::W;
  EXPECT_EQ(said(sf::Event::KeyPressed), "KeyDown w z");
  const std::pair<int, Key> samples[] = {{Scan::Backslash, Key::backslash},
                                         {Scan::Slash, Key::slash},
                                         {Scan::F24, Key::f24},
                                         {Scan::Up, Key::up},
                                         {Scan::NumpadPlus, Key::keypad_plus},
                                         {Scan::Numpad0, Key::keypad0},
                                         {Scan::Application, Key::menu},
                                         {Scan::Paste, Key::unknown},
                                         {Scan::LControl, Key::left_ctrl},
                                         {Scan::RSystem, Key::right_super}};
  for (const auto& [code, key] : samples)
    EXPECT_EQ(detail::sfml_events::key_of_scancode(code), key);
}
#endif

TEST_F(SfmlEvents, RepeatsAreMarkedAndLosingFocusEndsThem) {
  choose(Keyboard::A);
  event.key.control = true;
  EXPECT_EQ(said(sf::Event::KeyPressed), "KeyDown a a ctrl");
  EXPECT_EQ(said(sf::Event::KeyPressed), "KeyDown a a ctrl repeat");
  EXPECT_EQ(said(sf::Event::LostFocus), "FocusChanged 0");
  EXPECT_EQ(said(sf::Event::KeyPressed), "KeyDown a a ctrl");
  EXPECT_EQ(said(sf::Event::KeyReleased), "KeyUp a a ctrl");
}

TEST_F(SfmlEvents, TextIsUtf8WithoutControlCharacters) {
  for (const auto& [code, text] : {std::pair{U'ë', "TextInput ë"},
                                   {U'游', "TextInput 游"},
                                   {U'🎮', "TextInput 🎮"},
                                   {U'\b', ""}}) {
    event.text.unicode = code;
    EXPECT_EQ(said(sf::Event::TextEntered), text);
  }
}

TEST_F(SfmlEvents, ThePointerIsInLogicalCoordinates) {
  event.mouseMove = {20, 40};
  EXPECT_EQ(said(sf::Event::MouseMoved), "MouseMove 10,20 by 0,0");
  event.mouseMove = {30, 40};
  EXPECT_EQ(said(sf::Event::MouseMoved), "MouseMove 15,20 by 5,0");
  event.mouseButton = {sf::Mouse::Right, 8, 6};
  EXPECT_EQ(said(sf::Event::MouseButtonPressed), "MouseDown right 4,3");
  event.mouseWheelScroll = {sf::Mouse::VerticalWheel, 1, 8, 6};
  EXPECT_EQ(said(sf::Event::MouseWheelScrolled), "MouseWheel 4,3 by 0,1");
  event.touch = {1, 8, 6};
  EXPECT_EQ(said(sf::Event::TouchBegan), "TouchDown 4,3");
  event.touch = {1, 8, 10};
  EXPECT_EQ(said(sf::Event::TouchMoved), "TouchMove 4,5 by 0,2");
}

TEST_F(SfmlEvents, AJoystickAnnouncesItselfAndItsHatIsADpad) {
  event.joystickButton = {5, 0};
  EXPECT_EQ(said(sf::Event::JoystickButtonPressed), "PadConnected #0; PadDown south #0");
  event.joystickMove = {5, sf::Joystick::X, -50};
  EXPECT_EQ(said(sf::Event::JoystickMoved), "PadAxisMove left_x -0.5 #0");
  event.joystickMove = {5, sf::Joystick::PovX, -100};
  EXPECT_EQ(said(sf::Event::JoystickMoved), "PadDown left #0");
  event.joystickMove.position = 100;
  EXPECT_EQ(said(sf::Event::JoystickMoved), "PadUp left #0; PadDown right #0");
  // Linux reports up as -100, and Windows and macOS as 100.
#if defined(_WIN32) || defined(__APPLE__)
  event.joystickMove = {5, sf::Joystick::PovY, 100};
#else
  event.joystickMove = {5, sf::Joystick::PovY, -100};
#endif
  EXPECT_EQ(said(sf::Event::JoystickMoved), "PadDown up #0");
  event.joystickConnect = {5};
  EXPECT_EQ(said(sf::Event::JoystickDisconnected), "PadDisconnected #0");
}

}  // namespace
}  // namespace entracte::test
