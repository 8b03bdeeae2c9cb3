#include "opengl/functions.hpp"

#include <string>

namespace entracte::detail::gl {

opengl::Loader::Function find_function(const opengl::Loader& loader, const char* name) {
  if (const auto function = loader(name)) return function;
  throw backend::StartError(std::string("the OpenGL loader does not find ") + name +
                            ". Give the window library's, such as glfwGetProcAddress, with the "
                            "context current.");
}

Functions::Functions(const opengl::Loader& loader) {
  load(loader, active_texture, "glActiveTexture");
  load(loader, attach_shader, "glAttachShader");
  load(loader, bind_attrib_location, "glBindAttribLocation");
  load(loader, bind_buffer, "glBindBuffer");
  load(loader, bind_framebuffer, "glBindFramebuffer");
  load(loader, bind_renderbuffer, "glBindRenderbuffer");
  load(loader, bind_texture, "glBindTexture");
  load(loader, bind_vertex_array, "glBindVertexArray");
  load(loader, blend_equation_separate, "glBlendEquationSeparate");
  load(loader, blend_func_separate, "glBlendFuncSeparate");
  load(loader, blit_framebuffer, "glBlitFramebuffer");
  load(loader, buffer_data, "glBufferData");
  load(loader, check_framebuffer_status, "glCheckFramebufferStatus");
  load(loader, clear, "glClear");
  load(loader, clear_color, "glClearColor");
  load(loader, color_mask, "glColorMask");
  load(loader, compile_shader, "glCompileShader");
  load(loader, copy_tex_sub_image_2d, "glCopyTexSubImage2D");
  load(loader, create_program, "glCreateProgram");
  load(loader, create_shader, "glCreateShader");
  load(loader, delete_buffers, "glDeleteBuffers");
  load(loader, delete_framebuffers, "glDeleteFramebuffers");
  load(loader, delete_program, "glDeleteProgram");
  load(loader, delete_renderbuffers, "glDeleteRenderbuffers");
  load(loader, delete_shader, "glDeleteShader");
  load(loader, delete_textures, "glDeleteTextures");
  load(loader, delete_vertex_arrays, "glDeleteVertexArrays");
  load(loader, depth_mask, "glDepthMask");
  load(loader, disable, "glDisable");
  load(loader, draw_elements, "glDrawElements");
  load(loader, enable, "glEnable");
  load(loader, enable_vertex_attrib_array, "glEnableVertexAttribArray");
  load(loader, framebuffer_renderbuffer, "glFramebufferRenderbuffer");
  load(loader, framebuffer_texture_2d, "glFramebufferTexture2D");
  load(loader, gen_buffers, "glGenBuffers");
  load(loader, gen_framebuffers, "glGenFramebuffers");
  load(loader, gen_renderbuffers, "glGenRenderbuffers");
  load(loader, gen_textures, "glGenTextures");
  load(loader, gen_vertex_arrays, "glGenVertexArrays");
  load(loader, get_booleanv, "glGetBooleanv");
  load(loader, get_floatv, "glGetFloatv");
  load(loader, get_framebuffer_attachment_parameteriv, "glGetFramebufferAttachmentParameteriv");
  load(loader, get_integerv, "glGetIntegerv");
  load(loader, get_program_info_log, "glGetProgramInfoLog");
  load(loader, get_programiv, "glGetProgramiv");
  load(loader, get_shader_info_log, "glGetShaderInfoLog");
  load(loader, get_stringi, "glGetStringi");
  load(loader, get_uniform_location, "glGetUniformLocation");
  load(loader, is_enabled, "glIsEnabled");
  load(loader, is_framebuffer, "glIsFramebuffer");
  load(loader, is_program, "glIsProgram");
  load(loader, link_program, "glLinkProgram");
  load(loader, pixel_storei, "glPixelStorei");
  load(loader, read_pixels, "glReadPixels");
  load(loader, renderbuffer_storage_multisample, "glRenderbufferStorageMultisample");
  load(loader, shader_source, "glShaderSource");
  load(loader, stencil_mask_separate, "glStencilMaskSeparate");
  load(loader, tex_image_2d, "glTexImage2D");
  load(loader, tex_parameteri, "glTexParameteri");
  load(loader, tex_sub_image_2d, "glTexSubImage2D");
  load(loader, uniform4f, "glUniform4f");
  load(loader, use_program, "glUseProgram");
  load(loader, vertex_attrib_pointer, "glVertexAttribPointer");
  load(loader, viewport, "glViewport");
}

}  // namespace entracte::detail::gl
