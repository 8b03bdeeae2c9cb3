#pragma once

#include <algorithm>
#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/flow/transition.hpp>

namespace entracte::detail {

/// One running transition.
class Scene final : public TransitionScene {
 public:
  Scene(Stack& stack, const float& alpha) : stack_(stack), alpha_(alpha) {}

  const Effect* effect() const override { return look.get(); }
  RequestKind kind() const override { return request_kind; }
  float progress() const override { return progress_at(alpha_); }
  bool old_is_live() const override { return live; }
  bool interrupted() const override { return interrupts; }
  bool has_one_picture() const override { return one_picture; }
  float first_progress() const override { return began_at; }
  std::size_t shared_count() const override { return shared; }

  void draw_old(std::size_t skip) const override {
    for (std::size_t i = skip; i < old.size(); ++i) draw_state(*old[i], alpha_);
  }
  void draw_new(std::size_t skip) const override {
    std::size_t i = 0;
    for (State* state = lowest_visible(stack_); state; state = inspect(*state).above) {
      if (i++ >= skip) draw_state(*state, alpha_);
    }
  }
  void draw_shared() const override {
    for (std::size_t i = 0; i < shared; ++i) draw_state(*old[i], alpha_);
  }

  // Like the game's own motion, the picture lies between the last two updates.
  float progress_at(float alpha) const {
    const double shown = static_cast<double>(elapsed.count()) -
                         static_cast<double>(last_step.count()) * (1.0 - alpha);
    if (!stops_at) return eased(shown);
    return shown < static_cast<double>(stops_at->count()) ? (std::min)(eased(shown), 0.5f) : 0.5f;
  }

  void advance(Duration dt) {
    last_step = stops_at ? std::clamp(*stops_at - elapsed, Duration::zero(), dt) : dt;
    elapsed += last_step;
  }

  /// When the eased progress gets that far.
  Duration time_at(float progress) const {
    if (progress <= 0) return {};
    Duration low{};
    Duration high = transition.duration();
    while (high - low > Duration(1)) {
      const Duration middle = low + (high - low) / 2;
      (eased(static_cast<double>(middle.count())) < progress ? low : high) = middle;
    }
    // Without the error of a float, which would make it end a tick late.
    return std::chrono::round<std::chrono::microseconds>(high);
  }

  void jump_to(Duration time) {
    elapsed = time;
    last_step = {};
    began_at = progress_at(1);
  }

  // Keeps `shared` true to what is visible now.
  void trim_shared() {
    std::size_t same = 0;
    for (State* state = lowest_visible(stack_); same < shared && state == old[same]; ++same) {
      state = inspect(*state).above;
    }
    shared = same;
  }

  void forget(const State& state) {
    const auto found = std::find(old.begin(), old.end(), &state);
    if (found == old.end()) return;
    shared = std::min(shared, static_cast<std::size_t>(found - old.begin()));
    old.erase(found);
  }

  Transition transition;
  std::shared_ptr<const Effect> look;
  RequestKind request_kind{};
  Duration elapsed{};
  Duration last_step{};
  std::vector<State*> old;  ///< What was visible before, and still exists.
  std::size_t shared = 0;
  bool live = false;
  bool interrupts = false;

  // For a covering transition that hides a load.
  Ticket hides;                      ///< The request that waits for it.
  std::optional<Duration> stops_at;  ///< The middle, until there is a new picture to show.
  bool one_picture = false;
  bool leads_to_stand_in = false;
  float began_at = 0;

 private:
  float eased(double time) const {
    const auto fraction = static_cast<float>(
        std::clamp(time / static_cast<double>(transition.duration().count()), 0.0, 1.0));
    return transition.easing() ? transition.easing()(fraction) : fraction;
  }

  Stack& stack_;
  const float& alpha_;
};

}  // namespace entracte::detail
