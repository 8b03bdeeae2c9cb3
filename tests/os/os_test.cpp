#include <gtest/gtest.h>

#include <atomic>
#include <fstream>
#include <thread>

#include "os/os.hpp"
#include "support/paths.hpp"

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#define HAS_POSIX_PROCESSES
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

namespace entracte::os_test {

using namespace std::chrono_literals;
using namespace std::string_literals;
using entracte::testing::ScratchDir;
namespace fs = std::filesystem;

std::string contents(const os::Path& path) { return os::read_file(path, 1 << 20).bytes; }

std::ptrdiff_t count_files(const ScratchDir& dir) {
  return std::distance(fs::directory_iterator(dir.path()), fs::directory_iterator());
}

TEST(ReplaceFile, CreatesThenReplacesByteForByte) {
  const ScratchDir dir;
  ASSERT_FALSE(os::replace_file(dir / "f", "a longer first version"));
  ASSERT_FALSE(os::replace_file(dir / "f", "a\r\n\0\x1A\n"s));
  EXPECT_EQ(contents(dir / "f"), "a\r\n\0\x1A\n"s);
  EXPECT_EQ(count_files(dir), 1);
}

TEST(ReplaceFile, ClearsUpAfterAKilledWriter) {
  const ScratchDir dir;
  std::ofstream(dir / "f.tmp") << "half of something long";
  ASSERT_FALSE(os::replace_file(dir / "f", "new"));
  EXPECT_EQ(contents(dir / "f"), "new");
  EXPECT_EQ(count_files(dir), 1);
}

TEST(ReplaceFile, LeavesAReadOnlyFileAlone) {
  const ScratchDir dir;
  ASSERT_FALSE(os::replace_file(dir / "f", "old"));
  fs::permissions(dir / "f", fs::perms::owner_read);
  EXPECT_EQ(os::replace_file(dir / "f", "new"), std::errc::permission_denied);
  EXPECT_EQ(contents(dir / "f"), "old");
  fs::permissions(dir / "f", fs::perms::owner_all);
}

TEST(ReplaceFile, MissingFolderIsAnError) {
  const ScratchDir dir;
  EXPECT_EQ(os::replace_file(dir / "no" / "f", "x"), std::errc::no_such_file_or_directory);
}

TEST(ReadFile, SaysWhyItCannot) {
  const ScratchDir dir;
  ASSERT_FALSE(os::replace_file(dir / "f", "12345"));
  EXPECT_EQ(os::read_file(dir / "f", 5).bytes, "12345");
  EXPECT_EQ(os::read_file(dir / "f", 4).error, std::errc::file_too_large);
  EXPECT_EQ(os::read_file(dir / "none", 5).error, std::errc::no_such_file_or_directory);
  EXPECT_EQ(os::read_file(dir.path(), 5).error, std::errc::is_a_directory);
}

TEST(Paths, AreUtf8OnEverySystem) {
  const ScratchDir dir;
  const std::string name = "Zoë 游戏 🎮";
  EXPECT_EQ(os::path_from_utf8(name), fs::path(u8"Zoë 游戏 🎮"));
  ASSERT_FALSE(os::replace_file(dir / os::path_from_utf8(name), "x"));
  EXPECT_EQ(os::path_to_utf8(fs::directory_iterator(dir.path())->path().filename()), name);
}

TEST(Sleep, LastsLongerThanNothingAndTakesNegativeTime) {
  os::sleep_precisely(-1h);
  const auto start = std::chrono::steady_clock::now();
  os::sleep_precisely(20ms);
  EXPECT_GE(std::chrono::steady_clock::now() - start, 10ms);
}

#ifndef __EMSCRIPTEN__

TEST(ReplaceFile, ReaderSeesOneWholeVersionOrAnother) {
  const ScratchDir dir;
  const std::string first(100'000, 'a');
  const std::string second(50'000, 'b');
  ASSERT_FALSE(os::replace_file(dir / "f", first));
  std::atomic<bool> done = false;
  std::thread writer([&] {
    for (int i = 0; i < 30; ++i) EXPECT_FALSE(os::replace_file(dir / "f", i % 2 ? first : second));
    done = true;
  });
  while (!done) {
    const os::FileContents seen = os::read_file(dir / "f", 1 << 20);
    EXPECT_TRUE(seen.error || seen.bytes == first || seen.bytes == second);
    EXPECT_NE(seen.error, std::errc::no_such_file_or_directory);
    os::sleep_precisely(200us);
  }
  writer.join();
}

TEST(FileLock, ExcludesOthersUntilItIsDestroyed) {
  const ScratchDir dir;
  {
    const os::FileLock held(dir / "lock", 0ms);
    ASSERT_FALSE(held.error());
    EXPECT_EQ(os::FileLock(dir / "lock", 5ms).error(), std::errc::timed_out);
    EXPECT_EQ(os::FileLock(dir / "lock", 0ms).error(), std::errc::timed_out);
  }
  EXPECT_FALSE(os::FileLock(dir / "lock", 0ms).error());
  EXPECT_EQ(os::FileLock(dir / "no" / "lock", 0ms).error(), std::errc::no_such_file_or_directory);
}

TEST(FileLock, LosesNoUpdateBetweenWriters) {
  const ScratchDir dir;
  const auto append = [&] {
    for (int i = 0; i < 20; ++i) {
      const os::FileLock lock(dir / "lock", 60s);
      EXPECT_FALSE(lock.error());
      EXPECT_FALSE(os::replace_file(dir / "f", contents(dir / "f") + "x"));
    }
  };
  std::thread other(append);
  append();
  other.join();
  EXPECT_EQ(contents(dir / "f").size(), 40U);
}

#endif
#ifdef HAS_POSIX_PROCESSES

TEST(ReplaceFile, RunningOutOfRoomHalfwayKeepsTheOldFile) {
  const ScratchDir dir;
  ASSERT_FALSE(os::replace_file(dir / "f", "old"));

  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tight{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
  const std::error_code error = os::replace_file(dir / "f", std::string(5000, 'x'));
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_TRUE(error);
  EXPECT_EQ(contents(dir / "f"), "old");
  EXPECT_EQ(count_files(dir), 1);
}

TEST(FileLock, WorksOnAFileThatThisUserCannotWrite) {
  const ScratchDir dir;
  ASSERT_FALSE(os::replace_file(dir / "lock", ""));
  ASSERT_EQ(chmod((dir / "lock").c_str(), 0444), 0);
  ASSERT_EQ(chmod(dir.path().c_str(), 0755), 0);
  const bool gave_up_root = geteuid() == 0 && seteuid(65534) == 0;
  const os::FileLock held(dir / "lock", 0ms);
  EXPECT_FALSE(held.error());
  EXPECT_EQ(os::FileLock(dir / "lock", 0ms).error(), std::errc::timed_out);
  EXPECT_TRUE(!gave_up_root || seteuid(0) == 0);
}

TEST(ReplaceFile, KeepsALinkAndThePermissions) {
  const ScratchDir dir;
  const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
  ASSERT_FALSE(os::replace_file(dir / "real", "old"));
  fs::permissions(dir / "real", only_mine);
  fs::create_symlink("real", dir / "link");
  ASSERT_FALSE(os::replace_file(dir / "link", "new"));
  EXPECT_TRUE(fs::is_symlink(dir / "link"));
  EXPECT_EQ(contents(dir / "real"), "new");
  EXPECT_EQ(fs::status(dir / "real").permissions(), only_mine);
}

TEST(ReadFile, DoesNotWaitOnAPipe) {
  const ScratchDir dir;
  ASSERT_EQ(mkfifo((dir / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(os::read_file(dir / "pipe", 5).error, std::errc::invalid_argument);
}

#endif

}  // namespace entracte::os_test
