#include "time/pace_keeper.hpp"

#include <algorithm>
#include <cmath>

namespace entracte::detail {
namespace {

using namespace std::chrono_literals;

// A wake-up this late was kept waiting by other programs, not by the timer.
constexpr Duration crowded_out = 1ms;
constexpr int crowded_wakes_when_busy = 4;

double period_in_ns(double frames_per_second) {
  constexpr double one_day = 86'400e9;
  return std::min(1e9 / frames_per_second, one_day);
}

}  // namespace

PaceKeeper::PaceKeeper(double frames_per_second, Duration now)
    : period_(static_cast<Duration::rep>(period_in_ns(frames_per_second))),
      period_fraction_(std::fmod(period_in_ns(frames_per_second), 1.0)),
      beat_(now),
      last_return_(now) {}

void PaceKeeper::wait(PaceClock& clock) {
  const Duration deadline = next_deadline();
  const Duration margin = wake_margin();
  const Duration wake = deadline - margin;

  Duration now = clock.now();
  if (now < wake) {
    while (now < wake) {
      clock.sleep(wake - now);
      now = clock.now();
    }
    Duration oversleep = now - wake;
    while (now < deadline) now = clock.now();
    if (now - deadline > crowded_out) oversleep = now - wake;  // Lost the core while spinning.
    oversleeps_[sleeps_++ % oversleeps_.size()] = oversleep;
  }
  while (now < deadline) now = clock.now();

  last_return_ = now;
  if (now - beat_ > std::max<Duration>(period_ / 2, 5ms)) beat_ = now;  // A stall is forgotten.
}

// A frame that was a little late is made up for, so that the rate holds, but gently: no frame is
// cut by more than an eighth.
Duration PaceKeeper::next_deadline() {
  beat_ += period_;
  fraction_owed_ += period_fraction_;
  if (fraction_owed_ >= 1) {
    fraction_owed_ -= 1;
    beat_ += 1ns;
  }
  return std::max(beat_, last_return_ + period_ - period_ / 8);
}

// The margin that would have covered nine in ten of the latest oversleeps, or the largest one
// whose spinning would have stayed within the budget.
Duration PaceKeeper::wake_margin() const {
  const auto count = static_cast<int>(std::min(sleeps_, oversleeps_.size()));
  if (count == 0) return {};
  auto sorted = oversleeps_;
  std::sort(sorted.begin(), sorted.begin() + count);
  if (count >= crowded_wakes_when_busy && sorted[count - crowded_wakes_when_busy] > crowded_out) {
    return {};
  }

  const Duration budget = std::min<Duration>(period_ / 40, 150us) * count;
  Duration margin = sorted[0];
  Duration spent{};
  for (int i = 1; i <= count * 9 / 10; ++i) {
    // Raising the margin to the next oversleep makes each of the `i` earlier wakes spin longer.
    const Duration rise = std::min(sorted[i] - margin, (budget - spent) / i);
    margin += rise;
    spent += rise * i;
  }
  return std::min({margin, crowded_out, period_ / 4});
}

}  // namespace entracte::detail
