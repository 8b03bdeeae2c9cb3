// Draws with OpenGL, does one thing for each key, and prints what happens.

#include <GLES3/gl3.h>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <string>

#include <entracte/sdl.hpp>

using namespace entracte;
using namespace std::chrono_literals;

namespace {

void say(const std::string& line) { std::puts(line.c_str()); }

const Setting<int> exits{"probe.exits", 0};

struct Level : State {
  Level() {
    for (int part = 0; part < 3; ++part) {
      load(*this, [](LoadProgress& /*progress*/) {
        say("working");
        const auto end = std::chrono::steady_clock::now() + 100ms;
        while (std::chrono::steady_clock::now() < end) continue;
      });
    }
  }
};

struct Loading : screens::LoadingScreen {
  using LoadingScreen::LoadingScreen;
  void on_draw(const Frame& frame) override {
    say("loading drawn");
    LoadingScreen::on_draw(frame);
  }
};

struct Form : State {
  void on_enter() override {
    ui::menu(*this).panel("Form").text_field({}, text,
                                             {.on_submit = [this] { say("text " + text); }});
  }
  std::string text;
};

struct Probe : State, Saveable {
  static constexpr SavedAs saved_as{"Probe"};
  void fields(Archive& archive) override { archive("ballast", ballast); }

  void on_enter() override {
    if (restored()) return say("restored " + std::to_string(ballast.size()));
    std::string greeting;
    std::getline(std::ifstream(asset_path("greeting.txt")), greeting);
    say("asset " + greeting);
    say("exits " + std::to_string(use<Settings>().get(exits)));
  }

  void on_exit() override { use<Settings>().set(exits, use<Settings>().get(exits) + 1); }

  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>()) press(key->key);
    if (const auto* focus = event.get<FocusChanged>()) say(focus->focused ? "focus" : "no focus");
    if (const auto* problem = event.get<FileProblem>()) {
      const bool full = problem->cause == FileProblem::Cause::disk_full;
      say("problem " + problem->file + (full ? " full" : " refused"));
    }
  }

  void on_update(const Tick& /*tick*/) override {
    const bool now = use<Window>().video().mode != WindowMode::windowed;
    if (std::exchange(fullscreen, now) != now) say(now ? "fullscreen" : "windowed");
  }

  void on_draw(const Frame& /*frame*/) override {
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glClearColor(0, 0, 0, 0);
    use<Canvas>().fill_rect({0, 0, 160, 180}, rgb(0xff0000));
    use<Canvas>().draw_text("OpenGL", {180, 80});
  }

  void press(Key key) {
    switch (key) {
      case Key::a: say("main has " + use<std::string>()); break;
      case Key::b: return save(6 << 20);
      case Key::c: return capture_mouse(*this);
      case Key::f: use<Window>().set_video({.mode = WindowMode::borderless}); break;
      case Key::h: add_score(); break;
      case Key::l: push<Level>().with(fade(100ms)); break;
      case Key::q: quit(); break;
      case Key::r: say(use<Saves>().restore("slot") ? "restoring" : "no save"); break;
      case Key::s: return save(100);
      case Key::t: push<Form>(); break;
      case Key::x: throw std::runtime_error("The probe was told to throw.");
      default: break;
    }
  }

  void save(std::size_t size) {
    ballast.assign(size, 'x');
    say(use<Saves>().save("slot") ? "saved" : "not saved");
  }

  void add_score() {
    use<Scores>().add("Ada", 10);
    say("scores " + std::to_string(use<Scores>().list().size()));
  }

  std::string ballast;
  bool fullscreen = false;
};

}  // namespace

int main(int argc, char** argv) {
  struct Local {
    ~Local() { say("main has ended"); }
    std::string words = "words that are too long to be kept inside a string";
  } local;

  const auto setup = [&local](Stack& stack) {
    stack.provide(local.words);
    stack.use<Saves>().add<Probe>();
    set_loading_screen(stack, [](LoadStatus status) { return std::make_unique<Loading>(status); });
  };
  // The test makes a later release of this game, and another game, through the address.
  const std::string id = argc > 2 && argv[1] == std::string("--id") ? argv[2] : "";
  std::string ignored;
  return sdl::run<Probe>({.title = "Probe",
                          .id = id,
                          .width = 320,
                          .height = 180,
                          .opengl = OpenGLOptions{},
                          .flags = {{"--id", ignored}},
                          .setup = setup},
                         argc, argv);
}
