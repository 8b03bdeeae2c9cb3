// The code that the manual shows.

#include <entracte/app/assets.hpp>

#include "graphics/rig.hpp"

namespace entracte::testing::manual_test {

using namespace std::chrono_literals;

class Badge : public State {
  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    canvas.clear(vertical_gradient(rgb(0x101830), rgb(0x304070)));

    auto saved = canvas.save();
    canvas.translate(canvas.bounds().center());
    canvas.rotate(-0.1f);
    const Rect badge = Rect::centered({0, 0}, {240, 80});
    canvas.fill_rounded_rect(badge, 16, rgb(0xe0a020));
    canvas.draw_text_in("Level 1", badge,
                        {.size = 36, .align = Align::center, .valign = VAlign::middle});
  }
};

class Map : public State {
  void on_enter() override {
    map_ = Image::load(asset_path("map.png"));
    if (!map_) fail(std::string(map_.error()));
  }
  void on_draw(const Frame& /*frame*/) override { use<Canvas>().draw_image_at(map_, {0, 0}); }

  Image map_;
};

class Menu : public State {
 public:
  void play() { change<Badge>().with(fade(300ms)); }
  void win() {
    const Image heart = Image::load("art/heart.png");
    change<Badge>().with(mask_wipe(1s, heart, {.softness = 0.05f, .keep_shape = true}));
  }

  void choose_transitions() {
    set_default_transition(stack(), slide(250ms));
    push<Badge>();                                // slides
    push<Badge>().with(iris(1s, Vec2{100, 50}));  // its own
    push<Badge>().with(wipe(1s, Direction::up, ease::out_cubic));
    push<Badge>().with(Transition());  // a cut
  }
};

TEST(Manual, TheBadgeIsDrawn) {
  Rig rig(400, 200);
  rig.stack().push<Badge>();
  EXPECT_EQ(rig.frame().pixel(100, 110), rgb(0xe0a020));
}

TEST(Manual, AMissingImageFailsItsStateWithTheCause) {
  Rig rig;
  std::string message;
  rig.stack().on_error([&](const Error& error) { message = error.message; });
  rig.stack().push<Map>();
  rig.stack().settle();
  EXPECT_THAT(message, ::testing::HasSubstr("cannot load the image " + asset_path("map.png")));
}

TEST(Manual, RequestsTakeTransitions) {
  Rig rig;
  rig.stack().push<Menu>();
  rig.stack().settle();
  rig.stack().find<Menu>()->choose_transitions();
  rig.stack().update(2s);
  EXPECT_EQ(rig.stack().size(), 5);
  rig.stack().find<Menu>()->play();
  rig.stack().update(150ms);
  EXPECT_EQ(ink(rig.frame()), 0);
}

}  // namespace entracte::testing::manual_test
