#include "opengl/overrides.hpp"

namespace entracte::detail::gl {
namespace {

Name name_at(const Context& context, Enum query) {
  return static_cast<Name>(context.integer(query));
}

std::array<Enum, 4> factors_of(backend::BlendMode mode) {
  switch (mode) {
    case backend::BlendMode::add: return {src_alpha, one, zero, one};
    case backend::BlendMode::premultiplied:
      return {one, one_minus_src_alpha, one, one_minus_src_alpha};
    default: return {src_alpha, one_minus_src_alpha, one, one_minus_src_alpha};
  }
}

// Each starts with the alignment, and ends with those that only WebGL has.
constexpr std::array pack_names{pack_alignment, pack_row_length, pack_skip_rows, pack_skip_pixels};
constexpr std::array unpack_names{unpack_alignment,    unpack_row_length,
                                  unpack_skip_rows,    unpack_skip_pixels,
                                  unpack_flip_y_webgl, unpack_premultiply_alpha_webgl};

int plain_pixel_store(std::size_t index) { return index == 0 ? 4 : 0; }

}  // namespace

Bound::Bound(const Context& context, Call<void, Enum, Name> bind, Enum target, Enum query,
             Name object)
    : bind_(bind), target_(target), before_(name_at(context, query)), changed_(before_ != object) {
  if (changed_) bind(target, object);
}

Bound::~Bound() {
  if (changed_) bind_(target_, before_);
}

Bound draw_into(const Context& context, Name framebuffer) {
  return {context, context.bind_framebuffer, draw_framebuffer, draw_framebuffer_binding,
          framebuffer};
}

Bound read_from(const Context& context, Name framebuffer) {
  return {context, context.bind_framebuffer, read_framebuffer, read_framebuffer_binding,
          framebuffer};
}

Bound use_array_buffer(const Context& context, Name buffer) {
  return {context, context.bind_buffer, array_buffer, array_buffer_binding, buffer};
}

BoundTexture::BoundTexture(const Context& context, Name texture)
    : Override(context), unit_(name_at(context, active_texture)) {
  if (unit_ != texture0) gl_.active_texture(texture0);
  texture_ = name_at(gl_, texture_binding_2d);
  gl_.bind_texture(texture_2d, texture);
  if (gl_.bind_sampler) sampler_ = name_at(gl_, sampler_binding);
  if (sampler_ != 0) gl_.bind_sampler(0, 0);
}

BoundTexture::~BoundTexture() {
  if (sampler_ != 0) gl_.bind_sampler(0, sampler_);
  gl_.bind_texture(texture_2d, texture_);
  if (unit_ != texture0) gl_.active_texture(unit_);
}

BoundProgram::BoundProgram(const Context& context, Name program, Name vertex_array)
    : Override(context),
      program_(name_at(context, current_program)),
      vertex_array_(name_at(context, vertex_array_binding)) {
  gl_.use_program(program);
  gl_.bind_vertex_array(vertex_array);
}

BoundProgram::~BoundProgram() {
  gl_.bind_vertex_array(vertex_array_);
  // A program that was deleted while in use has gone by now.
  gl_.use_program(program_ != 0 && gl_.is_program(program_) ? program_ : 0);
}

SwitchedOff::SwitchedOff(const Context& context, std::span<const Enum> switches)
    : Override(context), switches_(switches) {
  for (std::size_t i = 0; i < switches.size(); ++i) {
    if (!gl_.is_enabled(switches[i])) continue;
    were_on_ |= std::uint64_t{1} << i;
    gl_.disable(switches[i]);
  }
}

SwitchedOff::~SwitchedOff() {
  for (std::size_t i = 0; were_on_ != 0; ++i, were_on_ >>= 1) {
    if (were_on_ & 1) gl_.enable(switches_[i]);
  }
}

SwitchedOff no_srgb_conversion(const Context& context) {
  return {context, std::span(&framebuffer_srgb, context.has_srgb_switch ? 1 : 0)};
}

NoScissor::NoScissor(const Context& context)
    : Override(context), was_on_(context.is_enabled(scissor_test) != 0) {
  if (!was_on_) return;
  gl_.has_indexed_scissor ? gl_.disablei(scissor_test, 0) : gl_.disable(scissor_test);
}

NoScissor::~NoScissor() {
  if (!was_on_) return;
  gl_.has_indexed_scissor ? gl_.enablei(scissor_test, 0) : gl_.enable(scissor_test);
}

AllColorsWritten::AllColorsWritten(const Context& context) : Override(context) {
  gl_.get_booleanv(color_writemask, before_.data());
  if (before_ != all) set(all);
}

AllColorsWritten::~AllColorsWritten() {
  if (before_ != all) set(before_);
}

void AllColorsWritten::set(Mask mask) const {
  const auto [r, g, b, a] = mask;
  gl_.color_maski ? gl_.color_maski(0, r, g, b, a) : gl_.color_mask(r, g, b, a);
}

// A clear goes by the mask of front faces. A stencil buffer has 8 bits.
DepthAndStencilWritten::DepthAndStencilWritten(const Context& context)
    : Override(context), stencil_(name_at(context, stencil_writemask)) {
  gl_.get_booleanv(depth_writemask, &depth_);
  if (!depth_) gl_.depth_mask(1);
  if ((stencil_ & 0xff) != 0xff) gl_.stencil_mask_separate(front, 0xff);
}

DepthAndStencilWritten::~DepthAndStencilWritten() {
  if ((stencil_ & 0xff) != 0xff) gl_.stencil_mask_separate(front, stencil_);
  if (!depth_) gl_.depth_mask(0);
}

FilledPolygons::FilledPolygons(const Context& context) : Override(context) {
  if (!gl_.polygon_mode) return;
  modes_[1] = 0;  // A core profile may give one value for both faces.
  gl_.get_integerv(gl::polygon_mode, modes_.data());
  if (modes_[1] == 0) modes_[1] = modes_[0];
  if (modes_[0] != fill || modes_[1] != fill) gl_.polygon_mode(front_and_back, fill);
}

FilledPolygons::~FilledPolygons() {
  if (modes_[0] != fill || modes_[1] != fill) {
    gl_.polygon_mode(front_and_back, static_cast<Enum>(modes_[0]));
  }
  if (modes_[1] != modes_[0]) gl_.polygon_mode(back, static_cast<Enum>(modes_[1]));
}

Blending::Blending(const Context& context, backend::BlendMode mode)
    : Override(context),
      before_{gl_.is_enabled(blend) != 0,
              {name_at(gl_, blend_src_rgb), name_at(gl_, blend_dst_rgb),
               name_at(gl_, blend_src_alpha), name_at(gl_, blend_dst_alpha)},
              {name_at(gl_, blend_equation_rgb), name_at(gl_, blend_equation_alpha)}},
      wanted_{mode != backend::BlendMode::replace, factors_of(mode), {func_add, func_add}} {
  change(before_, wanted_);
}

Blending::~Blending() { change(wanted_, before_); }

void Blending::change(const Formula& from, const Formula& to) const {
  if (from.on != to.on) {
    gl_.enablei ? (to.on ? gl_.enablei : gl_.disablei)(blend, 0)
                : (to.on ? gl_.enable : gl_.disable)(blend);
  }
  if (from.factors != to.factors) {
    const auto [a, b, c, d] = to.factors;
    gl_.blend_func_separatei ? gl_.blend_func_separatei(0, a, b, c, d)
                             : gl_.blend_func_separate(a, b, c, d);
  }
  if (from.equations != to.equations) {
    const auto [color, alpha] = to.equations;
    gl_.blend_equation_separatei ? gl_.blend_equation_separatei(0, color, alpha)
                                 : gl_.blend_equation_separate(color, alpha);
  }
}

backend::PixelRect get_viewport(const Context& context) {
  std::array<int, 4> box{};
  context.get_integerv(viewport, box.data());
  return {box[0], box[1], box[2], box[3]};
}

void set_viewport(const Context& context, backend::PixelRect area) {
  if (!context.viewport_indexedf) return context.viewport(area.x, area.y, area.w, area.h);
  context.viewport_indexedf(0, static_cast<float>(area.x), static_cast<float>(area.y),
                            static_cast<float>(area.w), static_cast<float>(area.h));
}

InViewport::InViewport(const Context& context, backend::PixelRect area)
    : Override(context), before_(get_viewport(context)), changed_(before_ != area) {
  if (changed_) set_viewport(gl_, area);
}

InViewport::~InViewport() {
  if (changed_) set_viewport(gl_, before_);
}

PlainPixels::PlainPixels(const Context& context, Direction direction)
    : Override(context),
      buffer_(
          context, context.bind_buffer,
          direction == Direction::upload ? pixel_unpack_buffer : pixel_pack_buffer,
          direction == Direction::upload ? pixel_unpack_buffer_binding : pixel_pack_buffer_binding,
          0),
      names_(pack_names) {
  if (direction == Direction::upload) {
    names_ = std::span(unpack_names).first(gl_.version.web ? 6 : 4);
  }
  for (std::size_t i = 0; i < names_.size(); ++i) {
    before_[i] = gl_.integer(names_[i]);
    if (before_[i] != plain_pixel_store(i)) gl_.pixel_storei(names_[i], plain_pixel_store(i));
  }
}

PlainPixels::~PlainPixels() {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (before_[i] != plain_pixel_store(i)) gl_.pixel_storei(names_[i], before_[i]);
  }
}

}  // namespace entracte::detail::gl
