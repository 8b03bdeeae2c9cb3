#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

#include <entracte/graphics/canvas.hpp>
#include <entracte/ui/look.hpp>

namespace entracte::detail {

/// The colours of what is drawn on an item. They turn as the focus slides beneath it.
struct Ink {
  Color text;
  Color muted;
  Color accent;
  Color track;
  Color ground;  ///< What is behind.
};

Color tone_color(const ui::Palette& palette, ui::Tone tone);

/// The step between the sizes of a pixel font: half a unit to a dot. 0 for any other font.
inline float pixel_step(const Font& font, float unit) {
  return static_cast<float>(font.dots_per_em()) * unit / 2;
}

/// The measures and marks that all widgets share.
struct Skin {
  Skin(Canvas& target, const ui::Look& source);

  /// `lit` is how much of the item the focus covers, 0 to 1.
  Ink ink(ui::Tone tone, float lit) const;
  TextStyle style(ui::Size size) const { return look.text_style(size); }

  /// The resting shape of something that can be pressed.
  void draw_face(Rect rect, bool enabled = true) const;
  void draw_focus(Rect rect, bool pressed) const;
  /// An arrowhead that points along `direction`, which is one of the four unit vectors.
  void draw_chevron(Vec2 center, Vec2 direction, Color ink, float scale = 1) const;
  void draw_padlock(Vec2 center, Color ink) const;

  bool uses(const ui::NineSlice& picture) const { return picture.image && !high_contrast; }
  /// The length of one pixel of the theme's pictures. Unless they are smooth, it is whole pixels of
  /// the display, so it is only for drawing.
  float picture_pixel() const;

  /// A mirrored menu is drawn flipped. This calls `draw` for what must not be, within `box`.
  template <class Draw>
  void upright(Rect box, Draw draw) const {
    if (!mirrored) return draw();
    const auto saved = canvas.save();
    canvas.translate({box.x + box.right(), 0});
    canvas.scale(-1, 1);
    draw();
  }

  Canvas& canvas;
  const ui::Look& look;
  const ui::Palette& colors;
  const ui::Pictures& pictures;
  float unit;    ///< For spacing.
  float em;      ///< `unit` times the text size: for whatever must grow with the text.
  float pad;     ///< From an item's side to its content.
  float radius;  ///< Of an item's corners.
  float hairline;
  bool high_contrast;
  bool still;   ///< Reduced motion.
  bool blocky;  ///< The font is a pixel font, and marks should match it.
  bool mirrored;
  std::uint64_t serial;  ///< A skin serves one layout or one drawing, and no other has its number.
};

/// A translated text, fitted to a width once and then drawn as often as needed.
class Caption {
 public:
  std::string text;

  /// Wraps to `width`. If a word is too long or there are more than `max_lines` lines, the type
  /// shrinks, down to `least` times its size; after that, words break and an ellipsis ends it.
  void fit(const Skin& skin, TextStyle style, float width, int max_lines = 0, float least = 0.75f);
  float natural_width(const Skin& skin, const TextStyle& style) const;
  /// The narrowest width at which no word breaks.
  float least_width(const Skin& skin, const TextStyle& style) const;

  /// As last fitted. An empty text has no size.
  Vec2 size() const { return size_; }
  /// Draws it aligned across `box`, and centred in its height.
  void draw(const Skin& skin, Rect box, Align align, Color color) const;

 private:
  /// A layout asks for these several times, and a long menu has more texts than the canvas keeps.
  struct Measures {
    std::tuple<std::uint64_t, std::size_t, float> of;  ///< The skin, the text's hash and the size.
    Vec2 free;                                         ///< With no limit of width.
    std::optional<float> least_width;
  };
  Measures& measures(const Skin& skin, const TextStyle& style) const;

  mutable Measures measures_;
  TextStyle style_;
  Vec2 size_;
};

}  // namespace entracte::detail
