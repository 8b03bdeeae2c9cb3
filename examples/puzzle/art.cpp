#include "art.hpp"

#include <array>
#include <cmath>
#include <map>

namespace quayside {
using namespace entracte;

namespace {

// Five to a band, in the order of `Sprite`.
constexpr std::string_view sheet = R"(
................ ................ ................ .kkkkkkkkkkkkkk. .kkkkkkkkkkkkkk.
.....kkkkkk..... .....kkkkkk..... .....kkkkkk..... .kyyyyyyyyyyyyk. .kllllllllllllk.
....krrrrrrk.... ....krrrrrrk.... ....krrrrrrk.... .kyooooooooooyk. .klgggggggggglk.
...krrRRrrrrk... ...krrRRrrrrk... ...krrRRrrrrk... .kyyyyyyyyyyyyk. .kllllllllllllk.
...kwwwwwwwwk... ...krrrrrrrrk... ...kwwwwwwwwk... .kddddddddddddk. .keeeeeeeeeeeek.
...kssssssssk... ...kwwwwwwwwk... ...khhssssssk... .kooooooooooook. .kggggggggggggk.
...kskssssksk... ...khhhhhhhhk... ...khhssskssk... .koyddddddddyok. .kgeeeeeeeewegk.
...kssssssssk... ...kshhhhhhsk... ...khsssssssk... .kodooddddoodok. .kgeeeeeeewwegk.
...kkhhsshhkk... ...kksssssskk... ....kshhhhskk... .koddooddooddok. .kgeweeeewweegk.
..kbbkhhhhkbbk.. ..kbbbbbbbbbbk.. ....kbkhhhhkkk.. .kodddoooodddok. .kgewweewweeegk.
.kbwwwwwwwwwwbk. .kbwwwwwwwwwwbk. ...kwwwbbbbbssk. .koddooddooddok. .kgeewwwweeeegk.
.kskbbbbbbbbksk. .kskbbbbbbbbksk. ...kbbbkkkkkkk.. .kodooddddoodok. .kgeeewweeeeegk.
..kkwwwwwwwwkk.. ..kkwwwwwwwwkk.. ...kwwwwwwwk.... .koyooooooooyok. .kggggggggggggk.
...knnnkknnnk... ...knnnkknnnk... ....knnknnnk.... .kddddddddddddk. .keeeeeeeeeeeek.
..-kkkk--kkkk-.. ..-kkkk--kkkk-.. ...-kkkkkkkkk-.. -kkkkkkkkkkkkkk- -kkkkkkkkkkkkkk-
...----------... ...----------... ...----------... .--------------. .--------------.
PPPPPPPPPPPPPPPq ................ ................ dddddddddddddddd ................
pqpppppppppppqpq ................ ....kkkkkkkk.... kkkkkkkkkkkkkkkk ................
pppppPPPpppppppq ..llll....llll.. ...kIIIIIIIik... --kQdk----kQdk-- ................
pppppppppppppppq ..l----------l.. ..kIIwwIIIIiik.. --kQdk----kQdk-- ................
qqqqqqqqqqqqqqqq ..l----------l.. ..kiIIIIIIiink.. -IkeekI--IkeekI- ....kkk.........
PPPPPPPPPPPPPPPq ..l--l----l--l.. ...kiiiiiinnk... ..IIII....IIII.. ...kwwwk........
pppppppppppppppq ...---l--l---... ....knnnnnnk.... ................ .kkwkwwk........
pppppppppPPPpppq ...----ll----... ....kIiiiink.... ................ koowwwwk........
pppppppppppppppq ...----ll----... ...kyyoyyoyok... ................ .kkwwwwkkkkk.kk.
qqqqqqqqqqqqqqqq ...---l--l---... ...koyyoyyodk... ................ ..kwwwwIIIIIknk.
PPPPPPPPPPPPPPPq ..l--l----l--l.. ...kkIiiiinkk... ................ ..kwwwIIIIIinnk.
pppppppppppppppq ..l----------l.. ..kikIiiiinknk.. ................ ..kwwwwIIiikkk..
pppPPppppppppppq ..l----------l.. .kIiiiiiiiiinnk. ................ ...kwwwwwwk.....
pqpppppppppppqpq ..llll....llll.. -knnnnnnnnnnnnk- ................ ....kkokokk.....
pppppppppppppppq ................ -kkkkkkkkkkkkkk- ................ .....oo.o.......
QQQQQQQQQQQQQQQQ ................ .--------------. ................ ....------......
)";

constexpr std::array<std::string_view, 5> logo_rows{
    " ##  #  #  ##  # #  ### ### ###  ###", "#  # #  # #  # # # #     #  #  # #  ",
    "#  # #  # ####  #   ##   #  #  # ## ", "# ## #  # #  #  #     #  #  #  # #  ",
    " ###  ##  #  #  #  ###  ### ###  ###",
};

Color ink(char letter) {
  static const std::map<char, std::uint32_t> inks{
      {'k', 0x1b1622}, {'w', 0xf6f1e0}, {'r', 0xd2403a}, {'R', 0xf27a62}, {'s', 0xf3be94},
      {'h', 0x7a4426}, {'b', 0x2f62b5}, {'n', 0x2c3550}, {'y', 0xffd97d}, {'o', 0xe89a3c},
      {'d', 0x9a5424}, {'l', 0xd4f57a}, {'g', 0x74c04c}, {'e', 0x2f7440}, {'p', 0x86705c},
      {'P', 0x957f68}, {'q', 0x725d4e}, {'Q', 0x57453d}, {'i', 0x5a6884}, {'I', 0x9fb2c4}};
  if (letter == '.') return colors::transparent;
  return letter == '-' ? colors::black.faded(0.3f) : rgb(inks.at(letter));
}

void paint(Image& image, Cell corner, Cell size, char letter) {
  const auto pixels = image.edit();
  for (int y = corner.y; y < corner.y + size.y; ++y) {
    for (int x = corner.x; x < corner.x + size.x; ++x) {
      const int index = y * image.width() + x;
      pixels[static_cast<std::size_t>(index)] = ink(letter);
    }
  }
}

}  // namespace

Vec2 to_vec(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

Image make_logo() {
  constexpr int block = 3;
  Image logo(static_cast<int>(logo_rows[0].size()) * block + 2, 5 * block + 4);
  const auto stamp = [&](Cell offset, Cell size, std::string_view row_inks) {
    for (std::size_t y = 0; y < logo_rows.size(); ++y) {
      for (std::size_t x = 0; x < logo_rows[y].size(); ++x) {
        const Cell corner{static_cast<int>(x) * block, static_cast<int>(y) * block};
        if (logo_rows[y][x] == '#') paint(logo, corner + offset, size, row_inks[y]);
      }
    }
  };
  stamp({0, 0}, {block + 2, block + 4}, "kkkkk");
  stamp({1, 3}, {block, block}, "ddddd");
  stamp({1, 1}, {block, block}, "wyyoo");
  return logo;
}

Art::Art() {
  constexpr std::size_t side = 16, across = 5, line = across * (side + 1);
  for (std::size_t index = 0; index < 2 * across; ++index) {
    const std::size_t start = 1 + index / across * side * line + index % across * (side + 1);
    const auto pixels = sprites_.emplace_back(int{side}, int{side}).edit();
    for (std::size_t i = 0; i < pixels.size(); ++i) {
      pixels[i] = ink(sheet[start + i / side * line + i % side]);
    }
  }
}

void Art::draw_sea(Canvas& canvas, const ui::Look& look, float seconds) const {
  if (look.accessibility().high_contrast) return canvas.clear(look.colors().background);
  if (look.accessibility().reduced_motion) seconds = 0;
  canvas.clear(rgb(0x17505c));
  for (int wave = 0; wave < 96; ++wave) {
    const Vec2 at = to_vec({wave % 8 * 27 + wave * wave * 7 % 19, wave / 8 * 10 + wave * 5 % 7});
    const float x = at.x + std::round(1.5f * std::sin(seconds + at.y));
    const Color color = wave % 3 == 0 ? rgb(0x2a7880) : rgb(0x1e616b);
    canvas.fill_rect({3 * x, 3 * at.y, 12, 3}, color);
    canvas.fill_rect({3 * x + 12, 3 * at.y + 3, 9, 3}, color);
  }
}

void Art::draw_board(Canvas& canvas, const Board& board, Rect area, const Motion& motion) const {
  const float side = area.w / to_vec(board.size()).x;
  const auto draw = [&](Sprite sprite, Cell cell, Vec2 shift = {}, bool flip = false) {
    const Vec2 at = area.position() + (to_vec(cell) + shift) * side;
    canvas.draw_image(image(sprite), {at.x, at.y, side, side}, {.smooth = false, .flip_x = flip});
  };
  for (Cell cell; cell.y < board.size().y; ++cell.y) {
    for (cell.x = 0; cell.x < board.size().x; ++cell.x) {
      const Ground ground = board.ground(cell);
      if (ground == Ground::water) continue;
      draw(Sprite::deck, cell);
      draw(Sprite::piles, cell + Cell{0, 1});
      if (ground == Ground::mark) draw(Sprite::mark, cell);
      if (ground == Ground::bollard) draw(Sprite::bollard, cell);
    }
  }

  const Cell way = motion.facing;
  const bool blocked = motion.outcome == Outcome::blocked;
  const Vec2 shift = to_vec(way) * (motion.left * (blocked ? 0.15f : -1.0f));
  for (const Cell crate : board.crates()) {
    const bool slides =
        !blocked && motion.outcome != Outcome::walked && crate == board.docker() + way;
    const Sprite sprite = board.ground(crate) == Ground::mark ? Sprite::stowed : Sprite::crate;
    draw(sprite, crate, slides ? shift : Vec2{});
  }
  const Sprite docker = way.y > 0 ? Sprite::front : way.y < 0 ? Sprite::back : Sprite::side;
  draw(docker, board.docker(), shift, way.x < 0);
}

}  // namespace quayside
