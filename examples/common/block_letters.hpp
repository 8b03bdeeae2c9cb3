#pragma once

// Capitals and digits made of squares, for the examples that have no Canvas and no font.

#include <string_view>

namespace block_letters {

/// Calls `square(x, y, side)` for each square of `text`, centred on `center_x` and starting at
/// `top`.
template <class Square>
void draw(std::string_view text, float center_x, float top, float side, Square square) {
  constexpr std::string_view known = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:->.";
  // Seven rows a letter, each a digit in base 32 whose five bits are the squares.
  constexpr std::string_view shapes[] = {
      "ehhvhhh", "uhhuhhu", "ehggghe", "uhhhhhu", "vgguggv", "vgguggg", "ehgnhhf", "hhhvhhh",
      "e44444e", "72222ic", "hikokih", "ggggggv", "hrllhhh", "hhpljhh", "ehhhhhe", "uhhuggg",
      "ehhhlid", "uhhukih", "fgge11u", "v444444", "hhhhhhe", "hhhhha4", "hhhllla", "hha4ahh",
      "hha4444", "v1248gv", "ehjlphe", "4c4444e", "eh1248v", "u11e11u", "26aiv22", "vgu11he",
      "68guhhe", "v124888", "ehhehhe", "ehhf12c", "0040400", "000e000", "8421248", "0000004"};
  float left = center_x - side * (6 * static_cast<float>(text.size()) - 1) / 2;
  for (const char letter : text) {
    const auto index = known.find(letter);
    for (int y = 0; y < 7 && index != std::string_view::npos; ++y) {
      const char digit = shapes[index][y];
      const int bits = digit <= '9' ? digit - '0' : digit - 'a' + 10;
      for (int x = 0; x < 5; ++x) {
        if (bits & 16 >> x) {
          square(left + side * static_cast<float>(x), top + side * static_cast<float>(y), side);
        }
      }
    }
    left += 6 * side;
  }
}

}  // namespace block_letters
