#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;

namespace entracte::detail {

struct Affine;
struct Mask;
struct Outline;

/// FreeType, started on first use. It must outlive its faces.
class FreeType {
 public:
  FreeType() = default;
  ~FreeType();
  FreeType(const FreeType&) = delete;
  FreeType& operator=(const FreeType&) = delete;

  FT_LibraryRec_* get();
  std::uint32_t next_face_id() { return ++faces_; }

 private:
  FT_LibraryRec_* library_ = nullptr;
  std::uint32_t faces_ = 0;
};

/// One weight of one font.
class Face {
 public:
  /// Text is shaped once at this size, unhinted, so its layout is the same at every resolution.
  static constexpr int shaping_size = 256;

  enum class Weight : std::uint8_t {
    regular,
    bold,           ///< Thickened, unless the font is bold or can vary that far.
    bold_as_drawn,  ///< Never thickened.
  };

  static Weight weight_for(bool bold) { return bold ? Weight::bold : Weight::regular; }

  /// Null if it is no scalable font. The bytes must outlive the face. `index` chooses among the
  /// fonts of a collection.
  static std::unique_ptr<Face> from_bytes(FreeType& library, std::string_view bytes, Weight weight,
                                          int index = 0);
  static std::unique_ptr<Face> from_file(FreeType& library, const char* path, int index,
                                         Weight weight);

  Face(FT_FaceRec_* face, std::uint32_t id, bool thicken)
      : face_(face), id_(id), thicken_(thicken) {}
  ~Face();
  Face(const Face&) = delete;
  Face& operator=(const Face&) = delete;

  std::uint32_t id() const { return id_; }

  /// Above 0 for a pixel font, whose glyphs are then neither hinted nor smoothed.
  int dots_per_em = 0;
  /// A glyph that exists only in colour does not count.
  bool has(char32_t character) const;
  /// From the middle of a line down to its baseline, in ems.
  float middle() const;
  /// What thickening adds to each advance, in ems.
  float extra_advance() const;
  /// Good until the face is next drawn with.
  hb_font_t* for_shaping();

  /// The size, and the shift to the right, are in quarters of a pixel.
  void rasterize(std::uint16_t glyph, int size, int shift, Mask& mask);
  /// Adds a glyph's contours; `to_pixels` maps ems from its origin.
  void trace(std::uint16_t glyph, const Affine& to_pixels, Outline& outline);

 private:
  void set_size(int quarters);
  bool load(std::uint16_t glyph, int quarters, bool hinted);

  FT_FaceRec_* face_;
  hb_font_t* shaping_font_ = nullptr;
  std::uint32_t id_;
  bool thicken_;
  int quarters_ = 0;
};

}  // namespace entracte::detail
