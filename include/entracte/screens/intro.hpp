#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/screens/common.hpp>

namespace entracte {
class Canvas;
}

namespace entracte::screens {

/// One card of the splash. Whatever it has stands in a column in the middle of a black screen.
struct Splash {
  ENTRACTE_AWAIT_SAFE ui::Text text{};
  ENTRACTE_AWAIT_SAFE ui::Text caption{};  ///< Smaller, beneath the text.
  ENTRACTE_AWAIT_SAFE Image logo{};        ///< Above the text. It is shrunk to fit.
  /// The game's own drawing, beneath the rest, given the seconds since this card began.
  ENTRACTE_AWAIT_SAFE std::function<void(Canvas&, float seconds)> draw{};
  AnyDuration duration = std::chrono::seconds(2);  ///< With its fades.
};

/// The splash: cards that fade up from black, one after another. Any key, button, click or touch
/// skips all that is left.
class Intro : public State {
 public:
  /// The first state of a game on the shell: the shell's splash, then its title.
  Intro();
  /// Without `next`, it pops at the end.
  explicit Intro(std::vector<Splash> cards, Step next = {});

 protected:
  void on_enter() override;
  void on_event(Event& event) override;
  void on_update(const Tick& tick) override;
  void on_draw(const Frame& frame) override;

 private:
  void show(std::size_t card);

  std::vector<Splash> cards_;
  Step next_;
  bool shells_ = false;  ///< The cards are the shell's.
  std::size_t card_ = 0;
  Duration shown_{};
  std::string text_;
  std::string caption_;
};

}  // namespace entracte::screens
