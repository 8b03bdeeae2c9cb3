#pragma once

#include <functional>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/screens/common.hpp>

namespace entracte {
class Canvas;
}

namespace entracte::screens {

struct HelpPage {
  ENTRACTE_AWAIT_SAFE ui::Text heading{};
  ENTRACTE_AWAIT_SAFE ui::Text text{};  ///< It may hold pictures of controls: see `ui::control`.
  ENTRACTE_AWAIT_SAFE Image picture{};  ///< Above the text.
  /// The game's own drawing, in the picture's place.
  ENTRACTE_AWAIT_SAFE std::function<void(Canvas&, Rect box)> draw{};
};

/// A few pages of text and pictures. Confirm turns them, and pops after the last.
class HowToPlay : public State {
 public:
  explicit HowToPlay(std::vector<HelpPage> pages);

 protected:
  void on_enter() override;
  void on_update(const Tick& tick) override;

 private:
  void draw_picture(const HelpPage& page, Rect box) const;
  void name_confirm();

  std::vector<HelpPage> pages_;
  int named_for_ = -1;
};

}  // namespace entracte::screens
