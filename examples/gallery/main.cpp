// Steps through every transition. Right and Left choose, Space repeats, and Enter opens a dialog
// with the chosen one. Left alone, it goes on by itself.

#include <entracte/sdl.hpp>

#include <string>

#include "exhibits.hpp"

using namespace entracte;
using namespace std::chrono_literals;

namespace {

class Dialog : public State {
 public:
  explicit Dialog(Transition closing) : State(layer::modal), closing_(std::move(closing)) {}

 private:
  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>(); key && !key->repeat) pop().with(closing_);
  }

  void on_draw(const Frame& /*frame*/) override { gallery::draw_dialog(use<Canvas>()); }

  Transition closing_;
};

class Gallery : public State {
 public:
  explicit Gallery(int shown = 0, bool night = false) : shown_(shown), night_(night) {}

 private:
  void on_enter() override {
    after(*this, 2.5s, [this] { show(shown_ + 1); });
  }

  void on_event(Event& event) override {
    const auto* key = event.get<KeyDown>();
    if (!key || key->repeat) return;
    if (key->key == Key::right) show(shown_ + 1);
    if (key->key == Key::left) show(shown_ - 1);
    if (key->key == Key::space) show(shown_);
    if (key->key == Key::escape) quit();
    if (key->key == Key::enter) {
      const Transition quick = gallery::exhibits(400ms)[shown_].transition;
      push<Dialog>(quick).with(quick);
    }
  }

  void on_update(const Tick& tick) override { seconds_ += tick.seconds(); }

  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    gallery::draw_landscape(canvas, night_, seconds_);
    canvas.draw_text(exhibits_[shown_].name, {48, 684},
                     {.size = 40, .valign = VAlign::baseline, .bold = true});
    canvas.draw_text(
        "← → choose    Space repeat    Enter dialog", {1232, 684},
        {.color = colors::white.faded(0.75f), .align = Align::right, .valign = VAlign::baseline});
  }

  void show(int index) {
    const int count = static_cast<int>(exhibits_.size());
    index = (index + count) % count;
    change<Gallery>(index, !night_).with(exhibits_[index].transition);
  }

  std::vector<gallery::Exhibit> exhibits_ = gallery::exhibits(1.2s);
  int shown_;
  bool night_;
  float seconds_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  return sdl::run<Gallery>({.title = "Transitions", .id = "entracte-gallery"}, argc, argv);
}
