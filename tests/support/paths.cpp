#include "support/paths.hpp"

#include <random>
#include <string>

namespace entracte::testing {

std::filesystem::path test_file(const std::filesystem::path& relative) {
  return std::filesystem::path(ENTRACTE_TESTS_DIR) / relative;
}

ScratchDir::ScratchDir() {
  std::random_device random;
  do {
    path_ = std::filesystem::temp_directory_path() / ("entracte-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(path_));
}

ScratchDir::~ScratchDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace entracte::testing
