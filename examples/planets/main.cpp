// Time that belongs to a state, and loads that hide: a tour of planets.

#include <cmath>
#include <string>
#include <thread>
#include <vector>

#include <entracte/sdl.hpp>

using namespace entracte;
using namespace std::chrono_literals;

namespace {

int load_ms = 1500;

// As a server might send it.
struct NewMoon {};

// A rising scale, a note a second.
Music::Generator scale_from(Duration start) {
  return [frame = start / 1ms * 48](std::span<float> samples) mutable {
    for (float& sample : samples) {
      const double hertz = 220 * std::exp2(static_cast<double>(frame / 48'000 % 7) / 7);
      const double time = static_cast<double>(frame++ % 48'000) / 48'000;
      sample = static_cast<float>(0.1 * (1 - time) * std::sin(6.2832 * hertz * time));
    }
    return samples.size();
  };
}

class Moons : public State {
  void on_event(Event& event) override { count_ += event.is<NewMoon>(); }
  void on_update(const Tick& /*tick*/) override { ++steps_; }
  void on_draw(const Frame& frame) override {
    auto& canvas = use<Canvas>();
    const float time = (static_cast<float>(steps_) + frame.alpha) / 60;
    for (int i = 0; i < count_; ++i) {
      const float radius = 150 + 34 * static_cast<float>(i);
      const float angle = time * 300 / radius + 2.4f * static_cast<float>(i);
      canvas.stroke_circle({640, 340}, radius, colors::white.faded(0.14f), 1.5f);
      canvas.fill_circle(Vec2{640, 340} + Vec2{std::cos(angle), std::sin(angle)} * radius, 11,
                         rgb(0xe4e7f5));
    }
    canvas.draw_text(std::to_string(count_) + " moons", {40, 84}, {.size = 24});
  }

  int count_ = 3;
  int steps_ = 0;
};

class Pause : public State {
 public:
  Pause() : State(layer::modal) {}

 private:
  void on_enter() override {
    const auto close = [this] { pop().with(pop_up(500ms).held()); };
    auto& menu = ui::menu(*this).panel("Paused").on_back(close);
    menu.button("Resume", close);
    menu.button("Quit", [this] { quit(); });
  }
};

class Planet : public State {
 public:
  Planet(int number, bool is_far) : number_(number) {
    load(*this, [this](LoadProgress& progress) { survey(progress); });
    if (!is_far) return;
    load_alone(*this);
    wait_for_press(*this);
  }

 private:
  // It stands for slow work, such as reading a level.
  void survey(LoadProgress& progress) {
    Random random(number_);
    for (int i = 0; i < 150 && !progress.cancelled(); ++i) {
      stars_.push_back({random.uniform(0.0f, 1280.0f), random.uniform(0.0f, 720.0f)});
      if (number_ > 1) std::this_thread::sleep_for(load_ms * 1000us / 150);
      progress.report(static_cast<float>(i) / 150);
    }
  }

  void on_enter() override {
    next_ = preload<Planet>(*this, number_ + 1, false);
    child_stack(*this).push<Moons>();
    play_music(*this, Music::generate_from(scale_from), {.start = number_ * 1s});
  }

  void on_event(Event& event) override {
    const auto* key = event.get<KeyDown>();
    if (!key || key->repeat) return;
    ChildStack& moons = child_stack(*this);
    if (key->key == Key::s) set_time_scale(*this, 0.25, 3s);
    if (key->key == Key::h) set_time_scale(*this, 0, 200ms);
    if (key->key == Key::f) set_time_scale(moons, time_scale(moons) == 1 ? 4 : 1);
    if (key->key == Key::n) next_.change(*this).with(iris(900ms));
    if (key->key == Key::j) jump();
    if (key->key == Key::escape) push<Pause>().with(pop_up(250ms));
  }

  void jump() {
    change<Planet>(number_ + 10, true).with(fade(800ms)).with(PostsWait());
    stack().post(NewMoon{});
    stack().post(NewMoon{});
  }

  void on_draw(const Frame& /*frame*/) override {
    const Color hues[] = {rgb(0x6fc28b), rgb(0xe08d4f), rgb(0x5fa8e8), rgb(0xc77ddb)};
    const Color hue = hues[number_ % 4];
    auto& canvas = use<Canvas>();
    canvas.clear(vertical_gradient(rgb(0x0b1026), rgb(0x252b52)));
    for (const Vec2 star : stars_) canvas.fill_circle(star, 1.2f, colors::white.faded(0.6f));
    canvas.draw_glow({640, 340}, 190, hue.faded(0.4f));
    canvas.fill_circle({640, 340}, 96, vertical_gradient(hue, mix(hue, colors::black, 0.6f)));

    canvas.draw_text("Planet " + std::to_string(number_), {40, 28}, {.size = 40, .bold = true});
    const auto percent = [](double share) {
      return std::to_string(std::lround(share * 100)) + "%";
    };
    const TextStyle right{.size = 24, .align = Align::right};
    canvas.draw_text("Speed " + percent(time_scale(*this)), {1240, 40}, right);
    canvas.draw_text("Next planet " + percent(next_.progress()), {1240, 84}, right);
    canvas.draw_text("S slow motion     H hit-stop     F fast moons     N next     J jump far",
                     {640, 666}, {.size = 22, .align = Align::center});
  }

  int number_;
  std::vector<Vec2> stars_;
  Preloaded<Planet> next_;
};

}  // namespace

int main(int argc, char** argv) {
  const auto setup = [](Stack& stack) {
    set_loading_screen(stack, screens::make<screens::LoadingScreen>());
  };
  return sdl::run<Planet>({.title = "Planets",
                           .id = "entracte-planets",
                           .flags = {{"--load-ms", load_ms, "how long a planet takes to load"}},
                           .setup = setup},
                          argc, argv, 1, false);
}
