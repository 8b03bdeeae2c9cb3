// Fails if a warm frame touches the heap, or a new state takes more than itself and its input
// scope.

#include <cstdio>

#include "design.hpp"

namespace bench {
extern long allocations;
}

int main() {
  using bench::Workload;
  const auto count = [](const bench::Runner& run) {
    run(10);
    const long before = bench::allocations;
    run(1000);
    return bench::allocations - before;
  };
  // The counter itself must work.
  bool good = count(bench::textbook(Workload::change, 0)) == 1000;
  for (const int paused : {0, 1000}) {
    for (const Workload workload : {Workload::frame, Workload::change, Workload::push_pop}) {
      const long made = count(bench::entracte(workload, paused));
      std::printf("workload %d over %d paused states: %ld allocations\n",
                  static_cast<int>(workload), paused, made);
      good = good && made <= (workload == Workload::frame ? 0 : 2000);
    }
  }
  return good ? 0 : 1;
}
