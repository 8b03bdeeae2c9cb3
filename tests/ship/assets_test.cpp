#include <gtest/gtest.h>

#include <cstdlib>

#include <entracte/app/assets.hpp>

#include "os/os.hpp"

namespace entracte {
namespace {

std::string contents_of(const std::string& path) {
  return os::read_file(os::path_from_utf8(path), 100).bytes;
}

/// Which copy of the assets the program should find. assets.sh moves it about.
std::string expected_copy() {
  const char* const copy = std::getenv("EXPECTED_ASSETS");
  return copy ? copy : "source";
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): as in a game.
const std::string path_before_main = asset_path("deep/where.txt");

TEST(Assets, AreFoundByAnAbsolutePath) {
  const std::string path = asset_path("deep/where.txt");
  EXPECT_TRUE(os::path_from_utf8(path).is_absolute());
  EXPECT_EQ(contents_of(path), expected_copy());
}

TEST(Assets, AreFoundBeforeMain) { EXPECT_EQ(contents_of(path_before_main), expected_copy()); }

TEST(Assets, ALeadingSlashStaysInTheFolder) {
  EXPECT_EQ(asset_path("/deep/where.txt"), asset_path("deep/where.txt"));
}

}  // namespace
}  // namespace entracte
