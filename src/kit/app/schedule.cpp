#include "app/schedule.hpp"

#include <algorithm>
#include <utility>

namespace entracte::detail {

Schedule::Schedule(FixedStepOptions options, bool variable)
    : fixed_(options),
      variable_(variable),
      max_ticks_((std::max)(1, options.max_ticks_per_frame)),
      usual_elapsed_(fixed_.step()) {}

void Schedule::begin_frame(Duration elapsed) {
  // Two frames, because a state that an event brings in is first drawn after the clock is read.
  const bool slow_entry = wary_frames_ > 0 && elapsed > usual_elapsed_ + step() * 3 / 2;
  if (wary_frames_ > 0) --wary_frames_;
  const bool resync = std::exchange(resync_, false) || slow_entry;
  if (!resync) usual_elapsed_ = (std::min)(elapsed, step() * max_ticks_);

  if (variable_) {
    budget_ += resync ? (std::min)(usual_elapsed_, step()) : usual_elapsed_;
    return;
  }
  if (resync) fixed_.resync();
  ticks_ = fixed_.advance(elapsed);
  alpha_ = fixed_.alpha();
}

void Schedule::begin_exact_frame(int ticks) {
  ticks_ = ticks;
  if (ticks > 0) alpha_ = 1;
}

Duration Schedule::next_dt() const { return ticks_ > 0 ? step() : budget_; }

void Schedule::ran(Duration dt) {
  if (ticks_ > 0) {
    --ticks_;
  } else {
    budget_ -= dt;
  }
}

void Schedule::drop_rest() {
  ticks_ = 0;
  budget_ = (std::min)(budget_, Duration::zero());
}

}  // namespace entracte::detail
