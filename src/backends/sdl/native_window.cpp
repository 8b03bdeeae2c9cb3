#include "sdl/native_window.hpp"

#include <string_view>

#include <entracte/backend/backend.hpp>

namespace entracte::detail {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool in_browser = true;
#else
constexpr bool in_browser = false;
#endif

[[noreturn]] void refuse_without_webgl(const std::string& name) {
  throw backend::StartError("this browser gives the game no " + name +
                            ". Turn on its hardware acceleration, or try another browser.");
}

[[noreturn]] void refuse_without_display(const std::string& detail) {
  throw backend::StartError(
      "there is no display to open a window on (" + detail +
      "). Run the game on a desktop, or pass --headless to run it without a window.");
}

void start_headless_video(bool opengl) {
  SDL_SetHintWithPriority(compat::video_driver_hint, opengl ? "offscreen" : "dummy",
                          SDL_HINT_OVERRIDE);
  const bool started = compat::start(SDL_INIT_VIDEO);
  compat::reset_hint(compat::video_driver_hint);
  if (!started) throw backend::StartError(std::string("cannot run headless: ") + SDL_GetError());
}

void start_desktop_video() {
  const bool already_on = SDL_WasInit(SDL_INIT_VIDEO) != 0;
  if (!compat::start(SDL_INIT_VIDEO)) refuse_without_display(SDL_GetError());
  // With no display, SDL falls back to a driver that shows nothing.
  const char* const chosen = SDL_GetHint(compat::video_driver_hint);
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const bool blind = driver == "offscreen" || driver == "dummy" || driver == "evdev";
  if (blind && !already_on && !(chosen && *chosen)) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    refuse_without_display("SDL found none");
  }
}

void ask_for_context(OpenGLOptions gl) {
  if (in_browser) {  // WebGL 2 is all that there is.
    gl.es = true;
    gl.major_version = 3;
    gl.minor_version = 0;
  }
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, gl.major_version);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gl.minor_version);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, gl.es ? SDL_GL_CONTEXT_PROFILE_ES
                                                   : gl.core_profile
                                                       ? SDL_GL_CONTEXT_PROFILE_CORE
                                                       : SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
  for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, gl.depth_bits);
  SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, gl.stencil_bits);
  SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, gl.samples > 0 ? 1 : 0);
  SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, gl.samples);
}

}  // namespace

std::unique_ptr<NativeWindow> NativeWindow::open(const ProgramOptions& options, bool headless) {
  auto window = std::make_unique<NativeWindow>();
  window->create(options, headless);
  return window;
}

void NativeWindow::create(const ProgramOptions& options, bool headless) {
  compat::prepare();
  compat::prepare_input_methods();
  // The host turns signals into events of its own.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // Otherwise even a small window turns off the effects of the whole desktop.
  SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
  // A page always has its canvas.
  const bool unseen = headless && !in_browser;
  unseen ? start_headless_video(options.opengl.has_value()) : start_desktop_video();
  video_started_ = true;

  compat::WindowFlags flags = SDL_WINDOW_HIDDEN;
  if (!headless) flags |= compat::high_density;
  if (in_browser ? !headless : options.resizable) flags |= SDL_WINDOW_RESIZABLE;
  if (options.opengl) {
    flags |= SDL_WINDOW_OPENGL;
    ask_for_context(*options.opengl);
  }
  window_ = compat::create_window(options.title.c_str(), {options.width, options.height}, flags);
  if (!window_) throw backend::StartError(std::string("cannot open a window: ") + SDL_GetError());

  if (options.opengl) {
    context_ = SDL_GL_CreateContext(window_);
    if (!context_ && in_browser) refuse_without_webgl("WebGL 2");
    if (!context_) {
      throw backend::StartError(
          "this system has no OpenGL " + std::to_string(options.opengl->major_version) + '.' +
          std::to_string(options.opengl->minor_version) + ": " + SDL_GetError());
    }
  } else {
    renderer_ = compat::create_renderer(window_, unseen);
    if (!renderer_ && in_browser) refuse_without_webgl("WebGL");
    if (!renderer_)
      throw backend::StartError(std::string("cannot make a renderer: ") + SDL_GetError());
  }
  // SDL2 starts with it on, which lets an input method take the keys during play.
  compat::stop_text_input(window_);
}

NativeWindow::~NativeWindow() {
  if (context_) compat::destroy_context(context_);
  if (renderer_) SDL_DestroyRenderer(renderer_);
  if (window_) SDL_DestroyWindow(window_);
  if (!video_started_) return;
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
  if (SDL_WasInit(0) == 0) SDL_Quit();
}

}  // namespace entracte::detail
