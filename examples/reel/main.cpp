// A demo reel: four effects on a timeline, each blending into the next while both keep moving.
// Escape quits.

#include <entracte/sdl.hpp>

#include <array>
#include <memory>

#include "effects.hpp"

using namespace entracte;
using namespace std::chrono_literals;

namespace {

/// Shows one effect, under its name.
template <class Effect>
class Part : public State {
 public:
  Part(std::string_view name, std::size_t cue) : name_(name), cue_(cue) {}
  std::string_view state_name() const override { return name_; }

 private:
  void on_enter() override;

  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>(); key && key->key == Key::escape) quit();
  }

  void on_update(const Tick& tick) override {
    seconds_ += tick.seconds();
    step_ = tick.seconds();
  }

  void on_draw(const Frame& frame) override {
    auto& canvas = use<Canvas>();
    if (canvas.visible()) effect_.draw(canvas, seconds_ + step_ * frame.alpha);
    canvas.fill_rect({0, 580, 1280, 140},
                     vertical_gradient(colors::transparent, colors::black.faded(0.6f)));
    canvas.draw_text(
        name_, {48, 676},
        {.size = 36, .valign = VAlign::baseline, .bold = true, .letter_spacing = 0.06f});
  }

  Effect effect_;
  std::string_view name_;
  std::size_t cue_;
  float seconds_ = 0;
  float step_ = 0;
};

template <class Effect>
std::unique_ptr<State> make_part(std::string_view name, std::size_t cue) {
  return std::make_unique<Part<Effect>>(name, cue);
}

struct Cue {
  std::string_view name;
  std::unique_ptr<State> (*make)(std::string_view, std::size_t);
  Transition entrance;
  AnyDuration length;
};

const std::array<Cue, 8>& timeline() {
  static const std::array<Cue, 8> cues{{
      {"Starfield", make_part<reel::Starfield>, page_turn(2s), 5s},
      {"Tunnel", make_part<reel::Tunnel>, crossfade(2s), 6s},
      {"Plasma", make_part<reel::Plasma>, ripple(2.5s), 6s},
      {"Solid", make_part<reel::Solid>, cube(2s), 6s},
      {"Tunnel", make_part<reel::Tunnel>, burn_away(3s), 5s},
      {"Starfield", make_part<reel::Starfield>, swirl(2s), 5s},
      {"Solid", make_part<reel::Solid>, shatter(2s), 5s},
      {"Plasma", make_part<reel::Plasma>, melt(2s), 5s},
  }};
  return cues;
}

template <class Effect>
void Part<Effect>::on_enter() {
  after(*this, timeline()[cue_].length, [this] {
    const std::size_t next = (cue_ + 1) % timeline().size();
    const Cue& cue = timeline()[next];
    change(cue.make(cue.name, next)).with(cue.entrance.lingering());
  });
}

}  // namespace

int main(int argc, char** argv) {
  return sdl::run<Part<reel::Starfield>>({.title = "Reel", .id = "entracte-reel"}, argc, argv,
                                         "Starfield", std::size_t{0});
}
