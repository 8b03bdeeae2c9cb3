#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

struct FT_FaceRec_;
struct FT_LibraryRec_;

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

  /// Null if it is no scalable font. The bytes must outlive the face. With `bold`, a face that is
  /// not bold already is thickened.
  static std::unique_ptr<Face> from_bytes(FreeType& library, std::string_view bytes, bool bold);
  static std::unique_ptr<Face> from_file(FreeType& library, const char* path, int index, bool bold);

  Face(FT_FaceRec_* face, std::uint32_t id, bool thicken)
      : face_(face), id_(id), thicken_(thicken) {}
  ~Face();
  Face(const Face&) = delete;
  Face& operator=(const Face&) = delete;

  std::uint32_t id() const { return id_; }
  bool has(char32_t character) const;
  /// From the middle of a line down to its baseline, in ems.
  float middle() const;
  /// What thickening adds to each advance, in ems.
  float extra_advance() const;
  /// The FreeType face, set to the shaping size.
  FT_FaceRec_* for_shaping();

  /// The size, and the shift to the right, are in quarters of a pixel.
  void rasterize(std::uint16_t glyph, int size, int shift, Mask& mask);
  /// Adds a glyph's contours; `to_pixels` maps ems from its origin.
  void trace(std::uint16_t glyph, const Affine& to_pixels, Outline& outline);

 private:
  void set_size(int quarters);
  bool load(std::uint16_t glyph, int quarters, bool hinted);

  FT_FaceRec_* face_;
  std::uint32_t id_;
  bool thicken_;
  int quarters_ = 0;
};

}  // namespace entracte::detail
