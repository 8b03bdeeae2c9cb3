#include <entracte/speaker.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>
#include <vector>

#include "support/paths.hpp"

// ALSA keeps its configuration until the program ends, and cubeb unloads it before the leak check.
extern "C" const char* __lsan_default_suppressions() { return "leak:libasound.so"; }

namespace entracte::testing {
namespace {

using namespace std::chrono_literals;

template <class Test>
bool comes_true(Test test) {
  for (int tries = 0; tries < 60'000 && !test(); ++tries) std::this_thread::sleep_for(1ms);
  return test();
}

TEST(Speaker, IsSilentWithoutADeviceAndPlaysOnOneThatComesLater) {
  const ScratchDir folder;
  const auto configure = [&](const char* name, const std::string& text) {
    std::ofstream(folder / name) << text;
    setenv("ALSA_CONFIG_PATH", (folder / name).c_str(), 1);
  };
  unsetenv("PULSE_SERVER");
  unsetenv("XDG_RUNTIME_DIR");

  std::atomic<int> fills = 0;
  const auto fill = [&](std::span<float> samples) {
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = i % 2 == 0 ? 0.5f : -0.25f;
    std::this_thread::sleep_for(1ms);  // Nothing else holds this card back.
    ++fills;
  };
  const auto speaker = backend::make_speaker("Test");

  configure("none.conf", "");
  ::testing::internal::CaptureStderr();
  speaker->open(fill);
  EXPECT_TRUE(comes_true([&] { return speaker->absent(); }));
  speaker->close();
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");

  const std::string heard = (folder / "heard").string();
  configure("file.conf", "pcm.default { type file; file \"" + heard + "\"; slave.pcm.type null }");
  speaker->open(fill);
  EXPECT_TRUE(comes_true([&] { return fills >= 8; }));
  EXPECT_FALSE(speaker->absent());
  speaker->close();

  std::vector<float> first(4);
  std::ifstream(heard, std::ios::binary).read(reinterpret_cast<char*>(first.data()), 16);
  EXPECT_EQ(first, (std::vector{0.5f, -0.25f, 0.5f, -0.25f}));
}

}  // namespace
}  // namespace entracte::testing
