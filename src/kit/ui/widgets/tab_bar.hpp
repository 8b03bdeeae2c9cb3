#pragma once

#include <vector>

#include "ui/widgets/widget.hpp"

namespace entracte::detail {

/// The line of tabs. When they do not all fit, it shows those around the open one, with arrows.
class TabBar final : public Widget {
 public:
  struct Tab {
    ui::Text text;
    Caption caption{};
    Rect rect{};  ///< Empty while it is out of sight.
  };

  explicit TabBar(MenuModel& owner) : Widget(owner, {}) {}

  std::optional<Kind> kind() const override { return Kind::tab; }
  void translate(const ui::Translator& translator) override;
  float natural_width(const Skin& skin) const override;
  float arrange(const Skin& skin, float width) override;
  Rect focus_area(const Skin& skin) const override;
  void draw_ground(const Skin& skin) const override;
  void draw(const Skin& skin, float lit) const override;
  void animate(float share) override;

  const char* verb() const override { return nullptr; }
  void activate() override;
  bool adjust(int direction, bool repeat) override;
  void click(Vec2 point, bool had_focus) override;

  int count() const { return static_cast<int>(tabs.size()); }

  std::vector<Tab> tabs;

 private:
  TextStyle label_style(const Skin& skin) const override;
  Rect open_rect() const;

  int first_ = 0;
  int last_ = 0;
  Rect mark_;  // Slides to the open tab.
};

}  // namespace entracte::detail
