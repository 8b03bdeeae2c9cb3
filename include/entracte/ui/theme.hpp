#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <entracte/audio/sound.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/color.hpp>
#include <entracte/graphics/text.hpp>

namespace entracte::detail {
struct ThemeOrigin;
}

namespace entracte::ui {

struct Palette {
  Color background{};      ///< The top of a page, and the shade beneath panels and title menus.
  Color background_end{};  ///< The bottom of a page.
  Color surface{};         ///< Panels.
  Color control{};         ///< The faces of buttons, fields and keys.
  Color line{};            ///< Rules, borders and empty tracks.
  Color text{};
  Color muted{};      ///< Text of second rank.
  Color accent{};     ///< Focus, and whatever is on or filled.
  Color on_accent{};  ///< Text and marks on `accent`.
  Color danger{};     ///< Errors, and buttons that destroy something.
};

/// An empty `Sound` is silent.
struct Sounds {
  ENTRACTE_AWAIT_SAFE Sound move{};     ///< Focus moved.
  ENTRACTE_AWAIT_SAFE Sound adjust{};   ///< A value changed.
  ENTRACTE_AWAIT_SAFE Sound confirm{};  ///< A button was pressed.
  ENTRACTE_AWAIT_SAFE Sound back{};
  ENTRACTE_AWAIT_SAFE Sound deny{};  ///< What the player tried cannot be done.
};

/// Colours, fonts and sounds. Start from `midnight()` or `paper()` and change what you like.
struct Theme {
  Palette colors{};
  Palette high_contrast{};  ///< Takes the place of `colors` for a player who asks for it.
  ENTRACTE_AWAIT_SAFE Font font{};
  ENTRACTE_AWAIT_SAFE Font heading_font{};  ///< For titles and headings.
  float radius = 0;                         ///< Of corners, in the units of `Look::unit`.
  ENTRACTE_AWAIT_SAFE Sounds sounds{};
  /// `load` sets it, so that a debug build can load the file again when it changes.
  ENTRACTE_AWAIT_SAFE std::shared_ptr<const detail::ThemeOrigin> origin{};

  /// Amber on deep blue, with round corners. It is the default.
  static Theme midnight();
  /// Ink and vermilion on warm white, with square corners.
  static Theme paper();

  /// Applies a theme file on top of this theme. Returns what is wrong with it, one
  /// `FILE:LINE: cause` a line, or an empty string. A bad value is left out and the others count.
  /// The path is UTF-8; fonts and sounds are looked for beside the file.
  [[nodiscard]] std::string load(std::string_view path);
  /// The same from a file's bytes, as if they were at `path`.
  [[nodiscard]] std::string decode(std::string_view toml, std::string_view path = "theme");
};

}  // namespace entracte::ui
