#include <algorithm>
#include <initializer_list>
#include <string_view>

#include <entracte/ui/theme.hpp>

#include "ui/theme/pixel_letters.hpp"
#include "ui/theme/sounds.hpp"

namespace entracte::ui {
namespace {

constexpr Color pixel_outline = rgb(0x08161A);

/// A digit is that colour of `inks`, and anything else is clear.
Image pixel_art(std::initializer_list<std::string_view> rows, std::initializer_list<Color> inks) {
  Image image(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()));
  auto pixel = image.edit().begin();
  for (const std::string_view row : rows) {
    for (const char mark : row)
      *pixel++ = mark == '.' ? colors::transparent : inks.begin()[mark - '0'];
  }
  return image;
}

NineSlice bevelled(Color face, Color top, Color bottom) {
  return {pixel_art({".000.",  //
                     "02220",  //
                     "01110",  //
                     "03330",  //
                     ".000."},
                    {pixel_outline, face, top, bottom}),
          2};
}

NineSlice framed(const Palette& palette) {
  return {pixel_art({"..00000..",  //
                     ".0222220.",  //
                     "022333220",  //
                     "023111320",  //
                     "023111320",  //
                     "023111320",  //
                     "022333220",  //
                     ".0222220.",  //
                     "..00000.."},
                    {pixel_outline, palette.surface, palette.text, palette.line}),
          4};
}

Image brick_wall(const Palette& palette) {
  constexpr int side = 32;
  Image image(side, side / 2);
  auto pixel = image.edit().begin();
  for (int y = 0; y < side / 2; ++y) {
    for (int x = 0; x < side; ++x) {
      const int along = (x + (y < 8 ? 0 : 8)) % side;
      const bool mortar = y % 8 == 7 || along % 16 == 15;
      const float light = y % 8 == 0 ? 0.3f : (along < 16) == (y < 8) ? 0.14f : 0;
      *pixel++ = mortar ? mix(palette.background, pixel_outline, 0.6f)
                        : mix(palette.background, palette.surface, light);
    }
  }
  return image;
}

}  // namespace

Theme Theme::pixel() {
  const Palette palette{.background = rgb(0x10282C),
                        .background_end = rgb(0x10282C),
                        .surface = rgb(0x183A40),
                        .control = rgb(0x275257),
                        .line = rgb(0x4F8A82),
                        .text = rgb(0xF6F2DA),
                        .muted = rgb(0xAFD4C2),
                        .accent = rgb(0xA8E85F),
                        .on_accent = rgb(0x10282C),
                        .danger = rgb(0xFFB09C)};
  const Color bright = rgb(0xE2FFB0);
  const Color deep = rgb(0x55A03C);
  const Font letters = detail::make_pixel_letters();
  return {
      .colors = palette,
      .high_contrast = midnight().high_contrast,
      .font = letters,
      .heading_font = letters,
      .sounds = detail::chip_sounds(),
      .pictures = {.background = brick_wall(palette),
                   .tile_background = true,
                   .panel = framed(palette),
                   .button = bevelled(palette.control, rgb(0x3B7070), palette.surface),
                   .button_focused = bevelled(palette.accent, bright, deep),
                   .button_pressed = bevelled(rgb(0x8CD050), deep, palette.accent),
                   .button_disabled = bevelled(palette.background, pixel_outline, palette.surface),
                   .focus_marker = pixel_art({"000...",  //
                                              "0100..",  //
                                              "01100.",  //
                                              "011100",  //
                                              "011110",  //
                                              "011200",  //
                                              "01200.",  //
                                              "0200..",  //
                                              "000..."},
                                             {pixel_outline, palette.text, rgb(0xF0A848)}),
                   .cursor = pixel_art({"00.....",  //
                                        "010....",  //
                                        "0110...",  //
                                        "01110..",  //
                                        "011110.",  //
                                        "0111110",  //
                                        "0112000",  //
                                        "01020..",  //
                                        "00.00.."},
                                       {pixel_outline, palette.text, palette.muted}),
                   .scale = 2,
                   .smooth = false},
      .centered_title = true};
}

}  // namespace entracte::ui
