#pragma once

// The numbers of OpenGL's specification, by its names in lower case.

namespace entracte::detail::gl {

using Enum = unsigned;

// What a context is
inline constexpr Enum version = 0x1F02;
inline constexpr Enum extensions = 0x1F03;
inline constexpr Enum num_extensions = 0x821D;
inline constexpr Enum context_flags = 0x821E;
inline constexpr Enum context_flag_forward_compatible_bit = 0x0001;
inline constexpr Enum context_profile_mask = 0x9126;
inline constexpr Enum context_compatibility_profile_bit = 0x0002;
inline constexpr Enum max_texture_size = 0x0D33;
inline constexpr Enum max_renderbuffer_size = 0x84E8;
inline constexpr Enum max_clip_distances = 0x0D32;
inline constexpr Enum max_samples = 0x8D57;
inline constexpr Enum samples = 0x80A9;
inline constexpr Enum doublebuffer = 0x0C32;

// Switches
inline constexpr Enum blend = 0x0BE2;
inline constexpr Enum cull_face = 0x0B44;
inline constexpr Enum depth_test = 0x0B71;
inline constexpr Enum stencil_test = 0x0B90;
inline constexpr Enum scissor_test = 0x0C11;
inline constexpr Enum dither = 0x0BD0;
inline constexpr Enum rasterizer_discard = 0x8C89;
inline constexpr Enum multisample = 0x809D;
inline constexpr Enum sample_alpha_to_coverage = 0x809E;
inline constexpr Enum sample_alpha_to_one = 0x809F;
inline constexpr Enum sample_coverage = 0x80A0;
inline constexpr Enum sample_mask = 0x8E51;
inline constexpr Enum color_logic_op = 0x0BF2;
inline constexpr Enum polygon_smooth = 0x0B41;
inline constexpr Enum polygon_stipple = 0x0B42;
inline constexpr Enum alpha_test = 0x0BC0;
inline constexpr Enum primitive_restart = 0x8F9D;
inline constexpr Enum framebuffer_srgb = 0x8DB9;
inline constexpr Enum clip_distance0 = 0x3000;

// Drawing
inline constexpr Enum viewport = 0x0BA2;
inline constexpr Enum triangles = 0x0004;
inline constexpr Enum polygon_mode = 0x0B40;
inline constexpr Enum fill = 0x1B02;
inline constexpr Enum front = 0x0404;
inline constexpr Enum back = 0x0405;
inline constexpr Enum front_and_back = 0x0408;
inline constexpr Enum clip_origin = 0x935C;
inline constexpr Enum upper_left = 0x8CA2;
inline constexpr Enum color_writemask = 0x0C23;
inline constexpr Enum depth_writemask = 0x0B72;
inline constexpr Enum stencil_writemask = 0x0B98;
inline constexpr Enum color_clear_value = 0x0C22;
inline constexpr Enum color_buffer_bit = 0x4000;
inline constexpr Enum depth_buffer_bit = 0x0100;
inline constexpr Enum stencil_buffer_bit = 0x0400;

// Blending
inline constexpr Enum zero = 0x0000;
inline constexpr Enum one = 0x0001;
inline constexpr Enum src_alpha = 0x0302;
inline constexpr Enum one_minus_src_alpha = 0x0303;
inline constexpr Enum func_add = 0x8006;
inline constexpr Enum blend_src_rgb = 0x80C9;
inline constexpr Enum blend_dst_rgb = 0x80C8;
inline constexpr Enum blend_src_alpha = 0x80CB;
inline constexpr Enum blend_dst_alpha = 0x80CA;
inline constexpr Enum blend_equation_rgb = 0x8009;
inline constexpr Enum blend_equation_alpha = 0x883D;

// Programs and buffers
inline constexpr Enum vertex_shader = 0x8B31;
inline constexpr Enum fragment_shader = 0x8B30;
inline constexpr Enum link_status = 0x8B82;
inline constexpr Enum current_program = 0x8B8D;
inline constexpr Enum vertex_array_binding = 0x85B5;
inline constexpr Enum array_buffer = 0x8892;
inline constexpr Enum array_buffer_binding = 0x8894;
inline constexpr Enum element_array_buffer = 0x8893;
inline constexpr Enum stream_draw = 0x88E0;
inline constexpr Enum unsigned_byte = 0x1401;
inline constexpr Enum unsigned_int = 0x1405;
inline constexpr Enum float_type = 0x1406;

// Textures
inline constexpr Enum texture0 = 0x84C0;
inline constexpr Enum active_texture = 0x84E0;
inline constexpr Enum texture_2d = 0x0DE1;
inline constexpr Enum texture_binding_2d = 0x8069;
inline constexpr Enum sampler_binding = 0x8919;
inline constexpr Enum texture_min_filter = 0x2801;
inline constexpr Enum texture_mag_filter = 0x2800;
inline constexpr Enum texture_wrap_s = 0x2802;
inline constexpr Enum texture_wrap_t = 0x2803;
inline constexpr Enum texture_srgb_decode_ext = 0x8A48;
inline constexpr Enum skip_decode_ext = 0x8A4A;
inline constexpr Enum nearest = 0x2600;
inline constexpr Enum linear = 0x2601;
inline constexpr Enum clamp_to_edge = 0x812F;
inline constexpr Enum rgb = 0x1907;
inline constexpr Enum rgba = 0x1908;
inline constexpr Enum rgb8 = 0x8051;
inline constexpr Enum rgba8 = 0x8058;
inline constexpr Enum srgb = 0x8C40;
inline constexpr Enum srgb8_alpha8 = 0x8C43;
inline constexpr Enum depth24_stencil8 = 0x88F0;

// Pixel transfers
inline constexpr Enum pixel_pack_buffer = 0x88EB;
inline constexpr Enum pixel_pack_buffer_binding = 0x88ED;
inline constexpr Enum pack_alignment = 0x0D05;
inline constexpr Enum pack_row_length = 0x0D02;
inline constexpr Enum pack_skip_rows = 0x0D03;
inline constexpr Enum pack_skip_pixels = 0x0D04;
inline constexpr Enum pixel_unpack_buffer = 0x88EC;
inline constexpr Enum pixel_unpack_buffer_binding = 0x88EF;
inline constexpr Enum unpack_alignment = 0x0CF5;
inline constexpr Enum unpack_row_length = 0x0CF2;
inline constexpr Enum unpack_skip_rows = 0x0CF3;
inline constexpr Enum unpack_skip_pixels = 0x0CF4;
inline constexpr Enum unpack_flip_y_webgl = 0x9240;
inline constexpr Enum unpack_premultiply_alpha_webgl = 0x9241;

// Framebuffers
inline constexpr Enum draw_framebuffer = 0x8CA9;
inline constexpr Enum draw_framebuffer_binding = 0x8CA6;
inline constexpr Enum read_framebuffer = 0x8CA8;
inline constexpr Enum read_framebuffer_binding = 0x8CAA;
inline constexpr Enum renderbuffer = 0x8D41;
inline constexpr Enum renderbuffer_binding = 0x8CA7;
inline constexpr Enum framebuffer_complete = 0x8CD5;
inline constexpr Enum color_attachment0 = 0x8CE0;
inline constexpr Enum depth_stencil_attachment = 0x821A;
inline constexpr Enum front_left = 0x0400;
inline constexpr Enum back_left = 0x0402;
inline constexpr Enum framebuffer_attachment_object_type = 0x8CD0;
inline constexpr Enum framebuffer_attachment_color_encoding = 0x8210;
inline constexpr Enum framebuffer_attachment_red_size = 0x8212;

}  // namespace entracte::detail::gl
