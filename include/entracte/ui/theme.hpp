#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <entracte/audio/sound.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/color.hpp>
#include <entracte/graphics/image.hpp>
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

/// A picture that fits any box: its corners keep their size, and its edges and middle stretch.
struct NineSlice {
  ENTRACTE_AWAIT_SAFE Image image{};
  int border = 0;  ///< The side of a corner, in the image's pixels.

  friend bool operator==(const NineSlice&, const NineSlice&) = default;
};

/// Each that is empty leaves the plain shape. High contrast leaves out the background, the panel
/// and the buttons.
struct Pictures {
  ENTRACTE_AWAIT_SAFE Image logo{};        ///< In place of the title's name.
  ENTRACTE_AWAIT_SAFE Image background{};  ///< It covers the screen, unless it is tiled.
  bool tile_background = false;
  ENTRACTE_AWAIT_SAFE NineSlice panel{};
  ENTRACTE_AWAIT_SAFE NineSlice button{};
  ENTRACTE_AWAIT_SAFE NineSlice button_focused{};   ///< Text on it is `on_accent`.
  ENTRACTE_AWAIT_SAFE NineSlice button_pressed{};   ///< By default `button_focused`.
  ENTRACTE_AWAIT_SAFE NineSlice button_disabled{};  ///< Also for one that is locked.
  ENTRACTE_AWAIT_SAFE Image focus_marker{};         ///< It points to the right, at the focus.
  ENTRACTE_AWAIT_SAFE Image cursor{};
  Vec2 cursor_hotspot{};  ///< In its pixels.
  /// In place of the built-in pictures of controls, by names such as "space", "mouse.left" and
  /// "pad.south". "xbox.south", "playstation.south" and "nintendo.south" are for one kind of pad.
  ENTRACTE_AWAIT_SAFE std::map<std::string, Image> controls{};
  float scale = 1;     ///< The units of `Look::unit` in one pixel of these pictures.
  bool smooth = true;  ///< False keeps their pixels square.

  friend bool operator==(const Pictures&, const Pictures&) = default;
};

/// Colours, fonts, sounds and pictures. Start from a built-in one and change what you like.
struct Theme {
  Palette colors{};
  Palette high_contrast{};  ///< Takes the place of `colors` for a player who asks for it.
  ENTRACTE_AWAIT_SAFE Font font{};
  ENTRACTE_AWAIT_SAFE Font heading_font{};  ///< For titles and headings.
  float radius = 0;                         ///< Of corners, in the units of `Look::unit`.
  ENTRACTE_AWAIT_SAFE Sounds sounds{};
  ENTRACTE_AWAIT_SAFE Pictures pictures{};
  bool centered_title = false;  ///< The title's menu stands in the middle, and not at the side.
  /// `load` sets it, so that a debug build can load the file again when it changes.
  ENTRACTE_AWAIT_SAFE std::shared_ptr<const detail::ThemeOrigin> origin{};

  /// Amber on deep blue, with round corners. It is the default.
  static Theme midnight();
  /// Ink and vermilion on warm white, with square corners.
  static Theme paper();
  /// Pixel art in sea green and lime, with a font of its own.
  static Theme pixel();

  /// Applies a theme file on top of this theme. Returns what is wrong with it, one
  /// `FILE:LINE: cause` a line, or an empty string. A bad value is left out and the others count.
  /// The path is UTF-8; the files that it names are looked for beside it.
  [[nodiscard]] std::string load(std::string_view path);
  /// The same from a file's bytes, as if they were at `path`.
  [[nodiscard]] std::string decode(std::string_view toml, std::string_view path = "theme");
};

}  // namespace entracte::ui
