#include <entracte/ui/split_screen.hpp>

#include <cmath>
#include <map>
#include <string>

#include <entracte/graphics/canvas.hpp>

#include "ui/split/player_part.hpp"
#include "ui/split/pointer_events.hpp"

namespace entracte {
namespace detail {
namespace {

/// Routes input to a state's player stacks, and draws each in its place.
class SplitScreen final : public Attachment {
 public:
  explicit SplitScreen(State& owner) : canvas_(owner.use<Canvas>()) {}

  void add(ChildStack& stack, int player, Rect area) {
    stack.draw_manually();
    stack.handle_manually();
    auto& part = extension<PlayerPart>(stack);
    part.player = player;
    part.area = area;
    stacks_[player] = &stack;
  }

 private:
  void on_event(Event& event, bool broadcast) override {
    if (broadcast) return;
    for (const auto& entry : stacks_) {
      Stack& stack = *entry.second;
      const auto& part = extension<PlayerPart>(stack);
      const auto pass = [&](const Event& local) { return pass_on(stack, local, false); };
      if (part.gets(event) && seen_from(part.area->position(), event, pass)) return event.consume();
    }
  }

  void after_draw(const Frame& frame) override {
    for (const auto& [player, stack] : stacks_) {
      const Rect area = *extension<PlayerPart>(*stack).area;
      const auto saved = canvas_.save();
      canvas_.clip(area);
      canvas_.translate(area.position());
      stack->draw(frame.alpha);
    }
  }

  Canvas& canvas_;
  std::map<int, ChildStack*> stacks_;
};

}  // namespace
}  // namespace detail

ChildStack& ui::player_stack(State& owner, int player, Rect area) {
  ChildStack& stack = child_stack(owner, player);
  if (player < 0 || player >= max_players) {
    owner.fail("there is no player " + std::to_string(player) +
               ". Give player_stack a number from 0 to " + std::to_string(max_players - 1) + '.');
  } else if (!(area.w >= 1 && area.h >= 1) || !std::isfinite(area.right() + area.bottom())) {
    owner.fail("a player's part has no room. Give player_stack an area of at least 1 by 1.");
  } else {
    detail::attachment<detail::SplitScreen>(owner).add(stack, player, area);
  }
  return stack;
}

}  // namespace entracte
