// A cutscene as one function: a boat is guided past the rocks at night, if the player lights the
// lamp.

#include <cmath>

#include <entracte/sdl.hpp>

using namespace entracte;
using namespace std::chrono_literals;

namespace {

constexpr Color night = rgb(0x0b1026);
constexpr Color lamplight = rgb(0xffe3a1);

// A line of the story. It leaves after a while, or on any key.
class Caption : public State {
 public:
  explicit Caption(const char* text) : State(layer::hud), text_(text) {}

 private:
  void on_enter() override {
    tween(*this, opacity_, 1, 400ms);
    after(*this, 2.5s, [this] { pop(); });
    subscribe<KeyDown>(*this, [this](const KeyDown& key) {
      if (!key.repeat) pop();
    });
  }
  void on_draw(const Frame& /*frame*/) override {
    use<Canvas>().draw_text(
        text_, {640, 640},
        {.size = 34, .color = colors::white.faded(opacity_), .align = Align::center});
  }

  const char* text_;
  float opacity_ = 0;
};

class Choice : public Returns<bool> {
 public:
  Choice() : Returns(layer::modal) {}

 private:
  void on_enter() override {
    auto& menu = ui::menu(*this).panel("Light the lamp?");
    menu.button("Light it", [this] { pop(true); });
    menu.button("Go back to bed", [this] { pop(false); });
  }
};

class Harbour : public State {
  Task story() {
    co_await tween(*this, darkness_, 0, 1s);
    co_await push<Caption>("The last boat is still out.");
    co_await tween(*this, boat_, {430, 500}, 2s, ease::out_sine);
    auto lit = co_await push<Choice>().with(pop_up(250ms));
    if (lit) {
      co_await tween(*this, lamp_, 1, 800ms, ease::out_cubic);
      tween(*this, boat_, {860, 560}, 3s, ease::in_out_sine);
      co_await push<Caption>("It finds the way home.");
    } else {
      tween(*this, boat_, {-120, 480}, 3s, ease::in_sine);
      co_await push<Caption>("It turns back, to wait for the dawn.");
    }
    co_await delay(1s);
    co_await tween(*this, darkness_, 1, 1s);
    quit();
  }

  void on_enter() override { start_task(*this, story()); }
  void on_update(const Tick& tick) override { swell_ += tick.seconds(); }

  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    canvas.fill_rect({0, 0, 1280, 460}, vertical_gradient(night, rgb(0x35406e)));
    Random sky(7);
    for (int i = 0; i < 90; ++i) {
      const Vec2 star{sky.uniform(0.0f, 1280.0f), sky.uniform(0.0f, 400.0f)};
      canvas.fill_circle(star, sky.uniform(0.6f, 1.7f), colors::white.faded(1 - star.y / 480));
    }
    canvas.fill_rect({0, 460, 1280, 260}, vertical_gradient(rgb(0x1b2950), night));
    draw_lighthouse(canvas);
    draw_boat(canvas);
    canvas.clear(colors::black.faded(darkness_));
  }

  void draw_lighthouse(Canvas& canvas) const {
    const Vec2 lamp{1080, 212};
    canvas.fill_polygon({lamp, {160, 330}, {160, 690}},
                        horizontal_gradient(lamplight.faded(0), lamplight.faded(0.45f * lamp_)));
    canvas.fill_polygon({{930, 520}, {1000, 430}, {1170, 410}, {1280, 450}, {1280, 540}},
                        rgb(0x090c1c));
    canvas.fill_polygon({{1045, 430}, {1062, 230}, {1098, 230}, {1115, 430}},
                        horizontal_gradient(rgb(0xb9bfd6), rgb(0x565d80)));
    canvas.fill_rect({1064, 196, 32, 34}, mix(rgb(0x1d2340), lamplight, lamp_));
    canvas.fill_polygon({{1054, 197}, {1080, 170}, {1106, 197}}, rgb(0xa8414b));
    canvas.draw_glow(lamp, 130, lamplight.faded(0.7f * lamp_));
  }

  void draw_boat(Canvas& canvas) const {
    const auto saved = canvas.save();
    canvas.translate(boat_);
    canvas.rotate(0.06f * std::sin(swell_ * 2));
    canvas.fill_polygon({{-52, -8}, {58, -8}, {38, 16}, {-40, 16}}, rgb(0x8a4b3c));
    canvas.fill_polygon({{4, -104}, {48, -14}, {4, -14}}, rgb(0xd9dcec));
    canvas.fill_polygon({{-2, -88}, {-2, -14}, {-42, -14}}, rgb(0x9aa1c4));
  }

  Vec2 boat_{-120, 480};
  float darkness_ = 1;
  float lamp_ = 0;
  float swell_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  return sdl::run<Harbour>({.title = "Cutscene", .id = "entracte-cutscene"}, argc, argv);
}
