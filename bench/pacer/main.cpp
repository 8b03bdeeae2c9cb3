// Pacer beside std::this_thread::sleep_until: on the machine as it is, then with every core busy.
// Usage: bench-pacer [seconds for each row]
#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <thread>
#include <vector>

#include <entracte/time.hpp>

namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Row {
  double rate_error;
  double median_jitter;  // How far a frame's length is from the period, in seconds.
  double high_jitter;
  double shortest_frame;  // As a share of the period.
  double core_share;
};

double thread_cpu_seconds() {
#ifdef CLOCK_THREAD_CPUTIME_ID
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
#else
  return std::nan("");
#endif
}

Row measure(double rate, double seconds, const std::function<void()>& wait) {
  for (int warm_up = 0; warm_up < 32; ++warm_up) wait();

  std::vector<double> lengths(static_cast<std::size_t>(std::ceil(rate * seconds)));
  const double cpu_at_start = thread_cpu_seconds();
  wait();
  const Clock::time_point start = Clock::now();
  Clock::time_point last = start;
  for (double& length : lengths) {
    wait();
    const Clock::time_point now = Clock::now();
    length = Seconds(now - last).count();
    last = now;
  }
  const double cpu = thread_cpu_seconds() - cpu_at_start;
  const double total = Seconds(last - start).count();

  const double shortest = *std::min_element(lengths.begin(), lengths.end()) * rate;
  for (double& length : lengths) length = std::abs(length - 1 / rate);
  std::sort(lengths.begin(), lengths.end());
  return {static_cast<double>(lengths.size()) / total / rate - 1, lengths[lengths.size() / 2],
          lengths[lengths.size() * 99 / 100], shortest, cpu / total};
}

void print(const char* machine, double rate, const char* name, const Row& row,
           const Row& baseline) {
  std::printf("%-7s %4.0f  %-12s %+9.4f%% %9.1f us %7.3f %9.0f us %8.2f %7.2f%%\n", machine, rate,
              name, row.rate_error * 100, row.median_jitter * 1e6,
              row.median_jitter / baseline.median_jitter, row.high_jitter * 1e6, row.shortest_frame,
              row.core_share * 100);
  std::fflush(stdout);
}

void compare(const char* machine, double rate, double seconds) {
  const Clock::time_point start = Clock::now();
  double frames = 0;
  const Row baseline = measure(rate, seconds, [&] {
    std::this_thread::sleep_until(start +
                                  std::chrono::round<Clock::duration>(Seconds(++frames / rate)));
  });
  print(machine, rate, "sleep_until", baseline, baseline);

  entracte::Pacer pacer(rate);
  print(machine, rate, "Pacer", measure(rate, seconds, [&] { pacer.wait(); }), baseline);
}

}  // namespace

int main(int argc, char** argv) {
  const double seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 5;
  if (!(seconds > 0 && seconds <= 3600)) {
    std::fputs("usage: bench-pacer [seconds for each row, up to 3600]\n", stderr);
    return 2;
  }
  std::puts(
      "machine   Hz  limiter      rate error median jitter  ratio  99% jitter shortest  of core");
  compare("quiet", 60, seconds);
  compare("quiet", 240, seconds);

  std::atomic<bool> done = false;
  std::vector<std::thread> load(2 * std::max(std::thread::hardware_concurrency(), 1U));
  for (std::thread& thread : load) {
    thread = std::thread([&] {
      while (!done.load(std::memory_order_relaxed)) {
      }
    });
  }
  compare("busy", 60, seconds / 2);
  compare("busy", 240, seconds / 2);
  done = true;
  for (std::thread& thread : load) thread.join();
}
