#include "graphics/text/face.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include <hb-ft.h>

#include <algorithm>
#include <new>
#include <vector>

#include "graphics/atlas.hpp"
#include "graphics/outline.hpp"

namespace entracte::detail {
namespace {

constexpr float thickening = 0.035f;

/// Sets a variable font as near to `wanted` as it goes, since its default may be any weight.
/// Returns the weight that it then has, or 0 if its weight does not vary.
int set_weight(FreeType& library, FT_Face face, int wanted) {
  constexpr FT_Fixed one = 0x10000;
  FT_MM_Var* variation = nullptr;
  if (FT_Get_MM_Var(face, &variation) != 0) return 0;
  std::vector<FT_Fixed> place(variation->num_axis);
  FT_Get_Var_Design_Coordinates(face, variation->num_axis, place.data());
  FT_Fixed weight = 0;
  for (FT_UInt i = 0; i < variation->num_axis; ++i) {
    const FT_Var_Axis& axis = variation->axis[i];
    // Some older fonts count their weight from about 1, and not as CSS does.
    if (axis.tag != FT_MAKE_TAG('w', 'g', 'h', 't') || axis.maximum < 100 * one) continue;
    weight = place[i] = std::max(axis.minimum, std::min(wanted * one, axis.maximum));
  }
  if (weight != 0) FT_Set_Var_Design_Coordinates(face, variation->num_axis, place.data());
  FT_Done_MM_Var(library.get(), variation);
  return static_cast<int>(weight / one);
}

std::unique_ptr<Face> adopt_face(FreeType& library, FT_Face face, Face::Weight weight) {
  const int varied = set_weight(library, face, weight == Face::Weight::regular ? 400 : 700);
  const bool is_bold = varied != 0 ? varied >= 600 : (face->style_flags & FT_STYLE_FLAG_BOLD) != 0;
  const bool thicken = weight == Face::Weight::bold && !is_bold;
  auto owned = std::make_unique<Face>(face, library.next_face_id(), thicken);
  if (!FT_IS_SCALABLE(face) || face->units_per_EM == 0) return nullptr;
  return owned;
}

/// Flattens FreeType's curves into an outline.
struct Pen {
  Affine to_pixels;
  Outline& outline;

  Vec2 map(const FT_Vector* p) const {
    return to_pixels({static_cast<float>(p->x), static_cast<float>(p->y)});
  }
  void curve(Vec2 b, Vec2 c, Vec2 d) {
    const Vec2 a = outline.points.back();
    const int steps = quarter_steps((length(b - a) + length(c - b) + length(d - c)) / 2);
    for (int i = 1; i < steps; ++i) {
      const float t = static_cast<float>(i) / static_cast<float>(steps);
      const float s = 1 - t;
      outline.points.push_back(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) +
                               d * (t * t * t));
    }
    outline.points.push_back(d);
  }

  static int move(const FT_Vector* to, void* self) {
    static_cast<Pen*>(self)->outline.close();
    return line(to, self);
  }
  static int line(const FT_Vector* to, void* self) {
    Pen& pen = *static_cast<Pen*>(self);
    pen.outline.points.push_back(pen.map(to));
    return 0;
  }
  static int conic(const FT_Vector* control, const FT_Vector* to, void* self) {
    Pen& pen = *static_cast<Pen*>(self);
    const Vec2 pull = pen.map(control) * 2;
    pen.curve((pen.outline.points.back() + pull) / 3, (pen.map(to) + pull) / 3, pen.map(to));
    return 0;
  }
  static int cubic(const FT_Vector* first, const FT_Vector* second, const FT_Vector* to,
                   void* self) {
    Pen& pen = *static_cast<Pen*>(self);
    pen.curve(pen.map(first), pen.map(second), pen.map(to));
    return 0;
  }
};

}  // namespace

FreeType::~FreeType() {
  if (library_) FT_Done_FreeType(library_);
}

FT_Library FreeType::get() {
  if (!library_ && FT_Init_FreeType(&library_) != 0) throw std::bad_alloc();
  return library_;
}

std::unique_ptr<Face> Face::from_bytes(FreeType& library, std::string_view bytes, Weight weight,
                                       int index) {
  FT_Face face = nullptr;
  const auto* data = reinterpret_cast<const FT_Byte*>(bytes.data());
  const auto size = static_cast<FT_Long>(bytes.size());
  if (bytes.empty() || FT_New_Memory_Face(library.get(), data, size, index, &face) != 0) {
    return nullptr;
  }
  return adopt_face(library, face, weight);
}

std::unique_ptr<Face> Face::from_file(FreeType& library, const char* path, int index,
                                      Weight weight) {
  FT_Face face = nullptr;
  if (FT_New_Face(library.get(), path, index, &face) != 0) return nullptr;
  return adopt_face(library, face, weight);
}

Face::~Face() {
  hb_font_destroy(shaping_font_);
  FT_Done_Face(face_);
}

bool Face::has(char32_t character) const {
  const FT_UInt glyph = FT_Get_Char_Index(face_, character);
  if (glyph == 0 || !FT_HAS_COLOR(face_)) return glyph != 0;
  if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0) return false;
  return character == ' ' || face_->glyph->outline.n_points > 0;
}

float Face::middle() const {
  return static_cast<float>(face_->ascender + face_->descender) / 2 /
         static_cast<float>(face_->units_per_EM);
}

float Face::extra_advance() const { return thicken_ ? thickening : 0; }

hb_font_t* Face::for_shaping() {
  set_size(shaping_size * 4);
  if (!shaping_font_) {
    shaping_font_ = hb_ft_font_create(face_, nullptr);
    hb_ft_font_set_load_flags(shaping_font_, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
  }
  return shaping_font_;
}

void Face::set_size(int quarters) {
  if (quarters != quarters_) FT_Set_Char_Size(face_, 0, FT_F26Dot6{quarters} * 16, 72, 72);
  quarters_ = quarters;
}

bool Face::load(std::uint16_t glyph, int quarters, bool hinted) {
  set_size(quarters);
  const FT_Int32 flags = FT_LOAD_NO_BITMAP | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
  if (FT_Load_Glyph(face_, glyph, flags) != 0) return false;
  if (face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return false;
  if (thicken_) {
    const auto strength = static_cast<FT_Pos>(static_cast<float>(quarters * 16) * thickening);
    FT_Outline_EmboldenXY(&face_->glyph->outline, strength, strength / 2);
  }
  return true;
}

void Face::rasterize(std::uint16_t glyph, int size, int shift, Mask& mask) {
  constexpr int largest_hinted = 32 * 4;
  constexpr FT_Pos longest_side = FT_Pos{1000} * 64;
  if (!load(glyph, size, size <= largest_hinted && dots_per_em == 0)) return;
  FT_GlyphSlot slot = face_->glyph;
  if (slot->metrics.width > longest_side || slot->metrics.height > longest_side) return;
  FT_Outline_Translate(&slot->outline, FT_Pos{shift} * 16, 0);
  if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return;

  const FT_Bitmap& bitmap = slot->bitmap;
  mask.reset({slot->bitmap_left, -slot->bitmap_top, static_cast<int>(bitmap.width),
              static_cast<int>(bitmap.rows)});
  if (mask.box.empty()) return;
  for (std::ptrdiff_t y = 0; y < mask.box.h; ++y) {
    std::copy_n(bitmap.buffer + y * bitmap.pitch, mask.box.w,
                mask.coverage.data() + y * mask.box.w);
  }
  if (dots_per_em == 0) return;
  for (auto& level : mask.coverage) level = level < 128 ? 0 : 255;
}

void Face::trace(std::uint16_t glyph, const Affine& to_pixels, Outline& outline) {
  if (!load(glyph, shaping_size * 4, false)) return;
  constexpr float em = 1.0f / (shaping_size * 64);
  Pen pen{to_pixels * Affine{{em, 0}, {0, -em}, {}}, outline};
  const FT_Outline_Funcs steps{Pen::move, Pen::line, Pen::conic, Pen::cubic, 0, 0};
  FT_Outline_Decompose(&face_->glyph->outline, &steps, &pen);
  outline.close();
}

}  // namespace entracte::detail
