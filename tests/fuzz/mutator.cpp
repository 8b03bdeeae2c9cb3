// Stands in for libFuzzer with any compiler: runs each seed, then random changes to the seeds.
// Usage: fuzz-NAME [-seed=N] [-runs=N] FILE-OR-FOLDER...
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <entracte/app/random.hpp>

#include "fuzz/fuzz.hpp"
#include "os/os.hpp"

namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

// Limits of the binary formats' numbers, and the punctuation of the text formats.
constexpr std::string_view telling_bytes = "\0\1\x17\x18\x1b\x7f\x80\xff\n\r \"'#,-.09=[\\]{}"sv;

void mutate(std::string& bytes, std::string_view other, entracte::Random& random) {
  const auto below = [&](std::size_t count) {
    return static_cast<std::size_t>(random.below(count));
  };
  const std::size_t at = below(bytes.size() + 1);
  const char telling = telling_bytes[below(telling_bytes.size())];
  const std::size_t length = 1 + below(16);
  switch (below(8)) {
    case 0: bytes.resize(at); break;
    case 1: bytes.erase(at, length); break;
    case 2: bytes.insert(at, length, telling); break;
    case 3: bytes.insert(at, other.substr(below(other.size()), 4 * length)); break;
    case 4: bytes.replace(at, 1, 1, telling); break;
    case 5: bytes.replace(at, 1, 1, static_cast<char>(below(256))); break;
    default:
      if (at < bytes.size()) bytes[at] = static_cast<char>(bytes[at] ^ (1 << below(8)));
  }
}

// The copy has no spare capacity, so AddressSanitizer sees a read past its end.
void run(const std::string& bytes) {
  const std::vector<std::uint8_t> exact(bytes.begin(), bytes.end());
  LLVMFuzzerTestOneInput(exact.data(), exact.size());
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  std::uint64_t runs = 0;
  std::vector<fs::path> files;
  for (const std::string& word : std::vector<std::string>(argv + 1, argv + argc)) {
    if (word.starts_with("-seed=")) {
      seed = std::stoull(word.substr(6));
    } else if (word.starts_with("-runs=")) {
      runs = std::stoull(word.substr(6));
    } else if (fs::is_directory(word)) {
      for (const auto& entry : fs::directory_iterator(word)) files.push_back(entry.path());
    } else {
      files.emplace_back(word);
    }
  }
  std::ranges::sort(files);

  std::vector<std::string> seeds;
  for (const fs::path& file : files) {
    const auto contents = entracte::os::read_file(file, 1 << 20);
    if (contents.error) {
      std::fprintf(stderr, "%s: %s\n", file.string().c_str(), contents.error.message().c_str());
      return 2;
    }
    run(seeds.emplace_back(contents.bytes));
  }
  if (seeds.empty()) {
    std::fprintf(stderr, "Usage: %s [-seed=N] [-runs=N] FILE-OR-FOLDER...\n", argv[0]);
    return 2;
  }

  // Each input is written first, so that it is there after a crash of any kind.
  const fs::path kept = fs::absolute(fs::path(argv[0]).stem().string() + ".input");
  if (runs > 0) std::fprintf(stderr, "If this fails, the input is in %s\n", kept.string().c_str());
  entracte::Random random(seed);
  for (std::uint64_t i = 0; i < runs; ++i) {
    std::string bytes = seeds[i % seeds.size()];
    for (int changes = random.between(1, 3); changes > 0; --changes) {
      mutate(bytes, seeds[static_cast<std::size_t>(random.below(seeds.size()))], random);
    }
    fs::remove(kept);  // Truncating it would make some file systems wait for the disk.
    std::ofstream(kept, std::ios::binary) << bytes;
    run(bytes);
  }
  if (runs > 0) fs::remove(kept);
  return 0;
}
