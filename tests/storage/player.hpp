#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include <entracte/storage/scores.hpp>
#include <entracte/storage/settings.hpp>
#include <entracte/storage/unlocks.hpp>

#include "storage/files/data_folder.hpp"
#include "storage/files/files.hpp"
#include "support/paths.hpp"

namespace entracte::storage_test {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

inline DateTime fixed_date() { return {.year = 2001, .month = 2, .day = 3}; }

inline std::string sample(const std::string& name) {
  return os::read_file(testing::test_file("storage/samples/" + name), 1 << 20).bytes;
}

/// A data folder, and what its player can do to it.
class Folder {
 public:
  std::string path() const { return os::path_to_utf8(dir_.path()); }
  os::Path operator/(const std::string& name) const { return dir_ / name; }

  bool has(const std::string& name) const { return std::filesystem::exists(dir_ / name); }
  std::string read(const std::string& name) const {
    return os::read_file(dir_ / name, 1 << 26).bytes;
  }
  void write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories((dir_ / name).parent_path());
    std::ofstream(dir_ / name, std::ios::binary) << bytes;
  }

 private:
  testing::ScratchDir dir_;
};

/// The storage services of one run of a game.
struct Session {
  explicit Session(std::unique_ptr<detail::Files> files, detail::Journal* journal = nullptr)
      : gate(journal),
        data(std::move(files), gate, [this](const std::string& text) { heard.push_back(text); }) {}
  explicit Session(const Folder& folder) : Session(detail::files_on_disk(folder.path())) {}

  /// Once the writing is done.
  const std::vector<std::string>& warnings() {
    data.flush();
    return heard;
  }

  std::vector<std::string> heard;
  detail::Gate gate;
  detail::DataFolder data;
  Settings settings{data};
  Scores scores{data, fixed_date};
  Unlocks unlocks{data};
};

enum class Pace { slow, normal, fast };

inline const Setting<float> music{"audio.music", 0.75F, 0, 1};
inline const Setting<bool> shake{"game.shake", true};
inline const Setting<int> lives{"game.lives", 3, 1, 9};
inline const Setting<Pace> pace{"game.pace", Pace::normal, {"slow", "normal", "fast"}};
inline const Setting<std::string> player{"player", ""};
inline const Setting<std::vector<std::string>> jump{"controls.jump", {"space"}};

}  // namespace entracte::storage_test
