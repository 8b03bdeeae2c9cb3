#ifdef _WIN32

#include "os/windows.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "os/folders.hpp"
#include "os/process.hpp"
#include "support/paths.hpp"

namespace entracte::windows_test {

using entracte::testing::ScratchDir;

HANDLE open_unshared(const os::Path& path) {
  const HANDLE file =
      CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  EXPECT_NE(file, INVALID_HANDLE_VALUE);
  return file;
}

/// Keeps everybody from a file for a moment.
std::jthread scan(const os::Path& path) {
  return std::jthread([file = open_unshared(path)] {
    Sleep(60);
    CloseHandle(file);
  });
}

TEST(VirusScanner, IsWaitedFor) {
  const ScratchDir dir;
  const auto while_scanned = [&](const char* name, const auto& work) {
    ASSERT_FALSE(os::replace_file(dir / name, "old"));
    const std::jthread scanner = scan(dir / name);
    work();
  };
  while_scanned("f", [&] { EXPECT_EQ(os::read_file(dir / "f", 3).bytes, "old"); });
  while_scanned("f", [&] { EXPECT_TRUE(os::file_stamp(dir / "f", 3).starts_with("old")); });
  while_scanned("f", [&] { EXPECT_FALSE(os::replace_file(dir / "f", "new")); });
  while_scanned("f.tmp", [&] { EXPECT_FALSE(os::replace_file(dir / "f", "new")); });
  while_scanned("f", [&] { EXPECT_FALSE(os::move_file(dir / "f", dir / "g")); });
  while_scanned("f", [&] { EXPECT_FALSE(os::remove_file(dir / "f")); });
  while_scanned("f", [&] { EXPECT_FALSE(os::FileLock(dir / "f", {}).error()); });
}

TEST(VirusScanner, ThatNeverLetsGoIsAnErrorAndTheFileIsStillThere) {
  const ScratchDir dir;
  ASSERT_FALSE(os::replace_file(dir / "f", "old"));
  const os::Handle held(open_unshared(dir / "f"));
  EXPECT_EQ(os::read_file(dir / "f", 3).error, std::errc::device_or_resource_busy);
  std::error_code error;
  EXPECT_EQ(os::file_kind(dir / "f", error), os::FileKind::file);
}

// Wine takes long paths without the prefix too, so using them there does not show that it is added.
TEST(LongPaths, GetThePrefixThatLiftsTheLimit) {
  const std::wstring name(250, L'n');
  EXPECT_EQ(os::long_form(L"C:/games/../saves"), LR"(C:\saves)");
  EXPECT_EQ(os::long_form(L"C:/games/../saves/" + name), LR"(\\?\C:\saves\)" + name);
  EXPECT_EQ(os::long_form(LR"(\\server\share\)" + name), LR"(\\?\UNC\server\share\)" + name);
  EXPECT_EQ(os::long_form(LR"(\\?\C:\saves/)" + name), LR"(\\?\C:\saves\)" + name);
}

TEST(Arguments, ThatTheGameMadeUpStayAsTheyAre) {
  const char* const argv[] = {"game", "--data-dir", "Zoë 游戏"};
  EXPECT_THAT(os::utf8_arguments(3, argv),
              ::testing::ElementsAre("game", "--data-dir", "Zoë 游戏"));
}

}  // namespace entracte::windows_test

#endif
