#include <cmath>

#include <entracte/flow.hpp>
#include <entracte/graphics.hpp>
#include <entracte/ui/look.hpp>

#include "screens/style.hpp"

namespace entracte::detail {
namespace {

// Far from the numbers that a state derived from a screen would give its own child stacks.
constexpr int background_stack = 1000;

/// Lights in the theme's accent that drift up the screen, the large ones faster.
class DriftingLights : public State {
  void on_update(const Tick& tick) override {
    if (!use<ui::Look>().accessibility().reduced_motion) seconds_ += tick.seconds();
  }

  void on_draw(const Frame& /*frame*/) override {
    Canvas& canvas = use<Canvas>();
    const auto batch = canvas.batch();
    const ui::Look& look = use<ui::Look>();
    look.draw_background();
    if (!canvas.visible() || look.accessibility().high_contrast || look.theme().pictures.background)
      return;

    const Vec2 size = canvas.size();
    const Color accent = look.colors().accent;
    canvas.draw_glow({size.x * 0.8f, size.y * 1.05f}, size.y * 0.9f, accent.faded(0.2f));
    for (int i = 1; i <= 36; ++i) {
      // Multiples of irrational numbers spread evenly, and take nothing from the game's Random.
      const float depth = fraction(i * 0.41421356);
      const float radius = look.unit() * (2 + 30 * depth * depth * depth);
      const float rise = fraction(i * 0.56984029 + seconds_ * (0.008 + 0.016 * depth));
      const auto sway = static_cast<float>(std::sin(seconds_ * 0.3 + i));
      const Vec2 at{size.x * fraction(i * 0.75487767) + sway * radius * 0.5f,
                    (size.y + 2 * radius) * (1 - rise) - radius};
      canvas.fill_circle(at, radius, accent.faded(0.05f + 0.3f * (1 - depth) * (1 - depth)));
    }
  }

  static float fraction(double value) { return static_cast<float>(value - std::floor(value)); }

  double seconds_ = 0;
};

}  // namespace

void start_background(State& screen, const screens::Factory& background) {
  ChildStack& stack = child_stack(screen, background_stack);
  stack.draw_manually();
  stack.handle_manually();
  if (background) {
    stack.push(make_state(stack, background));
  } else {
    stack.push<DriftingLights>();
  }
}

void draw_background(State& screen, const Frame& frame) {
  child_stack(screen, background_stack).draw(frame.alpha);
}

}  // namespace entracte::detail
