#include <array>
#include <map>

#include <entracte/core/extension.hpp>
#include <entracte/entracte.hpp>
#include <entracte/storage/archive.hpp>

#include "fuzz/fuzz.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/files.hpp"
#include "storage/saves/save_access.hpp"
#include "storage/saves/save_format.hpp"

using namespace entracte;
using namespace entracte::detail;
using fuzz::require;

namespace {

struct Ball {
  float x = 0;
  std::optional<double> speed;  // Not in the sample, whose "speed" is a plain number.
  void fields(Archive& archive) { archive("x", x)("s", speed); }
};

// The sample's states. Their fields with names of one letter are for the fuzzer to find.
struct Play : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override {
    archive("score", score)("balls", balls)("m", map)("v", variant)("b", blob)("a", array);
  }

  int score = 0;
  std::vector<Ball> balls;
  std::map<std::string, std::int8_t> map;
  std::variant<std::monostate, bool, std::string> variant;
  std::vector<std::byte> blob;
  std::array<std::uint16_t, 2> array{};
};

struct Note : State, Saveable {
  static constexpr SavedAs saved_as{"Note"};
  void fields(Archive& archive) override { archive("text", text); }
  std::string text;
};

struct Running : State {};

// A replay's folder drops what is written to it, and so starts no thread.
struct NoWrites final : Journal {
  bool replays() const override { return true; }
  Answer ask(std::string_view, const std::function<Answer()>&, bool) override { return {}; }
  Duration tick(Duration dt) override { return dt; }
};

void check(std::string_view bytes) {
  NoWrites journal;
  const Gate gate(&journal);
  DataFolder folder(files_in_memory(), gate);
  Random random(5);
  Stack stack;
  Saves saves({folder, stack, random, "Test", [] { return DateTime{}; }});
  saves.add<Play>();
  saves.add<Note>();
  stack.on_error([](const Error& error) {
    std::fprintf(stderr, "%s\n", error.message.c_str());
    require(false, "a save that was accepted enters without an error");
  });
  stack.push<Running>();
  stack.settle();

  const bool restored = SaveAccess::restore_bytes(saves, bytes).error.empty();
  stack.update(std::chrono::milliseconds(10));
  if (restored) {
    require(stack.size() > 0 && !stack.find<Running>(), "a restore replaces the whole stack");
    require(saves.save("again").error.empty(), "what was restored can be saved");
  } else {
    require(stack.size() == 1 && stack.find<Running>() && random == Random(5),
            "a refused save leaves the game untouched");
  }
  stack.quit();
  stack.settle();
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes = fuzz::as_text(data, size);
  const std::size_t header = seal_save({}).size();
  // The input as it is tries the header. With a right header, its body gets past the checksum.
  if (unseal_save(bytes).error.empty()) {
    check(bytes);
  } else if (size >= header) {
    check(seal_save(bytes.substr(header)));
  }
  return 0;
}
