// What a snapshot of the demo costs, and a step back, beside a frame at 60 Hz. Each act is measured
// as it begins, when it has the most bricks. The times are the processor's, so that other programs
// disturb them less.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <vector>

#include <entracte/kit.hpp>

#include "game/acts.hpp"
#include "limelight.hpp"
#include "states/play.hpp"

namespace {

using namespace entracte;

void require(const SaveResult& result) {
  if (!result) throw std::runtime_error(result.error);
}

// The median of 15 rounds.
template <class Work>
double microseconds_for(int repeats, Work work) {
  std::vector<double> rounds;
  for (int round = 0; round < 15; ++round) {
    const std::clock_t start = std::clock();
    for (int i = 0; i < repeats; ++i) work();
    rounds.push_back(static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / repeats);
  }
  std::ranges::sort(rounds);
  return rounds[rounds.size() / 2];
}

double percent_of_frame(double microseconds) { return microseconds * 60 / 1e4; }

}  // namespace

int main() {
  std::puts("act            bytes    snapshot  of a frame    step back  of a frame");
  for (int act = 0; act < limelight::act_count; ++act) {
    Driver game(program<limelight::Play>(limelight::options(), act));
    game.wait(120);
    auto& rewind = game.use<Rewind>();
    require(rewind.snapshot());
    const std::size_t bytes = rewind.bytes_used();
    const double snapshot = microseconds_for(100, [&] { require(rewind.snapshot()); });
    const double step = microseconds_for(4, [&] {
      require(rewind.back());
      game.stack().settle();
    });
    std::printf("%-12s %7zu %8.0f us %10.2f%% %9.0f us %10.1f%%\n",
                std::string(limelight::act_names.at(act)).c_str(), bytes, snapshot,
                percent_of_frame(snapshot), step, percent_of_frame(step));
  }
}
