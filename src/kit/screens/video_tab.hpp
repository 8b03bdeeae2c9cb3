#pragma once

#include <functional>
#include <vector>

#include <entracte/app/window.hpp>
#include <entracte/core/state.hpp>
#include <entracte/ui/menu.hpp>

namespace entracte::detail {

/// The video tab of the options. It edits a draft, which Apply tries out.
class VideoTab {
 public:
  /// `rebuild` fills the screen's menu anew: the sizes on offer depend on the mode.
  VideoTab(State& screen, std::function<void()> rebuild);

  /// Adds the tab, with what the window can do; none if it can do nothing.
  void add_to(ui::Menu& menu);
  /// Whether the player has changed something and not applied it.
  bool has_draft() const { return features_.keeps_mode && draft_ != window_.video(); }

  /// Call it each tick: the rows follow a change that was made elsewhere.
  void follow_window();

 private:
  std::vector<WindowSize> sizes_on_offer() const;
  void add_fullscreen(ui::Menu& menu);
  void add_mode(ui::Menu& menu);
  void add_size(ui::Menu& menu);
  void add_frame_cap(ui::Menu& menu);
  void apply();
  void drop_draft();

  State& screen_;
  Window& window_;
  std::function<void()> rebuild_;
  WindowFeatures features_;
  VideoSettings draft_;
  VideoSettings seen_ = draft_;  ///< What was in force when the rows were made.
  std::vector<WindowSize> display_sizes_;
};

}  // namespace entracte::detail
