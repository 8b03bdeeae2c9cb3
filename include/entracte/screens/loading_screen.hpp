#pragma once

#include <optional>
#include <string>

#include <entracte/flow/load.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// A progress bar, the prompt of `wait_for_press` and, if the load fails, the cause with Retry and
/// Cancel. Its state name is "Loading".
/// Without the shell: `set_loading_screen(stack, screens::make<LoadingScreen>())`.
class LoadingScreen : public State {
 public:
  /// Back gives up the load, unless `back_cancels` is false.
  explicit LoadingScreen(LoadStatus loading, bool back_cancels = true);

  std::string_view state_name() const override { return "Loading"; }

 protected:
  void on_enter() override;
  void on_update(const Tick& tick) override;
  void on_draw(const Frame& frame) override;

 private:
  void build();

  LoadStatus loading_;
  bool back_cancels_;
  bool awaits_press_ = false;
  std::optional<std::string> failure_;
};

}  // namespace entracte::screens
