// bench-stack                 lists the cases
// bench-stack CASE COUNT      runs one COUNT times inside `measured`, for callgrind
// bench-stack CASE COUNT time also prints the nanoseconds of one run, from the best of 15 rounds

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "design.hpp"

namespace {

using namespace bench;

struct Case {
  std::string name;
  std::function<Runner()> make;
};

std::vector<Case> all_cases() {
  std::vector<Case> cases;
  const auto add = [&](const std::string& design, Runner (*make)(Workload, int), int paused) {
    cases.push_back({design + "/frame", [=] { return make(Workload::frame, paused); }});
    cases.push_back({design + "/change", [=] { return make(Workload::change, paused); }});
    cases.push_back({design + "/push-pop", [=] { return make(Workload::push_pop, paused); }});
  };
  add("singletons", singletons, 0);
  add("textbook", textbook, 0);
  add("entracte", bench::entracte, 0);
  add("entracte-deep", bench::entracte, 1000);
#ifdef BENCH_BOOST
  add("statechart", statechart, 0);
  add("msm", msm, 0);
#endif
  cases.push_back({"huds/40", [] { return tick_of_huds(40); }});
  cases.push_back({"huds/4000", [] { return tick_of_huds(4000); }});
  cases.push_back({"idle/1", [] { return idle_tick(1); }});
  cases.push_back({"idle/100000", [] { return idle_tick(100'000); }});
  return cases;
}

double best_time(const Runner& run, long count) {
  double best = 1e9;
  for (int round = 0; round < 15; ++round) {
    const auto start = std::chrono::steady_clock::now();
    run(count);
    const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
    best = std::min(best, took.count() / static_cast<double>(count));
  }
  return best;
}

}  // namespace

[[gnu::noinline]] void measured(const bench::Runner& run, long count) {
  run(count);
  bench::bump();  // Not a tail call, so that callgrind sees it end.
}

int main(int argc, char** argv) {
  for (const Case& one : all_cases()) {
    if (argc == 1) std::puts(one.name.c_str());
    if (argc == 1 || one.name != argv[1]) continue;
    const Runner run = one.make();
    run(10);
    const long count = argc > 2 ? std::strtol(argv[2], nullptr, 10) : 1;
    measured(run, count);
    if (argc > 3) std::printf("%.1f\n", best_time(run, count));
    return 0;
  }
  if (argc > 1) std::fprintf(stderr, "bench-stack: there is no case named %s\n", argv[1]);
  return argc == 1 ? 0 : 2;
}
