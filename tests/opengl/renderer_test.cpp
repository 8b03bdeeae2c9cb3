#include <algorithm>
#include <array>
#include <cstring>
#include <string>

#include "graphics/rig.hpp"
#include "opengl/contexts.hpp"
#include "opengl/games_state.hpp"

namespace entracte::testing::opengl_test {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class OpenGL : public ::testing::Test {
 protected:
  void TearDown() override { screen_kind() = {}; }
};

void draw_a_bit_of_everything(Canvas& canvas) {
  canvas.clear(vertical_gradient(rgb(0x204080), rgb(0x806020)));
  canvas.fill_circle({60.3f, 50}, 30, green.faded(0.5f));
  canvas.draw_image(quarters(), {120, 20, 41, 41});
  canvas.draw_text("Aa", {10, 10});
}

TEST_F(OpenGL, EachCallLeavesTheGamesStateAsItWas) {
  for (const ScreenKind kind : {ScreenKind{.awkward = false}, {}, {.samples = 4, .srgb = true}}) {
    screen_kind() = kind;
    Rig rig;
    int draws = 0;
    const Draw checked = [&](Canvas& canvas) {
      const GamesState before = games_state();
      draw_a_bit_of_everything(canvas);
      EXPECT_EQ(changes(before, games_state()), "") << "within a state";
      ++draws;
    };
    const GamesState before = games_state();
    const auto play = [&] {
      rig.stack().settle();
      EXPECT_EQ(changes(before, games_state()), "") << "after a change of state";
      rig.stack().update(500ms);
      rig.frame();
      EXPECT_EQ(changes(before, games_state()), "") << "after a frame";
      rig.stack().update(1s);
    };
    rig.stack().push<Drawn>(checked);
    rig.stack().change<Drawn>(checked).with(cube(1s));
    play();
    rig.stack().push<Drawn>(checked, layer::modal).with(pop_up(1s));
    play();
    rig.stack().pop().with(pop_up(1s));
    play();
    EXPECT_GE(draws, 6);
  }
}

TEST_F(OpenGL, ThePictureIsTheSameWhateverTheGamesStateAndTheWindowsFormat) {
  const auto pictures = [](ScreenKind kind) {
    screen_kind() = kind;
    Rig rig;
    rig.stack().push<Drawn>(draw_a_bit_of_everything);
    rig.stack().change<Drawn>(draw_a_bit_of_everything).with(push_in(1s));
    rig.stack().update(500ms);
    const Image whole = rig.frame();
    rig.stack().update(1s);
    rig.stack().push<Drawn>(draw_a_bit_of_everything, layer::modal).with(slide(1s));
    rig.stack().update(500ms);
    return std::pair{whole, rig.frame()};
  };
  const auto plain = pictures({.awkward = false});
  for (const ScreenKind kind : {ScreenKind{}, {.srgb = true}, {.samples = 4}}) {
    const auto other = pictures(kind);
    EXPECT_LT(difference(other.first, plain.first), 0.3) << kind.samples << ' ' << kind.srgb;
    EXPECT_LT(difference(other.second, plain.second), 0.3) << kind.samples << ' ' << kind.srgb;
  }
}

TEST_F(OpenGL, TheTopOfTheCanvasIsTheTopOfTheWindow) {
  screen_kind().awkward = false;
  Rig rig;
  rig.run_frame([](Canvas& canvas) { canvas.fill_rect({0, 0, 5, 5}, red); });
  Color top_left{};
  glReadPixels(0, 99, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &top_left);
  EXPECT_EQ(top_left, red);
}

/// Triangles that are right only with depth and stencil tests. Their edges show multisampling, and
/// their colours show sRGB.
class Scene {
 public:
  Scene() {
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &buffer_);
  }

  void draw() const {
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    for (const GLenum name : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB}) glEnable(name);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    triangle(0.5f, 0.1f, {0.5f, 0, 0});
    triangle(0.9f, 0.5f, {0, 0.5f, 0});
    glStencilFunc(GL_EQUAL, 0, 1);
    triangle(9, 0, {0, 0, 0.5f});
  }

  /// Into a multisampled framebuffer of its own, and from there to framebuffer 0.
  void draw_through_framebuffer() {
    std::array<GLint, 4> view{};
    glGetIntegerv(GL_VIEWPORT, view.data());
    const auto [x, y, w, h] = view;
    if (samples_ == 0) {
      samples_ = make_framebuffer(4, w, h);
      resolved_ = make_framebuffer(0, w, h);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, samples_);
    glViewport(0, 0, w, h);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_);
    glBlitFramebuffer(0, 0, w, h, 0, 0, w, h, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, w, h, x, y, x + w, y + h, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }

 private:
  void triangle(float size, float depth, std::array<float, 3> color) const {
    const std::array corners{-size, -size, depth, size, -0.8f * size, depth, 0.1f, size, depth};
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STREAM_DRAW);
    glUniform4f(glGetUniformLocation(program_, "color"), color[0], color[1], color[2], 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  static GLuint make_framebuffer(int samples, int width, int height) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const auto attach = [&](GLenum attachment, GLenum format) {
      GLuint buffer = 0;
      glGenRenderbuffers(1, &buffer);
      glBindRenderbuffer(GL_RENDERBUFFER, buffer);
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    return framebuffer;
  }

  GLuint program_ = make_flat_program();
  GLuint vertex_array_ = 0;
  GLuint buffer_ = 0;
  GLuint samples_ = 0;
  GLuint resolved_ = 0;
};

/// Shows the old picture in its first half, and then the new one.
Transition cut() {
  return custom_transition(1s, [](Canvas& canvas, const TransitionFrame& frame) {
    canvas.draw_image(frame.progress < 0.5f ? frame.from : frame.to, canvas.bounds());
  });
}

void expect_scene(const Image& image) {
  const auto at = [&](int x) { return image.pixel(image.width() / 2 + x, image.height() / 2); };
  EXPECT_GT(at(0).r, 100) << "the near triangle hides the far one";
  EXPECT_GT(at(40).g, 100);
  EXPECT_GT(at(90).b, 100) << "the last shows only where the stencil is clear";
}

/// In a window with bars, as both pictures of a transition, and under a label.
void expect_unchanged_by_a_transition(void (*draw_scene)(Scene&)) {
  Rig rig;
  rig.resize(240, 100);
  Scene scene;
  const Draw draw = [&](Canvas& canvas) {
    draw_scene(scene);
    canvas.draw_text("3D", {10, 10});
  };
  rig.stack().push<Drawn>(draw);
  const Image plain = rig.frame();
  expect_scene(plain);
  for (const Transition& transition : {cut(), cut().lingering()}) {
    rig.stack().change<Drawn>(draw).with(transition);
    for (int third = 0; third < 3; ++third) {
      rig.stack().update(340ms);
      EXPECT_EQ(difference(rig.frame(), plain), 0) << third;
    }
  }
}

constexpr std::array window_formats{ScreenKind{.awkward = false},
                                    ScreenKind{.samples = 4, .awkward = false},
                                    ScreenKind{.srgb = true, .awkward = false}};

TEST_F(OpenGL, ASceneKeepsItsDepthStencilSamplesAndColoursInATransition) {
  for (const ScreenKind kind : window_formats) {
    screen_kind() = kind;
    expect_unchanged_by_a_transition([](Scene& scene) { scene.draw(); });
  }
}

TEST_F(OpenGL, SoDoesOneThatUsesFramebuffersAndThenBindsZero) {
  screen_kind().awkward = false;
  expect_unchanged_by_a_transition([](Scene& scene) { scene.draw_through_framebuffer(); });
}

TEST_F(OpenGL, SoDoesASceneInAModal) {
  for (const ScreenKind kind : window_formats) {
    screen_kind() = kind;
    Rig rig;
    const Scene scene;
    rig.stack().push<Drawn>([](Canvas& canvas) { canvas.clear(colors::white); });
    rig.stack().push<Drawn>([&](Canvas&) { scene.draw(); }, layer::modal).with(slide(1s));
    rig.stack().update(999ms);
    const Image in_layer = rig.frame();
    EXPECT_GT(rig.canvas().stats().offscreen_passes, 0);
    rig.stack().update(1ms);
    expect_scene(in_layer);
    const auto is_mixed = [](Color c) { return c.r > 20 && c.g > 20; };
    EXPECT_EQ(std::ranges::any_of(in_layer.pixels(), is_mixed), kind.samples > 0);
    // A layer's samples may lie elsewhere in their pixel than the window's.
    EXPECT_LE(difference(in_layer, rig.frame()), kind.samples > 0 ? 0.3 : 0)
        << kind.samples << ' ' << kind.srgb;
  }
}

TEST_F(OpenGL, OverASceneThatBindsZeroAMenuStillMovesAndNothingIsReadBack) {
  screen_kind().awkward = false;
  Rig rig;
  Scene scene;
  rig.stack().push<Drawn>([](Canvas&) {});
  rig.stack().change<Drawn>([&](Canvas&) { scene.draw_through_framebuffer(); }).with(cube(1s));
  for (int frame = 0; frame < 2; ++frame) {
    rig.stack().update(300ms);
    rig.run_frame();
  }
  EXPECT_EQ(rig.canvas().stats().images_uploaded, 0);
  rig.stack().update(1s);

  const Draw panel = [](Canvas& canvas) { canvas.fill_rect({20, 0, 20, 10}, colors::white); };
  rig.stack().push<Drawn>(panel, layer::modal).with(slide(1s, Direction::up, ease::linear));
  rig.stack().update(500ms);
  const Image halfway = rig.frame();
  expect_scene(halfway);
  EXPECT_EQ(halfway.pixel(30, 5).r, 0);
}

TEST_F(OpenGL, AModalThatBindsZeroAppearsAtOnce) {
  screen_kind().awkward = false;
  Rig rig;
  Scene scene;
  rig.stack().push<Drawn>([](Canvas& canvas) { canvas.clear(colors::white); });
  rig.stack()
      .push<Drawn>([&](Canvas&) { scene.draw_through_framebuffer(); }, layer::modal)
      .with(slide(1s));
  rig.stack().update(500ms);
  expect_scene(rig.frame());
}

TEST_F(OpenGL, DepthIsClearedToTheGamesValue) {
  screen_kind().awkward = false;
  Rig rig;
  const Scene scene;
  is_es() ? glClearDepthf(0) : glClearDepth(0);
  glDepthFunc(GL_GREATER);
  EXPECT_GT(rig.frame([&](Canvas&) { scene.draw(); }).pixel(100, 50).g, 100);
}

TEST_F(OpenGL, InTheBackEndsWindowTheGamesClearColourAndTheViewportLast) {
  screen_kind() = {.awkward = false, .opens_window = true};
  Rig rig;
  rig.resize(240, 100);
  glClearColor(0, 0, 1, 1);
  EXPECT_EQ(rig.frame().pixel(120, 50), blue);
  std::array<GLint, 4> view{};
  glGetIntegerv(GL_VIEWPORT, view.data());
  EXPECT_THAT(view, ::testing::ElementsAre(20, 0, 200, 100));
}

TEST_F(OpenGL, ObjectsThatTheGameDeletesWhileTheyAreBoundCauseNoError) {
  screen_kind().awkward = false;
  Rig rig;
  GLuint framebuffer = 0;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  const GLuint program = make_flat_program();
  glUseProgram(program);
  rig.run_frame([&](Canvas& canvas) {
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteProgram(program);
    canvas.clear(red);
  });
  EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

TEST_F(OpenGL, TheGamesErrorWaitsForIt) {
  Rig rig;
  glEnable(0);
  rig.frame(draw_a_bit_of_everything);
  EXPECT_EQ(glGetError(), GLenum{GL_INVALID_ENUM});
}

TEST_F(OpenGL, WhatIsMissingIsNamed) {
  const auto refusal = [](const char* words) {
    return ThrowsMessage<backend::StartError>(HasSubstr(words));
  };
  EXPECT_FALSE(opengl::is_supported(loader()));
  EXPECT_THAT([] { opengl::make_renderer(loader()); }, refusal("no OpenGL context is current"));

  const Rig rig;
  EXPECT_TRUE(opengl::is_supported(loader()));
  const auto lacking = [](const char* name) {
    return std::strcmp(name, "glClear") == 0 ? nullptr : loader()(name);
  };
  EXPECT_THAT([&] { opengl::make_renderer(lacking); }, refusal("does not find glClear"));
  const auto old = [](const char* /*name*/) { return +[](GLenum) { return "OpenGL ES 2.0 Old"; }; };
  EXPECT_THAT([&] { opengl::make_renderer(old); }, refusal("OpenGL ES 2.0 Old, but"));
}

}  // namespace entracte::testing::opengl_test
