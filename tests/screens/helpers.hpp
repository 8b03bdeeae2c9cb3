#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "game.hpp"
#include "support/paths.hpp"

namespace entracte::testing::game {

using namespace std::chrono_literals;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The names of a device's menu controls.
struct Controls {
  const char* name;
  const char* confirm;
  const char* back;
  const char* pause;
  const char* up;
  const char* down;
  const char* left;
  const char* right;
  const char* next_tab;

  friend std::ostream& operator<<(std::ostream& out, const Controls& c) { return out << c.name; }
};

inline constexpr Controls keyboard{"Keyboard", "enter", "escape", "escape",   "up",
                                   "down",     "left",  "right",  "page_down"};
inline constexpr Controls gamepad{"Gamepad",   "pad.south", "pad.east",
                                  "pad.start", "pad.up",    "pad.down",
                                  "pad.left",  "pad.right", "pad.right_shoulder"};

/// A test that runs once by keyboard and once by gamepad.
class EachDevice : public ::testing::TestWithParam<Controls> {
 protected:
  static void press(Driver& game, const char* Controls::* control, int times = 1) {
    for (int i = 0; i < times; ++i) game.press(GetParam().*control);
  }
};

#define ON_EACH_DEVICE(suite)                                               \
  INSTANTIATE_TEST_SUITE_P(By, suite, ::testing::Values(keyboard, gamepad), \
                           ::testing::PrintToStringParamName())

inline std::string read_text(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

inline void write_text(const std::filesystem::path& file, const std::string& text) {
  std::ofstream(file, std::ios::binary) << text;
}

inline DriverOptions in(const ScratchDir& folder) { return {.data_dir = folder.path().string()}; }

inline void tap(Driver& game, Vec2 point) {
  game.send(TouchDown{point});
  game.wait();
  game.send(TouchUp{point});
  game.wait();
}

}  // namespace entracte::testing::game
