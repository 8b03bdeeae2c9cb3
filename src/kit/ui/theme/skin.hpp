#pragma once

#include <string>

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

/// The measures and marks that all widgets share.
struct Skin {
  Skin(Canvas& target, const ui::Look& source);

  /// `lit` is how much of the item the focus covers, 0 to 1.
  Ink ink(ui::Tone tone, float lit) const;
  TextStyle style(ui::Size size) const { return look.text_style(size); }

  /// The resting shape of something that can be pressed.
  void draw_face(Rect rect) const;
  /// An arrowhead that points along `direction`, which is one of the four unit vectors.
  void draw_chevron(Vec2 center, Vec2 direction, Color ink, float scale = 1) const;
  void draw_padlock(Vec2 center, Color ink) const;

  Canvas& canvas;
  const ui::Look& look;
  const ui::Palette& colors;
  float unit;    ///< For spacing.
  float em;      ///< `unit` times the text size: for whatever must grow with the text.
  float pad;     ///< From an item's side to its content.
  float radius;  ///< Of an item's corners.
  float hairline;
  bool high_contrast;
  bool still;  ///< Reduced motion.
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
  TextStyle style_;
  Vec2 size_;
};

}  // namespace entracte::detail
