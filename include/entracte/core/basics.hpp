#pragma once

#include <chrono>
#include <cstdint>

namespace entracte {

/// Time is whole nanoseconds, so sums never drift.
using Duration = std::chrono::nanoseconds;

/// What a state lets through to the states beneath it.
struct Layer {
  bool update_below = false;
  bool draw_below = false;
  bool input_below = false;
};

namespace layer {
/// Hides and pauses what is beneath.
inline constexpr Layer screen{};
/// Pauses what is beneath but shows it: a pause menu, a dialog.
inline constexpr Layer modal{.draw_below = true};
/// Hides and blocks nothing.
inline constexpr Layer hud{true, true, true};
}  // namespace layer

/// One update, on the clock of the state that gets it. That clock stops while the state is paused.
struct Tick {
  Duration dt;          ///< How long this update lasts.
  Duration time;        ///< The sum of `dt` over this state's earlier updates.
  std::uint64_t index;  ///< How many updates this state had before.

  /// `dt` in seconds.
  float seconds() const { return static_cast<float>(static_cast<double>(dt.count()) / 1e9); }
};

/// One draw.
struct Frame {
  float alpha;  ///< How far the picture is between the last two updates, 0 to 1.
};

/// A parameter that takes any `std::chrono` duration, such as `300ms` or `1.5s`. It is rounded to
/// the nearest nanosecond and limited to about 146 years either way; NaN counts as zero.
class AnyDuration : public Duration {
 public:
  constexpr AnyDuration() : Duration(0) {}
  template <class Rep, class Period>
  constexpr AnyDuration(std::chrono::duration<Rep, Period> time) : Duration(convert(time)) {}

 private:
  template <class Rep, class Period>
  static constexpr Duration convert(std::chrono::duration<Rep, Period> time) {
    constexpr Duration limit = (Duration::max)() / 2;
    constexpr auto edge = static_cast<double>(limit.count());
    const double count = std::chrono::duration<double, std::nano>(time).count();
    if (!(count > -edge && count < edge)) return count > 0 ? limit : count < 0 ? -limit : zero();
    if constexpr (std::chrono::treat_as_floating_point_v<Rep>) {
      return std::chrono::round<Duration>(time);
    } else {
      return std::chrono::duration_cast<Duration>(time);
    }
  }
};

}  // namespace entracte
