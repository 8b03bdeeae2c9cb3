// A back end in one file: a renderer on OpenGL 1.1 and a platform on GLFW, each with little more
// than it must have. A game with its own loop gets every screen from them.

#include <GLFW/glfw3.h>

#include <cstdio>

#include <entracte/adapters/glfw.hpp>
#include <entracte/kit.hpp>

namespace {

using namespace entracte;
using namespace entracte::backend;

class MyTexture : public Texture {
 public:
  MyTexture(PixelSize size, bool alpha) {
    glPushAttrib(GL_TEXTURE_BIT);
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, alpha ? GL_RGBA : GL_RGB, size.w, size.h, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glPopAttrib();
  }
  ~MyTexture() override { glDeleteTextures(1, &name); }

  void update(PixelRect area, std::span<const Color> pixels) override {
    glPushAttrib(GL_TEXTURE_BIT);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.w, area.h, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels.data());
    glPopAttrib();
  }

  GLuint name = 0;
};

void use_material(const Material& material) {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  material.blend == BlendMode::replace ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, material.blend == BlendMode::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  if (!material.texture) return glDisable(GL_TEXTURE_2D);
  glEnable(GL_TEXTURE_2D);
  glBindTexture(GL_TEXTURE_2D, static_cast<MyTexture*>(material.texture)->name);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glTexParameteri(GL_TEXTURE_2D, filter, material.smooth ? GL_LINEAR : GL_NEAREST);
  }
}

class MyRenderer : public Renderer {
 public:
  std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) override {
    return std::make_unique<MyTexture>(size, options.alpha);
  }

  void set_target(const Target& target) override {
    area_ = target.view.area;
    height_ = target.size.h;
    glViewport(area_.x, height_ - area_.y - area_.h, area_.w, area_.h);
  }

  void clear(Color color) override {
    const auto level = [](int byte) { return static_cast<float>(byte) / 255; };
    glPushAttrib(GL_COLOR_BUFFER_BIT);
    glClearColor(level(color.r), level(color.g), level(color.b), level(color.a));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glPopAttrib();
  }

  void draw(const Material& material, std::span<const RenderVertex> vertices,
            std::span<const int> indices) override {
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    use_material(material);
    glBegin(GL_TRIANGLES);
    for (const int index : indices) {
      const RenderVertex& corner = vertices[index];
      glColor4ub(corner.color.r, corner.color.g, corner.color.b, corner.color.a);
      glTexCoord2f(corner.u, corner.v);
      glVertex2d(2.0 * corner.x / area_.w - 1, 1 - 2.0 * corner.y / area_.h);
    }
    glEnd();
    glPopAttrib();
  }

  // This one is optional. It buys screenshots.
  bool read(PixelRect area, std::span<Color> pixels) override {
    for (int y = 0; y < area.h; ++y) {
      glReadPixels(area.x, height_ - 1 - area.y - y, area.w, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                   &pixels[static_cast<std::size_t>(y) * area.w]);
    }
    return true;
  }

 private:
  PixelRect area_;
  int height_ = 0;
};

class MyPlatform : public Platform {
 public:
  explicit MyPlatform(GLFWwindow* window) : window_(window), translator_(window) {}

  void poll(EventSink& sink) override {
    for (const InputEvent& event : translator_.translate()) sink.send(event);
  }

  WindowSize size() const override {
    WindowSize size;
    glfwGetWindowSize(window_, &size.width, &size.height);
    return size;
  }

  // This one is optional. It makes the picture sharp on a high-density display.
  PixelSize pixel_size() const override {
    PixelSize size;
    glfwGetFramebufferSize(window_, &size.w, &size.h);
    return size;
  }

 private:
  GLFWwindow* window_;
  GlfwTranslator translator_;
};

/// The game's own drawing, between two calls to the Canvas.
struct Play : State {
  void on_draw(const Frame& /*frame*/) override {
    use<Canvas>().clear(rgb(0x102040));
    glColor3f(1, 0.5f, 0);
    glRectf(-0.5f, -0.5f, 0.5f, 0.5f);
    use<Canvas>().draw_text("Escape pauses", {640, 360}, {.size = 48, .align = Align::center});
  }
};

int play(GLFWwindow* window, int argc, char** argv) {
  const auto setup = [](Stack& stack) { screens::add_shell<Play>(stack, {.name = "Mine"}); };
  Host host(program<screens::Title>({.title = "Mine", .setup = setup}),
            {std::make_shared<MyPlatform>(window), std::make_shared<MyRenderer>()}, argc, argv);
  while (host.running()) {
    glfwPollEvents();
    host.frame();
    glfwSwapBuffers(window);
  }
  return host.exit_code();
}

}  // namespace

int main(int argc, char** argv) {
  GLFWwindow* window = glfwInit() ? glfwCreateWindow(640, 360, "Mine", nullptr, nullptr) : nullptr;
  if (!window) {
    std::fputs("There is no display with OpenGL to open a window on.\n", stderr);
    return 1;
  }
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  const int status = play(window, argc, argv);
  glfwTerminate();
  return status;
}
