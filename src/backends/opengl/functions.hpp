#pragma once

#include <cstddef>

#include <entracte/opengl.hpp>

#include "opengl/constants.hpp"

namespace entracte::detail::gl {

using Name = unsigned;
using Flag = unsigned char;

#ifdef _WIN32
template <class Result, class... Args>
using Call = Result(__stdcall*)(Args...);
#else
template <class Result, class... Args>
using Call = Result (*)(Args...);
#endif

/// Throws `backend::StartError`, with the name of the function that the loader lacks.
opengl::Loader::Function find_function(const opengl::Loader& loader, const char* name);

template <class Function>
void load(const opengl::Loader& loader, Function& function, const char* name) {
  function = reinterpret_cast<Function>(find_function(loader, name));
}

/// What OpenGL 3.0, OpenGL ES 3.0 and WebGL 2 all have.
struct Functions {
  explicit Functions(const opengl::Loader& loader);

  Call<void, Enum> active_texture{};
  Call<void, Name, Name> attach_shader{};
  Call<void, Name, unsigned, const char*> bind_attrib_location{};
  Call<void, Enum, Name> bind_buffer{};
  Call<void, Enum, Name> bind_framebuffer{};
  Call<void, Enum, Name> bind_renderbuffer{};
  Call<void, Enum, Name> bind_texture{};
  Call<void, Name> bind_vertex_array{};
  Call<void, Enum, Enum> blend_equation_separate{};
  Call<void, Enum, Enum, Enum, Enum> blend_func_separate{};
  Call<void, int, int, int, int, int, int, int, int, unsigned, Enum> blit_framebuffer{};
  Call<void, Enum, std::ptrdiff_t, const void*, Enum> buffer_data{};
  Call<Enum, Enum> check_framebuffer_status{};
  Call<void, unsigned> clear{};
  Call<void, float, float, float, float> clear_color{};
  Call<void, Flag, Flag, Flag, Flag> color_mask{};
  Call<void, Name> compile_shader{};
  Call<void, Enum, int, int, int, int, int, int, int> copy_tex_sub_image_2d{};
  Call<Name> create_program{};
  Call<Name, Enum> create_shader{};
  Call<void, int, const Name*> delete_buffers{};
  Call<void, int, const Name*> delete_framebuffers{};
  Call<void, Name> delete_program{};
  Call<void, int, const Name*> delete_renderbuffers{};
  Call<void, Name> delete_shader{};
  Call<void, int, const Name*> delete_textures{};
  Call<void, int, const Name*> delete_vertex_arrays{};
  Call<void, Flag> depth_mask{};
  Call<void, Enum> disable{};
  Call<void, Enum, int, Enum, const void*> draw_elements{};
  Call<void, Enum> enable{};
  Call<void, unsigned> enable_vertex_attrib_array{};
  Call<void, Enum, Enum, Enum, Name> framebuffer_renderbuffer{};
  Call<void, Enum, Enum, Enum, Name, int> framebuffer_texture_2d{};
  Call<void, int, Name*> gen_buffers{};
  Call<void, int, Name*> gen_framebuffers{};
  Call<void, int, Name*> gen_renderbuffers{};
  Call<void, int, Name*> gen_textures{};
  Call<void, int, Name*> gen_vertex_arrays{};
  Call<void, Enum, Flag*> get_booleanv{};
  Call<void, Enum, float*> get_floatv{};
  Call<void, Enum, Enum, Enum, int*> get_framebuffer_attachment_parameteriv{};
  Call<void, Enum, int*> get_integerv{};
  Call<void, Name, int, int*, char*> get_program_info_log{};
  Call<void, Name, Enum, int*> get_programiv{};
  Call<void, Name, int, int*, char*> get_shader_info_log{};
  Call<const char*, Enum, unsigned> get_stringi{};
  Call<int, Name, const char*> get_uniform_location{};
  Call<Flag, Enum> is_enabled{};
  Call<Flag, Name> is_framebuffer{};
  Call<Flag, Name> is_program{};
  Call<void, Name> link_program{};
  Call<void, Enum, int> pixel_storei{};
  Call<void, int, int, int, int, Enum, Enum, void*> read_pixels{};
  Call<void, Enum, int, Enum, int, int> renderbuffer_storage_multisample{};
  Call<void, Name, int, const char* const*, const int*> shader_source{};
  Call<void, Enum, unsigned> stencil_mask_separate{};
  Call<void, Enum, int, int, int, int, int, Enum, Enum, const void*> tex_image_2d{};
  Call<void, Enum, Enum, int> tex_parameteri{};
  Call<void, Enum, int, int, int, int, int, Enum, Enum, const void*> tex_sub_image_2d{};
  Call<void, int, float, float, float, float> uniform4f{};
  Call<void, Name> use_program{};
  Call<void, unsigned, int, Enum, Flag, int, const void*> vertex_attrib_pointer{};
  Call<void, int, int, int, int> viewport{};
};

}  // namespace entracte::detail::gl
