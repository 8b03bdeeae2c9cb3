#include "opengl/games_state.hpp"

#include <sstream>
#include <vector>

#include "opengl/contexts.hpp"

namespace entracte::testing {
namespace {

std::vector<GLenum> every_switch() {
  std::vector<GLenum> all{GL_BLEND,
                          GL_CULL_FACE,
                          GL_DEPTH_TEST,
                          GL_STENCIL_TEST,
                          GL_SCISSOR_TEST,
                          GL_DITHER,
                          GL_RASTERIZER_DISCARD,
                          GL_POLYGON_OFFSET_FILL,
                          GL_SAMPLE_ALPHA_TO_COVERAGE,
                          GL_SAMPLE_COVERAGE,
                          GL_FRAMEBUFFER_SRGB};
  const auto add = [&](bool present, std::initializer_list<GLenum> more) {
    if (present) all.insert(all.end(), more);
  };
  add(!is_es(), {GL_MULTISAMPLE, GL_SAMPLE_ALPHA_TO_ONE, GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH,
                 GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE5});
  add(since(31, 0), {GL_PRIMITIVE_RESTART});
  add(since(32, 31), {GL_SAMPLE_MASK});
  add(since(43, 30), {GL_PRIMITIVE_RESTART_FIXED_INDEX});
  add(is_compatibility(), {GL_ALPHA_TEST, GL_POLYGON_STIPPLE, GL_FOG, GL_LIGHTING});
  return all;
}

constexpr std::array<GLenum, 6> pixel_store{GL_PACK_ROW_LENGTH,  GL_PACK_SKIP_ROWS,
                                            GL_PACK_SKIP_PIXELS, GL_UNPACK_ROW_LENGTH,
                                            GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};

GLuint generated(void (*generate)(GLsizei, GLuint*)) {
  GLuint name = 0;
  generate(1, &name);
  return name;
}

void bind_objects() {
  glUseProgram(make_flat_program());
  glBindVertexArray(generated(glGenVertexArrays));
  for (const GLenum target :
       {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER}) {
    glBindBuffer(target, generated(glGenBuffers));
  }
  glBindRenderbuffer(GL_RENDERBUFFER, generated(glGenRenderbuffers));
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, generated(glGenFramebuffers));
  glBindFramebuffer(GL_READ_FRAMEBUFFER, generated(glGenFramebuffers));
  for (const GLuint unit : {0, 3}) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, generated(glGenTextures));
    glBindSampler(unit, generated(glGenSamplers));  // It wants mipmaps, and repeats.
  }
}

}  // namespace

void make_state_awkward() {
  bind_objects();
  for (const GLenum name : every_switch()) glEnable(name);
  for (const GLenum name : pixel_store) glPixelStorei(name, 3);
  glPixelStorei(GL_PACK_ALIGNMENT, 8);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
  glViewport(3, 4, 5, 6);
  glScissor(1, 1, 2, 2);
  glCullFace(GL_FRONT_AND_BACK);
  glDepthFunc(GL_NEVER);
  glDepthMask(GL_FALSE);
  glStencilFunc(GL_NEVER, 1, 1);
  glStencilMaskSeparate(GL_FRONT, 2);
  glStencilMaskSeparate(GL_BACK, 4);
  glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
  glClearColor(1, 0, 1, 0.5f);
  glBlendEquationSeparate(GL_FUNC_REVERSE_SUBTRACT, GL_MIN);
  glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_DST_ALPHA, GL_SRC_COLOR);
  glSampleCoverage(0, GL_FALSE);
  if (!is_es()) {
    glLogicOp(GL_XOR);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  }
  if (is_compatibility()) {
    glAlphaFunc(GL_NEVER, 0);
    glPolygonMode(GL_BACK, GL_POINT);
  }
  if (since(31, 0)) glPrimitiveRestartIndex(2);
  if (since(32, 31)) glSampleMaski(0, 0);
  if (since(30, 32)) {
    glDisablei(GL_BLEND, 1);
    glColorMaski(1, GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
  }
  if (since(40, 32)) glBlendFunci(1, GL_ONE, GL_ONE);
  if (since(41, 0)) {
    glViewportIndexedf(1, 9, 9, 9, 9);
    glDisablei(GL_SCISSOR_TEST, 1);
  }
  if (since(45, 0)) glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
}

GamesState games_state() {
  GamesState state;
  const auto entry = [&](GLenum name, const std::string& index = "") -> auto& {
    std::ostringstream key;
    key << std::showbase << std::hex << name << index;
    return state[key.str()];
  };
  const auto note = [&](std::initializer_list<GLenum> names, const std::string& index = "") {
    for (const GLenum name : names) glGetFloatv(name, entry(name, index).data());
  };
  const auto note_second = [&](GLenum name) {
    std::array<GLint, 4> values{};
    glGetIntegeri_v(name, 1, values.data());
    for (std::size_t i = 0; i < 4; ++i) entry(name, "[1]")[i] = static_cast<float>(values[i]);
  };

  for (const GLenum name : every_switch()) entry(name)[0] = glIsEnabled(name);
  for (const GLenum name : pixel_store) note({name});
  note({GL_CURRENT_PROGRAM,
        GL_VERTEX_ARRAY_BINDING,
        GL_ARRAY_BUFFER_BINDING,
        GL_ELEMENT_ARRAY_BUFFER_BINDING,
        GL_PIXEL_PACK_BUFFER_BINDING,
        GL_PIXEL_UNPACK_BUFFER_BINDING,
        GL_RENDERBUFFER_BINDING,
        GL_DRAW_FRAMEBUFFER_BINDING,
        GL_READ_FRAMEBUFFER_BINDING,
        GL_ACTIVE_TEXTURE,
        GL_PACK_ALIGNMENT,
        GL_UNPACK_ALIGNMENT,
        GL_VIEWPORT,
        GL_SCISSOR_BOX,
        GL_CULL_FACE_MODE,
        GL_FRONT_FACE,
        GL_DEPTH_FUNC,
        GL_DEPTH_WRITEMASK,
        GL_DEPTH_CLEAR_VALUE,
        GL_STENCIL_FUNC,
        GL_STENCIL_WRITEMASK,
        GL_STENCIL_BACK_WRITEMASK,
        GL_STENCIL_CLEAR_VALUE,
        GL_COLOR_WRITEMASK,
        GL_COLOR_CLEAR_VALUE,
        GL_BLEND_EQUATION_RGB,
        GL_BLEND_EQUATION_ALPHA,
        GL_BLEND_SRC_RGB,
        GL_BLEND_DST_RGB,
        GL_BLEND_SRC_ALPHA,
        GL_BLEND_DST_ALPHA});
  if (!is_es()) note({GL_POLYGON_MODE});
  if (since(45, 0)) note({GL_CLIP_ORIGIN});
  if (since(30, 32)) {
    entry(GL_BLEND, "[1]")[0] = glIsEnabledi(GL_BLEND, 1);
    note_second(GL_COLOR_WRITEMASK);
  }
  if (since(40, 32)) note_second(GL_BLEND_SRC_RGB);
  if (since(41, 0)) {
    entry(GL_SCISSOR_TEST, "[1]")[0] = glIsEnabledi(GL_SCISSOR_TEST, 1);
    note_second(GL_VIEWPORT);
  }
  const auto active = static_cast<GLenum>(entry(GL_ACTIVE_TEXTURE)[0]);
  for (const GLuint unit : {0, 3}) {
    glActiveTexture(GL_TEXTURE0 + unit);
    note({GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING}, '[' + std::to_string(unit) + ']');
  }
  glActiveTexture(active);
  return state;
}

std::string changes(const GamesState& before, const GamesState& after) {
  std::string names;
  for (const auto& [name, value] : before) {
    if (after.at(name) != value) names += name + ' ';
  }
  return names;
}

}  // namespace entracte::testing
