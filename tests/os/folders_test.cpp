#include "os/folders.hpp"

#include <gmock/gmock.h>

#include "support/paths.hpp"

namespace entracte::folders_test {

using entracte::testing::ScratchDir;
using os::FileKind;
using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

FileKind kind_of(const os::Path& path) {
  std::error_code error;
  const FileKind kind = os::file_kind(path, error);
  EXPECT_EQ(error == std::errc::no_such_file_or_directory, kind == FileKind::none);
  return kind;
}

TEST(Folders, AreMadeListedAndRemoved) {
  const ScratchDir dir;
  EXPECT_EQ(os::make_folder(dir / "a" / "b"), std::errc::no_such_file_or_directory);
  EXPECT_FALSE(os::make_folder(dir / "a"));
  EXPECT_FALSE(os::make_folder(dir / "a"));
  EXPECT_FALSE(os::make_folder(dir / "a" / "b"));
  ASSERT_FALSE(os::replace_file(dir / "a" / "f", "x"));
  EXPECT_EQ(os::make_folder(dir / "a" / "f"), std::errc::file_exists);
  EXPECT_EQ(kind_of(dir / "a" / "b"), FileKind::folder);
  EXPECT_EQ(kind_of(dir / "a" / "f"), FileKind::file);

  std::error_code error;
  EXPECT_THAT(os::list_folder(dir / "a", error),
              UnorderedElementsAre(dir / "a" / "b", dir / "a" / "f"));
  EXPECT_FALSE(error);
  EXPECT_TRUE(os::list_folder(dir / "none", error).empty());
  EXPECT_EQ(error, std::errc::no_such_file_or_directory);

  EXPECT_TRUE(os::remove_file(dir / "a"));
  EXPECT_FALSE(os::remove_tree(dir / "a"));
  EXPECT_EQ(kind_of(dir / "a"), FileKind::none);
  EXPECT_FALSE(os::remove_file(dir / "a"));
}

TEST(Folders, AStampChangesWithTheFile) {
  const ScratchDir dir;
  const std::string missing = os::file_stamp(dir / "f", 4);
  ASSERT_FALSE(os::replace_file(dir / "f", "one"));
  const std::string first = os::file_stamp(dir / "f", 4);
  EXPECT_NE(first, missing);
  EXPECT_EQ(os::file_stamp(dir / "f", 4), first);
  ASSERT_FALSE(os::replace_file(dir / "f", "two"));
  EXPECT_NE(os::file_stamp(dir / "f", 4), first);
}

TEST(Folders, TakePathsLongerThanWindowsUsuallyDoes) {
  const ScratchDir dir;
  const os::Path outer = dir / std::string(200, 'a');
  const os::Path inner = outer / std::string(200, 'b');
  const os::Path file = inner / std::string(200, 'c');
  const os::Path moved = inner / std::string(200, 'd');
  ASSERT_FALSE(os::make_folder(outer));
  ASSERT_FALSE(os::make_folder(inner));
  ASSERT_FALSE(os::replace_file(file, "far"));
  EXPECT_FALSE(os::move_file(file, moved));
  EXPECT_EQ(kind_of(moved), FileKind::file);
  EXPECT_EQ(os::read_file(moved, 3).bytes, "far");
  EXPECT_TRUE(os::file_stamp(moved, 3).starts_with("far"));
  std::error_code error;
  EXPECT_THAT(os::list_folder(inner, error), ElementsAre(moved));
  EXPECT_FALSE(os::remove_tree(outer));
  EXPECT_EQ(kind_of(outer), FileKind::none);
}

}  // namespace entracte::folders_test
