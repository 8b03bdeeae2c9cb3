#pragma once

// A game that says what happens to it, for guest_window.sh. Each back end gives it a loop.

#include <cstdio>
#include <utility>
#include <vector>

#include <entracte/kit.hpp>

namespace entracte::test {

class GuestProbe : public State {
 public:
  static Program game() {
    return program<GuestProbe>({.title = "Probe", .width = 160, .height = 90});
  }

 private:
  void on_draw(const Frame& /*frame*/) override { use<Canvas>().clear(rgb(0x2060a0)); }

  void on_update(const Tick& /*tick*/) override {
    if (!use<Window>().mouse_captured()) return;
    const Vec2 turn = input(*this).pointer_delta();
    if (turn != Vec2{}) std::printf("turn %g %g\n", turn.x, turn.y);
  }

  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>(); key && !key->repeat) act_on(key->key);
    if (const auto* typed = event.get<TextInput>()) std::printf("text %s\n", typed->text.c_str());
    if (const auto* to = event.get<Resized>()) std::printf("size %d %d\n", to->width, to->height);
    if (const auto* down = event.get<MouseDown>()) {
      std::printf("%s %g %g\n", to_string(down->button).c_str(), down->position.x,
                  down->position.y);
    }
  }

  void act_on(Key key) {
    auto& window = use<Window>();
    if (key == Key::t) window.start_text_input();
    if (key == Key::b) window.set_video({.mode = WindowMode::borderless});
    if (key == Key::w) window.set_video({.size = {400, 400}});
    if (key == Key::c || key == Key::f) capture_mouse(*this, key == Key::c);
    if (key == Key::s) {
      play_sound(*this, Sound::from_samples(std::vector<float>(9600, 0.25f)), {.loop = true});
    }
    std::printf("key %s\n", to_string(key).c_str());
  }
};

}  // namespace entracte::test
