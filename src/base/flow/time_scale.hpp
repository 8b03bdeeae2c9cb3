#pragma once

#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/flow/time_scale.hpp>

namespace entracte::detail {

/// The speed of a state or of a child stack: it turns each tick into a number of updates.
class TimeScale {
 public:
  struct Stretch {
    double scale = 1;
    Duration left{};
  };
  /// All that a save has to hold.
  struct Values {
    double lasting = 1;
    std::vector<Stretch> stretches;  ///< The last one counts, and ends first.
    double owed = 0;                 ///< Updates. Below zero, the last one is still being shown.
  };

  static TimeScale& of(State& state);
  static TimeScale& of(const ChildStack& stack);
  /// Null if the state has never had a scale.
  static const TimeScale* find(const State& state);

  double scale() const;
  void set(double scale);
  void set(double scale, Duration length);
  void restore() { set(values_.lasting); }

  /// As `Pace`'s. `stack` is the one that the tick comes from.
  bool begin_tick(Stack& stack, Duration& dt);
  bool repeats(Stack& stack);
  float alpha(float of_stack) const;

  bool was_set() const { return was_set_; }
  const Values& values() const { return values_; }
  static bool are_possible(const Values& values);
  void set_values(Values values);

 private:
  void changed();
  bool take_update();

  Values values_;
  double tick_scale_ = 1;  ///< That of the last tick.
  bool scales_dt_ = false;
  bool was_set_ = false;
};

}  // namespace entracte::detail
