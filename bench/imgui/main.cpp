// Whole frames of the options screen, and of the same controls in Dear ImGui, on one OpenGL
// context. It prints a line for each call of measured_frames, whose instructions run.sh counts.
// Usage: bench-imgui FOLDER [pictures]

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <new>
#include <string>

#include <entracte/opengl.hpp>

#include "imgui_options.hpp"

namespace {

using namespace entracte;

constexpr int frames = 12;
thread_local int allocations = 0;

/// Runs a frame, and gives its draw calls.
using RunFrame = std::function<int(int index)>;

}  // namespace

extern "C" [[gnu::noinline]] void measured_frames(const RunFrame& frame, int& draw_calls) {
  for (int i = 0; i < frames; ++i) draw_calls = std::max(draw_calls, frame(i));
}

namespace {

bool open_context() {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  const std::array format{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                          EGL_NONE};
  const std::array size{EGL_WIDTH, 1280, EGL_HEIGHT, 720, EGL_NONE};
  const std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint count = 0;
  if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) return false;
  eglChooseConfig(display, format.data(), &config, 1, &count);
  EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
  EGLContext context = eglCreateContext(display, config, nullptr, version.data());
  return context && eglMakeCurrent(display, surface, surface, context);
}

/// A window with every video setting, and with a player who presses keys when told to.
class Desk final : public backend::Platform {
 public:
  void press(Key key) { key_ = key; }

  void poll(backend::EventSink& sink) override {
    if (!key_) return;
    sink.send(KeyDown{.key = *key_});
    sink.send(KeyUp{.key = *key_});
    key_.reset();
  }
  WindowSize size() const override { return {1280, 720}; }
  WindowFeatures features() const override { return {.modes = true, .sizes = true, .vsync = true}; }

 private:
  std::optional<Key> key_;
};

void define_actions(Stack& stack) {
  for (const char* action : {"jump", "fire", "move_left", "move_right"}) {
    stack.use<Actions>().define(action, {Key::space, PadButton::south});
  }
}

void save_picture(backend::Renderer& renderer, const std::string& file) {
  Image picture(1280, 720);
  renderer.read({0, 0, 1280, 720}, picture.edit());
  std::fputs(picture.save_png(file).c_str(), stderr);
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main(int argc, char** argv) {
  if (argc < 2 || !open_context()) {
    std::fputs("This needs a folder for its files, and OpenGL 3.3 through EGL.\n", stderr);
    return 1;
  }
  const std::string folder = argv[1];
  const auto desk = std::make_shared<Desk>();
  const std::shared_ptr renderer = opengl::make_renderer(eglGetProcAddress);
  // With a variable step, each frame has one tick however long it takes.
  const std::array flags{"bench-imgui", "--data-dir", folder.c_str()};
  Host host(program<screens::Options>(
                {.video = {.vsync = false}, .variable_step = true, .setup = define_actions}),
            {desk, renderer}, flags.size(), flags.data());
  if (!host.running()) return 1;
  ImGuiOptions imgui;

  const auto measure = [&](const std::string& name, const RunFrame& frame) {
    for (int i = 0; i < 5 * frames; ++i) frame(i);
    int draw_calls = 0;
    allocations = 0;
    measured_frames(frame, draw_calls);
    std::printf("%s %d %d %d\n", name.c_str(), frames, draw_calls, allocations);
    if (argc > 2) save_picture(*renderer, folder + '/' + name + ".png");
  };
  const Canvas& canvas = host.use<Canvas>();
  for (const std::string tab : {"Video", "Sound", "Controls", "Language", "Accessibility"}) {
    for (const bool moving : {false, true}) {
      if (tab == "Language") continue;  // Its rows depend on the fonts that are installed.
      const std::string name = tab + (moving ? " moving " : " still ");
      const auto presses = [moving](int index) { return moving && index % 4 == 0; };
      measure(name + "entracte", [&](int index) {
        if (presses(index)) desk->press(Key::down);
        host.frame();
        return canvas.stats().draw_calls;
      });
      for (const bool styled : {true, false}) {
        imgui.set_styled(styled);
        imgui.open_tab(tab);
        measure(name + (styled ? "styled" : "plain"), [&](int index) {
          if (presses(index)) imgui.press_down();
          return imgui.frame();
        });
      }
    }
    desk->press(Key::page_down);
    host.frame();
  }
  return host.finish();
}
