#include "opengl/contexts.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "graphics/rig.hpp"
#include "opengl/games_state.hpp"

namespace entracte::testing {
namespace {

std::string_view context_name() {
  const char* name = std::getenv("ENTRACTE_TEST_CONTEXT");
  return name ? name : "core";
}

void require(bool present, const char* what) {
  if (present) return;
  std::fprintf(stderr, "Skipped: EGL has no %s here (error %#x).\n", what, eglGetError());
  std::_Exit(77);
}

EGLDisplay display() {
  static EGLDisplay opened = [] {
    EGLDisplay found = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    require(eglInitialize(found, nullptr, nullptr), "display without a window system");
    eglBindAPI(is_es() ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    return found;
  }();
  return opened;
}

/// Screens that are open at once share a context, as a texture may be destroyed at any time.
class SharedContext {
 public:
  static std::shared_ptr<SharedContext> get() {
    static std::weak_ptr<SharedContext> last;
    auto context = last.lock();
    if (!context) last = context = std::make_shared<SharedContext>();
    return context;
  }

  SharedContext() {
    const std::array<EGLint, 17> format{EGL_SURFACE_TYPE,
                                        EGL_PBUFFER_BIT,
                                        EGL_RENDERABLE_TYPE,
                                        is_es() ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
                                        EGL_RED_SIZE,
                                        8,
                                        EGL_ALPHA_SIZE,
                                        8,
                                        EGL_BUFFER_SIZE,
                                        32,
                                        EGL_DEPTH_SIZE,
                                        24,
                                        EGL_STENCIL_SIZE,
                                        8,
                                        EGL_SAMPLES,
                                        screen_kind().samples,
                                        EGL_NONE};
    std::array<EGLConfig, 64> configs{};
    EGLint count = 0;
    eglChooseConfig(display(), format.data(), configs.data(), configs.size(), &count);
    for (EGLConfig candidate : std::span(configs).first(count)) {
      EGLint bits = 0;
      eglGetConfigAttrib(display(), candidate, EGL_RED_SIZE, &bits);
      if (bits == 8 && !config) config = candidate;
    }
    require(config != nullptr, "such pixel format");
    const bool core = context_name() == "core";
    const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                        core ? 3 : 0, EGL_NONE};
    handle = eglCreateContext(display(), config, nullptr, version.data());
    require(handle != nullptr, "such context");
  }
  SharedContext(const SharedContext&) = delete;
  SharedContext& operator=(const SharedContext&) = delete;
  ~SharedContext() {
    eglMakeCurrent(display(), nullptr, nullptr, nullptr);
    eglDestroyContext(display(), handle);
  }

  EGLConfig config = nullptr;
  EGLContext handle = nullptr;
};

class OpenGlScreen final : public Screen {
 public:
  explicit OpenGlScreen(backend::PixelSize size) {
    resize(size);
    if (screen_kind().awkward) make_state_awkward();
    const GamesState before = games_state();
    renderer_ = opengl::make_renderer(loader(), {.make_current = [this] { make_current(); },
                                                 .opens_window = screen_kind().opens_window});
    EXPECT_EQ(changes(before, games_state()), "");
  }
  OpenGlScreen(const OpenGlScreen&) = delete;
  OpenGlScreen& operator=(const OpenGlScreen&) = delete;
  ~OpenGlScreen() override {
    renderer_.reset();
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    eglDestroySurface(display(), surface_);
  }

  backend::Renderer& renderer() override { return *renderer_; }
  backend::PixelSize size() const override { return size_; }

  void resize(backend::PixelSize size) override {
    const std::array<EGLint, 7> shape{
        EGL_WIDTH,         size.w,
        EGL_HEIGHT,        size.h,
        EGL_GL_COLORSPACE, screen_kind().srgb ? EGL_GL_COLORSPACE_SRGB : EGL_GL_COLORSPACE_LINEAR,
        EGL_NONE};
    if (surface_) eglDestroySurface(display(), surface_);
    surface_ = eglCreatePbufferSurface(display(), context_->config, shape.data());
    require(surface_ != nullptr, "such surface");
    size_ = size;
    make_current();
  }

 private:
  void make_current() { eglMakeCurrent(display(), surface_, surface_, context_->handle); }

  std::shared_ptr<SharedContext> context_ = SharedContext::get();
  EGLSurface surface_ = nullptr;
  backend::PixelSize size_;
  std::unique_ptr<backend::Renderer> renderer_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(backend::PixelSize size) {
  return std::make_unique<OpenGlScreen>(size);
}

ScreenKind& screen_kind() {
  static ScreenKind kind;
  return kind;
}

opengl::Loader loader() { return eglGetProcAddress; }
bool is_es() { return context_name() == "es"; }
bool is_compatibility() { return context_name() == "compatibility"; }

bool since(int desktop, int es) {
  GLint major = 0;
  GLint minor = 0;
  glGetIntegerv(GL_MAJOR_VERSION, &major);
  glGetIntegerv(GL_MINOR_VERSION, &minor);
  const int least = is_es() ? es : desktop;
  return least > 0 && major * 10 + minor >= least;
}

GLuint make_flat_program() {
  const char* heading = is_es()              ? "#version 300 es\nprecision highp float;\n"
                        : is_compatibility() ? "#version 130\n"
                                             : "#version 330\n";
  const GLuint program = glCreateProgram();
  const auto add = [&](GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, std::array{heading, source}.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  };
  add(GL_VERTEX_SHADER, "in vec3 at; void main() { gl_Position = vec4(at, 1.0); }");
  add(GL_FRAGMENT_SHADER, "uniform vec4 color; out vec4 result; void main() { result = color; }");
  glBindAttribLocation(program, 0, "at");
  glLinkProgram(program);
  return program;
}

}  // namespace entracte::testing
