// Prints the events that reach a state, for window_test.sh. With OPENGL set, it draws with that
// version; with COUNT_DRAWS, it tells every 30 ticks how many frames it has drawn; with
// OWN_CONTEXT, it makes its window and OpenGL context itself; with CLASSIC, it is a classic game on
// those.

#include <cstdio>
#include <cstdlib>

#include <entracte/classic/engine.hpp>
#include <entracte/sdl.hpp>

#include "sdl/compat.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace {

using namespace entracte;

void say(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

std::string pair_text(int a, int b) { return std::to_string(a) + ' ' + std::to_string(b); }

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>(); key && !key->repeat) pop();
  }
};

struct Probe : State {
  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>(); key && !key->repeat) press(key->key);
    if (const auto* text = event.get<TextInput>()) say("text " + text->text);
    if (const auto* size = event.get<Resized>())
      say("size " + pair_text(size->width, size->height));
    if (const auto* click = event.get<MouseDown>()) {
      const Vec2 at = click->position;
      say("click " + pair_text(static_cast<int>(at.x), static_cast<int>(at.y)));
    }
    if (event.is<Suspending>() || event.is<Resuming>() || event.is<Terminating>()) {
      say(std::string(event.name()));
    }
    if (const auto* change = event.get<VisibilityChanged>())
      say(change->visible ? "shown" : "hidden");
    if (event.is<SDL_Event>() && !std::exchange(seen_raw, true)) std::fputs("raw\n", stderr);
  }

  void press(Key key) {
    say("key " + to_string(key));
    if (key == Key::f1) use<Window>().start_text_input();
    if (key == Key::escape) push<Pause>();
  }

  void on_update(const Tick& tick) override {
    if (!std::getenv("COUNT_DRAWS") || tick.index % 30 != 0) return;
    say("draws " + std::to_string(std::exchange(draws, 0)));
  }

  void on_draw(const Frame& /*frame*/) override {
    ++draws;
    if (!std::getenv("OPENGL")) return use<Canvas>().clear(rgb(0x00ff00));
    using ClearColor = void (*)(float, float, float, float);
    reinterpret_cast<ClearColor>(SDL_GL_GetProcAddress("glClearColor"))(0, 0, 1, 1);
    use<Canvas>().fill_rect({280, 0, 40, 180}, rgb(0xff0000));
  }

  int draws = 0;
  bool seen_raw = false;
};

SDL_Window* open_opengl_window(bool resizable) {
  detail::compat::prepare();
  detail::compat::start(SDL_INIT_VIDEO);
  detail::compat::WindowFlags flags = SDL_WINDOW_OPENGL;
  if (resizable) flags |= SDL_WINDOW_RESIZABLE;
  SDL_Window* window = detail::compat::create_window("Window probe", {320, 320}, flags);
  SDL_GL_CreateContext(window);
  return window;
}

template <class... Args>
void call_opengl(const char* name, Args... args) {
  reinterpret_cast<void (*)(Args...)>(SDL_GL_GetProcAddress(name))(args...);
}

/// Blue above and red below. A key opens the pause menu, and it ends SDL by itself.
struct ClassicProbe : classic::CGameState {
  void Init() override {}
  void Cleanup() override { SDL_Quit(); }
  void Pause() override { say("paused"); }
  void Resume() override { say("resumed"); }
  void Update(classic::CGameEngine* /*game*/) override {}

  void HandleEvents(classic::CGameEngine* game) override {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      if (event.type == detail::compat::quit) game->Quit();
      if (detail::compat::resize_kind(event) == 2)
        say("size " + pair_text(event.window.data1, event.window.data2));
      if (const auto told = translator.translate(event); told && std::get_if<KeyDown>(&*told)) {
        return game->PushState<screens::Pause>(std::vector<screens::MenuItem>{});
      }
    }
  }

  void Draw(classic::CGameEngine* game) override {
    constexpr unsigned scissor_test = 0x0C11;
    const auto fill = [](int height, float red) {
      call_opengl("glScissor", 0, 0, 640, height);
      call_opengl("glClearColor", red, 0.0f, 1 - red, 1.0f);
      call_opengl("glClear", 0x4000U);
    };
    call_opengl("glEnable", scissor_test);
    fill(640, 0);
    fill(160, 1);
    SDL_GL_SwapWindow(game->Window());
  }

  SdlTranslator translator;
};

int run_classic(bool resizable) {
  ClassicProbe probe;
  classic::CGameEngine game;
  game.Attach(open_opengl_window(resizable));
  game.PushState(&probe);
  say(game.States().use<Window>().features().sizes ? "any size" : "one size");
  while (game.Running()) {
    game.HandleEvents();
    game.Update();
    game.Draw();
  }
  game.Cleanup();
  return 0;
}

int run_in_own_context(int argc, char** argv) {
  SDL_Window* window = open_opengl_window(false);
  sdl::Host host(window, program<Probe>({.width = 320, .height = 180}), argc, argv);
  while (host.frame()) SDL_GL_SwapWindow(window);
  return host.exit_code();
}

}  // namespace

int main(int argc, char** argv) {
  if (const char* kind = std::getenv("CLASSIC")) return run_classic(*kind == 'r');
  if (std::getenv("OWN_CONTEXT")) return run_in_own_context(argc, argv);
  sdl::Options options{.title = "Window probe", .width = 320, .height = 180};
  if (const char* version = std::getenv("OPENGL")) {
    options.opengl = *version == '2' ? sdl::OpenGL{2, 1, false} : sdl::OpenGL{};
  }
  return sdl::run<Probe>(options, argc, argv);
}
