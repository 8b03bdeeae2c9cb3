#pragma once

#include <string>
#include <vector>

#include <entracte/ui/text.hpp>

#include "ui/context.hpp"

namespace entracte::detail {

/// The line at the foot of a menu that says which control does what. Its entries can be clicked.
class PromptBar {
 public:
  struct Prompt {
    std::string action;  ///< Empty for a notice.
    ui::Text label;
    bool essential = false;  ///< It gets a second line; others are left out when there is no room.
    std::string second_action{};
    ui::Tone tone = ui::Tone::muted;
  };

  /// The height that the essential prompts need. It does not depend on the focus.
  static float height_for(const MenuModel& menu, const std::vector<Prompt>& prompts, float width);

  void arrange(const MenuModel& menu, const std::vector<Prompt>& prompts, Rect area, Align align);
  /// The action at a point, or null.
  const std::string* action_at(Vec2 point) const;
  void draw(const Skin& skin) const;

 private:
  struct Cap {
    std::string action;
    Caption name{};
    float width = 0;
  };
  struct Entry {
    std::string action;
    std::vector<Cap> caps{};
    Caption label{};
    ui::Tone tone{};
    bool essential = false;
    Rect rect{};
  };

  static Entry make_entry(const MenuModel& menu, const Prompt& prompt, float width);

  std::vector<Entry> entries_;

  bool bare_ = false;  // With touch there is no control to name, and the prompt is a button.
};

}  // namespace entracte::detail
