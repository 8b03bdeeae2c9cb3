// How the cost of saves and score files grows with their size. Ten times the size should take no
// more than about ten times as long. With an argument, it runs each row once in `measured`, for
// callgrind.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <random>

#include <entracte/kit.hpp>

extern "C" [[gnu::noinline]] void measured(const std::function<void()>& work) { work(); }

namespace {

using namespace entracte;
namespace fs = std::filesystem;

struct Unit {
  Vec2 position{1, 2};
  int health = 100;
  std::string name = "unit";
  void fields(Archive& archive) { archive("position", position)("health", health)("name", name); }
};

struct World : State, Saveable {
  static constexpr SavedAs saved_as{"World"};
  void fields(Archive& archive) override { archive("units", units); }
  std::vector<Unit> units;
};

double best_milliseconds(const std::function<void()>& work) {
  double best = 1e30;
  for (int round = 0; round < 7; ++round) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    best = std::min(best, took.count());
  }
  return best;
}

double warm_and_count(const std::function<void()>& work) {
  work();
  measured(work);
  return 0;
}

struct Costs {
  double save;
  double restore;
  double start;
  double add_score;
};

void require(const SaveResult& result) {
  if (!result) throw std::runtime_error(result.error);
}

Costs measure(const fs::path& folder, int size, double (*cost_of)(const std::function<void()>&)) {
  fs::create_directories(folder);
  {
    std::ofstream scores(folder / "scores.toml");
    for (int i = 0; i < size; ++i) {
      scores << "[[scores.main]]\nname = \"Player\"\nscore = " << i << "\ndate = 2000-01-01\n\n";
    }
  }
  const Program program = entracte::program<World>({.width = 64, .height = 64});
  const DriverOptions options{.data_dir = folder.string()};

  Costs costs{};
  costs.start = cost_of([&] { const Driver started(program, options); });

  Driver game(program, options);
  std::int64_t score = size;
  costs.add_score = cost_of([&] { game.use<Scores>().add("Player", ++score); });
  game.send(Suspending{});  // Waits for the writes, which would compete with the rows below.

  Saves& saves = game.use<Saves>();
  saves.add<World>();
  game.find<World>()->units.resize(static_cast<std::size_t>(size));
  costs.save = cost_of([&] { require(saves.save("slot")); });
  game.send(Suspending{});
  costs.restore = cost_of([&] {
    require(saves.restore("slot"));
    game.stack().settle();
  });
  return costs;
}

void print(const char* row, double once, double tenfold) {
  std::printf("%-28s %9.3f ms %9.3f ms %7.1f %7d\n", row, once, tenfold, tenfold / once, 10);
}

}  // namespace

int main(int argc, char** /*argv*/) {
  const auto cost_of = argc > 1 ? warm_and_count : best_milliseconds;
  const fs::path scratch =
      fs::temp_directory_path() / ("entracte-bench-" + std::to_string(std::random_device()()));
  const Costs once = measure(scratch / "once", 2000, cost_of);
  const Costs tenfold = measure(scratch / "tenfold", 20'000, cost_of);
  fs::remove_all(scratch);
  if (argc > 1) return 0;

  std::puts("time on the main thread     2,000 items       20,000   ratio  linear");
  print("start with that many scores", once.start, tenfold.start);
  print("add a score", once.add_score, tenfold.add_score);
  print("save", once.save, tenfold.save);
  print("restore", once.restore, tenfold.restore);
}
