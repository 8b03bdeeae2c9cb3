#include "opengl/triangles.hpp"

#include <cstddef>
#include <string>

#include "opengl/overrides.hpp"

namespace entracte::detail::gl {
namespace {

using backend::RenderVertex;

// `placing` scales and moves a position. `sampling` does that for v, and has the least alpha of a
// texel in z. The depth is inside the clip volume whichever range the game has chosen.
constexpr const char* vertex_source = R"(
uniform vec4 placing;
uniform vec4 sampling;
in vec2 position;
in vec4 color;
in vec2 uv;
out vec4 tint;
out vec2 place;
void main() {
  gl_Position = vec4(position * placing.xy + placing.zw, 0.5, 1.0);
  tint = color;
  place = vec2(uv.x, uv.y * sampling.x + sampling.y);
})";

constexpr const char* fragment_source = R"(
uniform sampler2D image;
uniform vec4 sampling;
in vec4 tint;
in vec2 place;
out vec4 result;
void main() {
  vec4 texel = texture(image, place);
  result = vec4(texel.rgb, max(texel.a, sampling.z)) * tint;
})";

enum Attribute : std::uint8_t { position_attribute, color_attribute, uv_attribute };

const char* shader_heading(const Version& found) {
  if (found.es) return "#version 300 es\nprecision highp float;\n";
  if (found.number >= 32) return "#version 150\n";
  return found.number == 31 ? "#version 140\n" : "#version 130\n";
}

Name build_program(const Context& context) {
  std::string log;
  const auto note = [&](Call<void, Name, int, int*, char*> get_log, Name object) {
    std::array<char, 512> text{};
    get_log(object, static_cast<int>(text.size()), nullptr, text.data());
    log += text.data();
  };
  const Name program = context.create_program();
  const auto add_shader = [&](Enum kind, const char* source) {
    const Name shader = context.create_shader(kind);
    const std::array parts{shader_heading(context.version), source};
    context.shader_source(shader, 2, parts.data(), nullptr);
    context.compile_shader(shader);
    note(context.get_shader_info_log, shader);
    context.attach_shader(program, shader);
    return shader;
  };
  const std::array shaders{add_shader(vertex_shader, vertex_source),
                           add_shader(fragment_shader, fragment_source)};
  context.bind_attrib_location(program, position_attribute, "position");
  context.bind_attrib_location(program, color_attribute, "color");
  context.bind_attrib_location(program, uv_attribute, "uv");
  context.link_program(program);
  for (const Name shader : shaders) context.delete_shader(shader);

  int linked = 0;
  context.get_programiv(program, link_status, &linked);
  if (linked != 0) return program;
  note(context.get_program_info_log, program);
  context.delete_program(program);
  throw backend::StartError("OpenGL " + context.version.text +
                            " refuses the renderer's shaders. Update the graphics driver. " + log);
}

}  // namespace

Triangles::Triangles(const Context& context)
    : gl_(context),
      white_(context, {1, 1}, true),
      program_(build_program(context)),
      placing_(context.get_uniform_location(program_, "placing")),
      sampling_(context.get_uniform_location(program_, "sampling")) {
  white_.update({0, 0, 1, 1}, std::array{colors::white});
  gl_.gen_vertex_arrays(1, &vertex_array_);
  gl_.gen_buffers(2, buffers_.data());

  const BoundProgram program(gl_, program_, vertex_array_);
  const Bound vertices = use_array_buffer(gl_, buffers_[0]);
  gl_.bind_buffer(element_array_buffer, buffers_[1]);  // This belongs to the vertex array.
  const auto describe = [&](Attribute attribute, int count, Enum type, std::size_t offset) {
    gl_.enable_vertex_attrib_array(attribute);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    gl_.vertex_attrib_pointer(attribute, count, type, type == unsigned_byte ? 1 : 0,
                              sizeof(RenderVertex), start);
  };
  describe(position_attribute, 2, float_type, offsetof(RenderVertex, x));
  describe(color_attribute, 4, unsigned_byte, offsetof(RenderVertex, color));
  describe(uv_attribute, 2, float_type, offsetof(RenderVertex, u));
}

Triangles::~Triangles() {
  gl_.delete_vertex_arrays(1, &vertex_array_);
  gl_.delete_buffers(2, buffers_.data());
  gl_.delete_program(program_);
}

void Triangles::draw(backend::PixelRect area, const backend::Material& material,
                     std::span<const RenderVertex> vertices, std::span<const int> indices) {
  Texture& texture = material.texture ? static_cast<Texture&>(*material.texture) : white_;
  const InViewport placed(gl_, area);
  const BoundProgram program(gl_, program_, vertex_array_);
  const Bound buffer = use_array_buffer(gl_, buffers_[0]);
  const BoundTexture bound(gl_, texture.name());
  const Blending blending(gl_, material.blend);
  const SwitchedOff plain(gl_, gl_.draw_switches);
  const SwitchedOff as_given = no_srgb_conversion(gl_);
  const NoScissor whole(gl_);
  const AllColorsWritten unmasked(gl_);
  const FilledPolygons filled(gl_);

  texture.set_smooth(material.smooth);
  const bool y_goes_down = gl_.has_clip_origin && gl_.integer(clip_origin) == upper_left;
  const float top = y_goes_down ? -1.0f : 1.0f;
  gl_.uniform4f(placing_, 2 / static_cast<float>(area.w), -2 * top / static_cast<float>(area.h), -1,
                top);
  const float first_row = texture.upside_down() ? 1.0f : 0.0f;
  gl_.uniform4f(sampling_, 1 - 2 * first_row, first_row, texture.alpha() ? 0.0f : 1.0f, 0);

  // New storage each time, so that the driver need not wait for the last draw to finish.
  gl_.buffer_data(array_buffer, static_cast<std::ptrdiff_t>(vertices.size_bytes()), vertices.data(),
                  stream_draw);
  gl_.buffer_data(element_array_buffer, static_cast<std::ptrdiff_t>(indices.size_bytes()),
                  indices.data(), stream_draw);
  gl_.draw_elements(triangles, static_cast<int>(indices.size()), unsigned_int, nullptr);
}

}  // namespace entracte::detail::gl
