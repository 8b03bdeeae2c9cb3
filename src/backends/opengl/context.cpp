#include "opengl/context.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

namespace entracte::detail::gl {
namespace {

std::set<std::string> list_extensions(const Context& context) {
  std::set<std::string> names;
  const int count = context.integer(num_extensions);
  for (int i = 0; i < count; ++i) {
    if (const char* name = context.get_stringi(extensions, static_cast<unsigned>(i))) {
      names.emplace(name);
    }
  }
  return names;
}

bool has_fixed_pipeline(const Context& context, const std::set<std::string>& extension_names) {
  const auto has_bit = [&](Enum name, Enum bit) {
    return (static_cast<Enum>(context.integer(name)) & bit) != 0;
  };
  if (context.version.es || has_bit(context_flags, context_flag_forward_compatible_bit)) {
    return false;
  }
  if (context.version.number == 30) return true;
  if (context.version.number == 31) return extension_names.contains("GL_ARB_compatibility");
  return has_bit(context_profile_mask, context_compatibility_profile_bit);
}

}  // namespace

// The text is such as "4.6 Mesa", "OpenGL ES 3.2 Mesa" or "OpenGL ES 3.0 (WebGL 2.0)".
Version Version::current(const opengl::Loader& loader) {
  const auto get_string = reinterpret_cast<Call<const char*, Enum>>(loader("glGetString"));
  const char* const found = get_string ? get_string(gl::version) : nullptr;
  if (!found) return {};
  const std::string_view text = found;
  const bool web = text.find("WebGL") != std::string_view::npos;
  const std::size_t at = text.find_first_of("0123456789");
  const bool has_number = at != std::string_view::npos && at + 2 < text.size();
  const int number = has_number ? (text[at] - '0') * 10 + (text[at + 2] - '0') : 0;
  return {.text = found, .number = number, .es = text.starts_with("OpenGL ES"), .web = web};
}

Context::Context(const opengl::Loader& loader, Version found)
    : Functions(loader), version(std::move(found)) {
  const std::set<std::string> names = list_extensions(*this);
  // Some loaders give an address for any name, so only the version and the extensions tell.
  constexpr int never = 1000;
  const auto since = [&](int desktop, int es, const char* extension = "") {
    return version.number >= (version.es ? es : desktop) ||
           (!version.web && names.contains(extension));
  };

  max_side = (std::min)(integer(max_texture_size), integer(max_renderbuffer_size));
  has_clip_origin = since(45, never, version.es ? "GL_EXT_clip_control" : "GL_ARB_clip_control");
  has_srgb_switch = since(30, never, "GL_EXT_sRGB_write_control");
  has_srgb_decode = since(never, never, "GL_EXT_texture_sRGB_decode");
  has_indexed_scissor = since(41, never, "GL_ARB_viewport_array");

  if (since(33, 30, "GL_ARB_sampler_objects")) load(loader, bind_sampler, "glBindSampler");
  if (since(30, never)) load(loader, polygon_mode, "glPolygonMode");
  if (has_indexed_scissor) load(loader, viewport_indexedf, "glViewportIndexedf");
  if (since(30, 32)) {
    load(loader, color_maski, "glColorMaski");
    load(loader, enablei, "glEnablei");
    load(loader, disablei, "glDisablei");
  }
  if (since(40, 32)) {
    load(loader, blend_equation_separatei, "glBlendEquationSeparatei");
    load(loader, blend_func_separatei, "glBlendFuncSeparatei");
  }

  clear_switches = {dither, rasterizer_discard};
  draw_switches = {dither,       rasterizer_discard,       cull_face,      depth_test,
                   stencil_test, sample_alpha_to_coverage, sample_coverage};
  const auto add = [&](bool present, std::initializer_list<Enum> switches) {
    if (present) draw_switches.insert(draw_switches.end(), switches);
  };
  add(!version.es, {multisample, sample_alpha_to_one, color_logic_op, polygon_smooth});
  add(since(31, never), {primitive_restart});
  add(since(32, 31), {sample_mask});
  add(has_fixed_pipeline(*this, names), {alpha_test, polygon_stipple});
  if (since(30, never, "GL_EXT_clip_cull_distance")) {
    const int count = (std::min)(integer(max_clip_distances), 32);
    for (int i = 0; i < count; ++i) add(true, {clip_distance0 + static_cast<Enum>(i)});
  }
}

}  // namespace entracte::detail::gl
