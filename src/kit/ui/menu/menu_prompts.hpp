#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include <entracte/ui/menu.hpp>

#include "ui/menu/prompt_bar.hpp"

namespace entracte::detail {

class MenuModel;

/// Chooses what the bar at the foot of a menu says.
class MenuPrompts {
 public:
  explicit MenuPrompts(MenuModel& menu) : menu_(menu) {}

  const PromptBar& bar() const { return bar_; }
  /// Puts the bar above `bottom`, and gives its top.
  float place(float side, float bottom);
  /// Brings the bar up to date, if it is stale.
  void arrange();
  void invalidate() { stale_ = true; }
  /// Only what depends on the focus may be stale.
  void focus_moved() { focus_stirred_ = true; }

  /// Shows a line in place of the prompts for a while. Empty text ends it.
  void notify(ui::Text text, ui::Tone tone = ui::Tone::normal,
              Duration length = std::chrono::seconds(3));
  void end_old_notice();
  const ui::Text& notice() const { return notice_; }

 private:
  // The focus decides the prompts by its verb, and by whether it takes typing. The bars for those
  // seen since the last change are kept, so that moving the focus allocates nothing.
  using Kind = std::pair<std::string_view, bool>;

  std::vector<PromptBar::Prompt> list() const;

  MenuModel& menu_;
  Rect area_;
  PromptBar bar_;
  Kind key_;
  std::vector<std::pair<Kind, PromptBar>> spare_bars_;
  bool stale_ = true;
  bool focus_stirred_ = false;
  ui::Text notice_;
  ui::Tone notice_tone_{};
  Duration notice_until_{};
};

}  // namespace entracte::detail
