#pragma once

#include <cstdint>
#include <optional>

#include <entracte/graphics/rect.hpp>
#include <entracte/graphics/text.hpp>
#include <entracte/ui/theme.hpp>

namespace entracte::detail {
struct UiContext;
}

namespace entracte::ui {

/// The type scale, from the largest down: 44, 26, 18, 14 and 11 units at normal text size.
enum class Size : std::uint8_t { title, heading, lead, body, caption };

/// What a piece of text means, and so which colour it has.
enum class Tone : std::uint8_t { normal, muted, accent, danger };

struct Accessibility {
  float text_size = 1;  ///< A factor from 0.75 to 2. Titles and headings grow less than the rest.
  bool reduced_motion = false;
  bool high_contrast = false;
  bool narration = false;  ///< See `Narrator`.

  friend bool operator==(const Accessibility&, const Accessibility&) = default;
};

/// The theme in use and the player's needs: `use<ui::Look>()`. Open menus follow a change at once.
/// It also lets a state's own drawing match the menus.
class Look {
 public:
  Look(const Look&) = delete;
  Look& operator=(const Look&) = delete;

  const Theme& theme() const;
  void set_theme(Theme theme);

  const Accessibility& accessibility() const;
  /// The runner keeps the choice in the settings.
  void set_accessibility(Accessibility accessibility);

  /// The theme's colours, or its high-contrast ones.
  const Palette& colors() const;
  /// The size of the screen or, for a state in a `player_stack`, of that player's part.
  Vec2 size() const;
  /// The logical length of one unit of spacing: a 360th of that height, or a 400th of that width if
  /// it is less.
  float unit() const;
  /// A step of the type scale, with the theme's font and the player's text size.
  TextStyle text_style(Size size, Tone tone = Tone::normal) const;

  /// Whether menus run from right to left, as the language does.
  bool mirrored() const;

  /// Stretches a picture over a box, at the theme's scale.
  void draw(const NineSlice& picture, Rect rect) const;

  /// Fills the screen as a page does.
  void draw_background() const;
  /// Draws the card of a panel, with its shadow.
  void draw_panel(Rect rect) const;

 private:
  friend struct detail::UiContext;
  explicit Look(detail::UiContext& context, const std::optional<Rect>* area = nullptr)
      : context_(&context), area_(area) {}

  detail::UiContext* context_;
  const std::optional<Rect>* area_;  // Null or empty for the whole screen.
};

}  // namespace entracte::ui
