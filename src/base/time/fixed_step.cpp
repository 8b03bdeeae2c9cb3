#include <entracte/time/fixed_step.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace entracte {
namespace {

constexpr std::int64_t billion = 1'000'000'000;
constexpr std::int64_t one_tick = billion;

// Two clock readings, each up to a millisecond off, and a little to spare.
constexpr std::int64_t clock_noise_ns = 2'050'000;

// 0.45%: more than a display may be off and still snap, less than ticks may drift.
std::int64_t forgivable(std::int64_t time) { return time / 2000 * 9; }

int option_in_range(const char* name, int value, int most, int fallback) {
  if (value >= 1 && value <= most) return value;
  std::fprintf(stderr, "entracte: FixedStep's %s is %d, but must be from 1 to %d. Using %d.\n",
               name, value, most, fallback);
  return fallback;
}

}  // namespace

FixedStep::FixedStep() = default;

FixedStep::FixedStep(FixedStepOptions options) {
  options_ = {.ticks_per_second = option_in_range("ticks_per_second", options.ticks_per_second,
                                                  1'000'000, options_.ticks_per_second),
              .max_ticks_per_frame =
                  option_in_range("max_ticks_per_frame", options.max_ticks_per_frame,
                                  std::numeric_limits<int>::max(), options_.max_ticks_per_frame),
              .snap = options.snap};
}

int FixedStep::advance(Duration elapsed) {
  if (resync_) {
    resync_ = false;
    phase_ = debt_ = 0;
    return 1;
  }
  if (elapsed <= Duration::zero()) return 0;

  // A whole second is a whole number of ticks. Dropping those that would be forgotten anyway
  // keeps the phase exact and the product in range.
  const std::int64_t rate = options_.ticks_per_second;
  const std::int64_t most = options_.max_ticks_per_frame;
  const std::int64_t seconds = std::min<std::int64_t>(elapsed.count() / billion, most / rate + 2);
  const std::int64_t time = (seconds * billion + elapsed.count() % billion) * rate;

  phase_ += options_.snap ? snapped(time) : time;
  const std::int64_t ticks = phase_ / one_tick;
  phase_ %= one_tick;
  return static_cast<int>(std::min(ticks, most));
}

// Rounds a frame that lasted nearly a whole number of ticks, and keeps the difference as a debt.
// Clock noise cancels out in the debt, and a display that is slightly off adds less to it than is
// forgiven. Any other display soon fills it, and from then on time passes through unchanged.
std::int64_t FixedStep::snapped(std::int64_t elapsed) {
  const std::int64_t noise = std::min(clock_noise_ns * options_.ticks_per_second, one_tick / 2);
  const std::int64_t whole = (elapsed + one_tick / 2) / one_tick * one_tick;
  const std::int64_t allowance = forgivable(elapsed);

  if (whole == 0 || std::abs(elapsed - whole) > noise + allowance) {
    const std::int64_t repaid = std::max(debt_, -elapsed);
    debt_ -= repaid;
    return elapsed + repaid;
  }

  const std::int64_t owed = debt_ + elapsed - whole;
  if (std::abs(owed) <= noise + allowance) {
    debt_ = owed - std::clamp(owed, -allowance, allowance);
    return whole;
  }
  debt_ = std::clamp(owed, -noise, noise);
  return whole + owed - debt_;
}

void FixedStep::resync() { resync_ = true; }

Duration FixedStep::step() const {
  return Duration((billion + options_.ticks_per_second - 1) / options_.ticks_per_second);
}

float FixedStep::alpha() const {
  return static_cast<float>(static_cast<double>(phase_) / one_tick);
}

}  // namespace entracte
