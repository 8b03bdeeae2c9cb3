// The rules of <entracte/backend/renderer.hpp>, one by one. Faulty renderers show that they can
// fail.

#include <entracte/backend/renderer.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "graphics/rig.hpp"

namespace entracte::testing::conformance_test {

using namespace backend;
using colors::black;
using colors::white;

constexpr PixelSize window{64, 48};
constexpr PixelRect whole{0, 0, window.w, window.h};

/// One frame on a renderer, which starts black, and the pixels in it that were wrong.
class Trial {
 public:
  explicit Trial(Renderer& tried) : renderer(tried), features(tried.features()) {
    renderer.begin();
    aim_at_window();
    renderer.clear(black);
  }
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial() {
    aim_at_window();
    renderer.end();
  }

  void aim_at_window(PixelRect area = whole) {
    renderer.set_target({.size = window, .view = {area.size(), area}});
  }

  Texture* aim_at_new_layer(PixelSize size, TextureOptions options) {
    Texture* layer = textures_.emplace_back(renderer.create_layer(size, options)).get();
    renderer.set_target({.layer = layer, .size = size, .view = {size, {0, 0, size.w, size.h}}});
    return layer;
  }

  Texture* texture(PixelSize size, const std::vector<Color>& pixels, TextureOptions options = {}) {
    Texture* made = textures_.emplace_back(renderer.create_texture(size, options)).get();
    made->update({0, 0, size.w, size.h}, pixels);
    return made;
  }

  static std::array<RenderVertex, 4> corners(PixelRect box, Color color) {
    const auto at = [&](int right, int down) {
      return RenderVertex{static_cast<float>(box.x + right * box.w),
                          static_cast<float>(box.y + down * box.h), color,
                          static_cast<float>(right), static_cast<float>(down)};
    };
    return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
  }

  void fill(PixelRect box, Color color, const Material& material = {}) {
    renderer.draw(material, corners(box, color), std::array{0, 1, 2, 0, 2, 3});
  }

  /// Alpha counts only where it is not 255, as a window need have none.
  void expect(int x, int y, Color wanted, int tolerance = 3) {
    std::array<Color, 1> seen{};
    if (!renderer.read({x, y, 1, 1}, seen)) faults += "It cannot read. ";
    check(seen[0], wanted, tolerance, "at " + std::to_string(x) + ", " + std::to_string(y));
  }

  void check(Color seen, Color wanted, int tolerance, const std::string& where) {
    const auto differs = [&](std::uint8_t Color::* channel) {
      return std::abs(seen.*channel - wanted.*channel) > tolerance;
    };
    if (differs(&Color::r) || differs(&Color::g) || differs(&Color::b) ||
        (wanted.a != 255 && differs(&Color::a))) {
      faults += "The pixel " + where + " is " + ::testing::PrintToString(seen) + ", not " +
                ::testing::PrintToString(wanted) + ".\n";
    }
  }

  Renderer& renderer;
  RendererFeatures features;
  std::string faults;

 private:
  std::vector<std::unique_ptr<Texture>> textures_;
};

void clear_fills_more_than_the_area(Trial& t) {
  t.aim_at_window({8, 4, 20, 20});
  t.renderer.clear(rgb(0x4080c0));
  t.expect(0, 0, rgb(0x4080c0));
  t.expect(63, 47, rgb(0x4080c0));
}

void positions_start_at_the_areas_top_left_corner(Trial& t) {
  t.aim_at_window({8, 4, 40, 30});
  t.fill({2, 3, 5, 4}, red);
  t.expect(10, 7, red);
  t.expect(14, 10, red);
  for (const auto& [x, y] : {std::pair{9, 7}, {10, 6}, {15, 10}, {14, 11}}) t.expect(x, y, black);
}

void drawing_is_cut_to_the_area(Trial& t) {
  t.aim_at_window({8, 4, 40, 30});
  t.fill({-8, -4, 64, 48}, green);
  t.expect(8, 4, green);
  t.expect(47, 33, green);
  for (const auto& [x, y] : {std::pair{7, 4}, {8, 3}, {48, 33}, {47, 34}}) t.expect(x, y, black);
}

void both_windings_show_in_the_order_given(Trial& t) {
  t.renderer.draw({}, Trial::corners({0, 0, 40, 40}, red), std::array{0, 1, 2});
  t.renderer.draw({}, Trial::corners({0, 0, 40, 40}, green), std::array{0, 3, 2});
  t.fill({30, 0, 4, 4}, blue);
  t.expect(30, 10, red);
  t.expect(10, 30, green);
  t.expect(31, 1, blue);
}

void colours_blend_across_a_triangle(Trial& t) {
  auto corners = Trial::corners(whole, black);
  corners[1].color = corners[2].color = white;
  t.renderer.draw({}, corners, std::array{0, 1, 2, 0, 2, 3});
  t.expect(16, 10, rgb(0x424242), 5);
  t.expect(48, 40, rgb(0xc1c1c1), 5);
}

void each_blend_mode_follows_its_formula(Trial& t) {
  constexpr Color over{200, 100, 0, 128};
  t.renderer.clear(rgb(0x0040c8));
  t.fill({0, 0, 8, 8}, over, {.blend = BlendMode::normal});
  t.fill({8, 0, 8, 8}, over, {.blend = BlendMode::add});
  t.fill({16, 0, 8, 8}, over, {.blend = BlendMode::replace});
  t.expect(2, 4, {100, 82, 100});
  t.expect(4, 4, {100, 82, 100});  // The triangles' shared edge is drawn once.
  t.expect(10, 4, {100, 114, 200});
  t.expect(18, 4, {200, 100, 0});
}

void a_textures_rows_go_from_the_top_down(Trial& t) {
  Texture* texture = t.texture({3, 2}, {red, green, blue, white, black, rgb(0x804020)});
  t.fill({0, 0, 30, 20}, white, {.texture = texture, .smooth = false});
  t.expect(5, 5, red);
  t.expect(25, 5, blue);
  t.expect(5, 15, white);
  t.expect(25, 15, rgb(0x804020));
}

void an_update_changes_its_area_and_no_earlier_drawing(Trial& t) {
  Texture* texture = t.texture({4, 4}, std::vector(16, red));
  t.fill({0, 0, 4, 4}, white, {.texture = texture, .smooth = false});
  texture->update({1, 2, 3, 1}, std::array{green, blue, white});
  t.fill({8, 0, 4, 4}, white, {.texture = texture, .smooth = false});
  t.expect(1, 2, red);
  t.expect(9, 1, red);
  t.expect(9, 2, green);
  t.expect(11, 2, white);
}

void the_colour_multiplies_the_texel(Trial& t) {
  Texture* texture = t.texture({2, 2}, std::vector(4, Color{255, 128, 255, 128}));
  t.fill({0, 0, 8, 8}, {255, 255, 128, 128}, {.texture = texture});
  t.expect(4, 2, {64, 32, 32});
}

void a_texture_without_alpha_is_opaque(Trial& t) {
  Texture* texture = t.texture({2, 2}, std::vector(4, Color{0, 255, 0, 10}), {.alpha = false});
  t.fill({0, 0, 8, 8}, white, {.texture = texture});
  t.expect(4, 2, green);
}

void smoothing_follows_each_material_and_clamps_at_the_edges(Trial& t) {
  Texture* texture = t.texture({2, 2}, {red, blue, red, blue});
  t.fill({0, 0, 64, 8}, white, {.texture = texture, .smooth = true});
  t.fill({0, 8, 64, 8}, white, {.texture = texture, .smooth = false});
  t.expect(0, 4, red);
  t.expect(63, 4, blue);
  t.expect(30, 12, red);
  if (!t.features.blitter) t.expect(30, 4, {139, 0, 116}, 6);
}

void more_vertices_than_16_bits_count_are_drawn(Trial& t) {
  std::vector<RenderVertex> vertices(70'000, RenderVertex{0, 0, red, 0, 0});
  std::ranges::copy(Trial::corners({0, 0, 8, 8}, green), vertices.end() - 4);
  t.renderer.draw({}, vertices, std::array{69'996, 69'997, 69'998});
  t.expect(6, 1, green);
}

void read_gives_rows_from_the_top_down(Trial& t) {
  t.aim_at_window({8, 4, 40, 30});
  t.fill({0, 0, 1, 1}, red);
  t.fill({2, 2, 1, 1}, green);
  std::array<Color, 9> seen{};
  t.renderer.read({8, 4, 3, 3}, seen);
  for (std::size_t i = 0; i < seen.size(); ++i) {
    t.check(seen[i], i == 0 ? red : i == 8 ? green : black, 0, "number " + std::to_string(i));
  }
}

void a_layer_is_upright_and_apart_from_the_window(Trial& t) {
  if (!t.features.layers) return;
  Texture* layer = t.aim_at_new_layer({20, 10}, {.alpha = false});
  t.renderer.clear(blue);
  t.fill({0, 0, 5, 2}, red);
  t.expect(1, 1, red);
  t.expect(1, 8, blue);
  if (!t.renderer.kept_target()) t.faults += "It did not keep its target. ";
  t.aim_at_window();
  t.fill({30, 20, 20, 10}, white, {.texture = layer});
  t.expect(1, 1, black);
  t.expect(31, 21, red);
  t.expect(31, 28, blue);
}

void a_layer_keeps_its_pixels_while_another_is_drawn(Trial& t) {
  if (!t.features.layers) return;
  Texture* first = t.aim_at_new_layer({8, 8}, {});
  t.renderer.clear(red);
  t.aim_at_new_layer({8, 8}, {});
  t.renderer.clear(green);
  t.renderer.set_target({.layer = first, .size = {8, 8}, .view = {{8, 8}, {0, 0, 8, 8}}});
  t.fill({0, 0, 2, 2}, blue);
  t.expect(1, 1, blue);
  t.expect(5, 5, red);
}

void a_clear_layer_gathers_premultiplied_colour(Trial& t) {
  if (!t.features.layers) return;
  Texture* layer = t.aim_at_new_layer({16, 8}, {});
  t.renderer.clear(colors::transparent);
  t.fill({0, 0, 8, 8}, {255, 0, 0, 128});
  t.fill({0, 0, 4, 8}, {0, 255, 0, 128}, {.blend = BlendMode::add});
  t.expect(6, 2, {128, 0, 0, 128});
  t.expect(1, 6, {128, 128, 0, 128});
  t.expect(12, 2, colors::transparent);
  if (t.features.blitter) return;
  t.aim_at_window();
  t.renderer.clear(blue);
  t.fill({0, 0, 16, 8}, white, {.texture = layer, .blend = BlendMode::premultiplied});
  t.expect(6, 2, {128, 0, 127});
  t.expect(12, 2, blue);
}

void a_copy_of_the_window_is_its_area_upright(Trial& t) {
  if (!t.features.layers) return;
  const auto layer = t.renderer.create_layer({20, 10}, {.alpha = false});
  t.aim_at_window({8, 4, 20, 10});
  t.renderer.clear(blue);
  t.fill({0, 0, 1, 1}, red);
  if (!t.renderer.copy_window(*layer)) return;
  t.aim_at_window();
  t.fill({40, 30, 20, 10}, white, {.texture = layer.get()});
  t.expect(40, 30, red);
  t.expect(41, 31, blue);
}

struct Rule {
  const char* name;
  void (*check)(Trial&);
};

void PrintTo(const Rule& rule, std::ostream* out) { *out << rule.name; }

constexpr Rule rules[] = {
    {"ClearFillsMoreThanTheArea", clear_fills_more_than_the_area},
    {"PositionsStartAtTheAreasTopLeftCorner", positions_start_at_the_areas_top_left_corner},
    {"DrawingIsCutToTheArea", drawing_is_cut_to_the_area},
    {"BothWindingsShowInTheOrderGiven", both_windings_show_in_the_order_given},
    {"ColoursBlendAcrossATriangle", colours_blend_across_a_triangle},
    {"EachBlendModeFollowsItsFormula", each_blend_mode_follows_its_formula},
    {"ATexturesRowsGoFromTheTopDown", a_textures_rows_go_from_the_top_down},
    {"AnUpdateChangesItsAreaAndNoEarlierDrawing",
     an_update_changes_its_area_and_no_earlier_drawing},
    {"TheColourMultipliesTheTexel", the_colour_multiplies_the_texel},
    {"ATextureWithoutAlphaIsOpaque", a_texture_without_alpha_is_opaque},
    {"SmoothingFollowsEachMaterialAndClampsAtTheEdges",
     smoothing_follows_each_material_and_clamps_at_the_edges},
    {"MoreVerticesThan16BitsCountAreDrawn", more_vertices_than_16_bits_count_are_drawn},
    {"ReadGivesRowsFromTheTopDown", read_gives_rows_from_the_top_down},
    {"ALayerIsUprightAndApartFromTheWindow", a_layer_is_upright_and_apart_from_the_window},
    {"ALayerKeepsItsPixelsWhileAnotherIsDrawn", a_layer_keeps_its_pixels_while_another_is_drawn},
    {"AClearLayerGathersPremultipliedColour", a_clear_layer_gathers_premultiplied_colour},
    {"ACopyOfTheWindowIsItsAreaUpright", a_copy_of_the_window_is_its_area_upright}};

std::string faults_of(Renderer& renderer, const Rule& rule) {
  Trial trial(renderer);
  rule.check(trial);
  return trial.faults;
}

class EveryRule : public ::testing::TestWithParam<Rule> {};

TEST_P(EveryRule, Holds) {
  const auto screen = open_screen(window);
  EXPECT_EQ(faults_of(screen->renderer(), GetParam()), "");
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryRule, ::testing::ValuesIn(rules),
                         ::testing::PrintToStringParamName());

enum class Fault : std::uint8_t {
  culls,
  flips_textures,
  flips_reads,
  ignores_tint,
  ignores_opaque,
  ignores_area,
  never_adds,
  never_premultiplies,
  always_smooths,
  short_indices,
  never_clears,
  draws_layers_in_window,
  copies_nothing,
};

/// The software renderer, with one mistake that a back end might make.
class Faulty final : public Renderer {
 public:
  explicit Faulty(Fault fault) : fault_(fault) {}

  RendererFeatures features() const override { return sound_->features(); }
  std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) override {
    return sound_->create_texture(size, {options.alpha || fault_ == Fault::ignores_opaque});
  }
  std::unique_ptr<Texture> create_layer(PixelSize size, TextureOptions options) override {
    return sound_->create_layer(size, options);
  }
  bool copy_window(Texture& /*layer*/) override { return fault_ == Fault::copies_nothing; }

  void set_target(const Target& given) override {
    Target target = given;
    if (fault_ == Fault::ignores_area) target.view.area = {0, 0, target.size.w, target.size.h};
    if (fault_ == Fault::draws_layers_in_window) target = {.size = window, .view = given.view};
    sound_->set_target(target);
  }

  void clear(Color color) override {
    if (fault_ != Fault::never_clears) sound_->clear(color);
  }

  void draw(const Material& given, std::span<const RenderVertex> corners,
            std::span<const int> order) override {
    Material material = given;
    std::vector vertices(corners.begin(), corners.end());
    std::vector indices(order.begin(), order.end());
    if ((fault_ == Fault::never_adds && given.blend == BlendMode::add) ||
        (fault_ == Fault::never_premultiplies && given.blend == BlendMode::premultiplied)) {
      material.blend = BlendMode::normal;
    }
    if (fault_ == Fault::always_smooths) material.smooth = true;
    if (fault_ == Fault::culls && indices[1] > indices[2]) return;
    for (RenderVertex& vertex : vertices) {
      if (fault_ == Fault::flips_textures) vertex.v = 1 - vertex.v;
      if (fault_ == Fault::ignores_tint && material.texture) vertex.color = white;
    }
    for (int& index : indices) {
      if (fault_ == Fault::short_indices) index &= 0xffff;
    }
    sound_->draw(material, vertices, indices);
  }

  bool read(PixelRect area, std::span<Color> pixels) override {
    sound_->read(area, pixels);
    if (fault_ == Fault::flips_reads) std::ranges::reverse(pixels);
    return true;
  }

 private:
  Fault fault_;
  std::unique_ptr<Renderer> sound_ = make_software_renderer();
};

TEST(Conformance, EachFaultyRendererBreaksARule) {
  for (int fault = 0; fault <= static_cast<int>(Fault::copies_nothing); ++fault) {
    const auto is_broken = [&](const Rule& rule) {
      Faulty renderer(static_cast<Fault>(fault));
      return !faults_of(renderer, rule).empty();
    };
    EXPECT_TRUE(std::ranges::any_of(rules, is_broken)) << "fault number " << fault;
  }
}

}  // namespace entracte::testing::conformance_test
