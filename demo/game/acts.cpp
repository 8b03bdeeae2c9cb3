#include "game/acts.hpp"

#include <algorithm>

#include "game/rules.hpp"

namespace limelight {
namespace {

// A row is 13 bricks: a to f are glass of six colours, S is silver, G gold, * a bomb and ? a star.
// A < or > after it makes it sway.
using Layout = std::array<std::string_view, 10>;

// clang-format off
constexpr std::array<Layout, act_count> layouts{{
    {"             ",
     "    aaaaa    ",
     "  bbbb?bbbb  ",
     " ccc*ccc*ccc ",
     " dddd   dddd ",
     " e?e     e?e ",
     " ff       ff "},

    {"     eee   ? ",
     "   eeff      ",
     "  eeS    d   ",
     " ee*f   d?d  ",
     " ee?f    d   ",
     " ee*f       c",
     "  eeS     ?  ",
     "   eeff  ff  ",
     "     eeeee   "},

    {"  a       d  ",
     " a?a  e  d?d ",
     "a***aeSed***d",
     " aaa e?e ddd ",
     "  a eS*Se d  ",
     "     e*e     ",
     "  G   e   G  ",
     "             ",
     "  bb*b?b*bb  >"},

    {"  SS  ?  SS  ",
     " S*?S   S?*S ",
     "             ",
     " fff*fff*fff >",
     " ee ee?ee ee <",
     " dd*dd dd*dd >",
     "  e ee?ee e  <",
     "             ",
     "   G     G   >"},

    {"?*         *?",
     "a           a",
     "a           a"},
}};
// clang-format on

Brick brick_from(char mark) {
  switch (mark) {
    case 'S': return {.kind = BrickKind::silver, .color = 6, .health = 2};
    case 'G': return {.kind = BrickKind::gold, .color = 7, .health = 3};
    case '*': return {.kind = BrickKind::bomb, .color = 1};
    case '?': return {.kind = BrickKind::star, .color = 8};
    default: return {.color = mark - 'a'};
  }
}

}  // namespace

World begin_act(const Run& run) {
  World world{.run = run};
  world.run.act = std::clamp(run.act, 0, act_count - 1);
  int y = stage_top + px(72);
  for (const std::string_view row : layouts[world.run.act]) {
    for (int column = 0; column < 13 && !row.empty(); ++column) {
      if (row[column] == ' ') continue;
      Brick brick = brick_from(row[column]);
      brick.home = {stage_middle + (column - 6) * 2 * brick_half.x, y};
      if (row.size() > 13) brick.sway.x = row[13] == '>' ? px(56) : -px(56);
      world.bricks.push_back(brick);
    }
    y += 2 * brick_half.y;
  }
  if (world.run.act == act_count - 1) {
    world.phantom.health = phantom_health;
    summon_ring(world);
  }
  world.charge = full_charge / 3;
  move_scenery(world);
  begin_serve(world);
  return world;
}

void summon_ring(World& world) {
  std::erase_if(world.bricks, [](const Brick& brick) { return brick.sway.y != 0; });
  constexpr std::string_view ring = "fSf?fSf*fS";
  for (int i = 0; i < std::ssize(ring); ++i) {
    Brick brick = brick_from(ring[i]);
    brick.home = {stage_middle, stage_top + px(190)};
    brick.sway = {px(250), px(135)};
    brick.angle = i * 1024 / static_cast<int>(ring.size());
    world.bricks.push_back(brick);
  }
}

}  // namespace limelight
