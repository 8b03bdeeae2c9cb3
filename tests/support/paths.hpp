#pragma once

#include <filesystem>

namespace entracte::testing {

/// A file or folder beneath the source tree's `tests/`.
std::filesystem::path test_file(const std::filesystem::path& relative);

/// A new, empty folder that is removed with this object.
class ScratchDir {
 public:
  ScratchDir();
  ~ScratchDir();
  ScratchDir(const ScratchDir&) = delete;
  ScratchDir& operator=(const ScratchDir&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace entracte::testing
