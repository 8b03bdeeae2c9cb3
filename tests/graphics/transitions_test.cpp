#include "graphics/rig.hpp"

namespace entracte::testing::transitions_test {

using namespace std::chrono_literals;
using colors::white;
using ::testing::ElementsAre;

// Both have half-transparent parts, which must come through a transition unchanged.
void draw_old(Canvas& c) {
  c.clear(vertical_gradient(rgb(0x901010), rgb(0xe0a020)));
  c.fill_rounded_rect(c.bounds().inset(c.size().y / 5), 9, white.faded(0.4f));
  c.draw_text("old", {10, 10});
}

void draw_new(Canvas& c) {
  c.clear(horizontal_gradient(rgb(0x103090), rgb(0x20c0c0)));
  c.fill_circle(c.bounds().center(), c.size().y / 4, green.faded(0.5f));
  c.draw_text("new", {10, 10});
}

void draw_dialog(Canvas& c) {
  c.clear(colors::black.faded(0.5f));
  c.fill_rect({70, 30, 60, 40}, white);
}

Transition barn_doors(AnyDuration duration) {
  return custom_transition(duration, [](Canvas& canvas, const TransitionFrame& frame) {
    const Rect all = canvas.bounds();
    canvas.draw_image(frame.from, all);
    canvas.clip(all.inset(all.w / 2 * (1 - frame.progress), 0));
    canvas.draw_image(frame.to, all);
  });
}

struct Named {
  const char* name;
  Transition transition;
};

void PrintTo(const Named& named, std::ostream* out) { *out << named.name; }

std::vector<Named> every_effect() {
  const Easing even = ease::linear;
  return {{"fade", fade(1s, even)},
          {"crossfade", crossfade(1s, even)},
          {"slide", slide(1s, even)},
          {"push_in", push_in(1s, even)},
          {"zoom", zoom(1s, even)},
          {"pop_up", pop_up(1s, even)},
          {"wipe", wipe(1s, even)},
          {"iris", iris(1s, even)},
          {"blinds", blinds(1s, even)},
          {"tiles", tiles(1s, even)},
          {"dissolve", dissolve(1s, even)},
          {"pixelate", pixelate(1s, even)},
          {"page_turn", page_turn(1s, even)},
          {"cube", cube(1s, even)},
          {"melt", melt(1s, even)},
          {"ripple", ripple(1s, even)},
          {"curtain", curtain(1s, even)},
          {"card_flip", card_flip(1s, even)},
          {"swing_doors", swing_doors(1s, even)},
          {"accordion", accordion(1s, even)},
          {"spin_in", spin_in(1s, even)},
          {"shatter", shatter(1s, even)},
          {"funnel", funnel(1s, even)},
          {"swirl", swirl(1s, even)},
          {"daydream", daydream(1s, even)},
          {"slices", slices(1s, even)},
          {"checkerboard", checkerboard(1s, even)},
          {"glitch", glitch(1s, even)},
          {"switch_off", switch_off(1s, even)},
          {"clock_wipe", clock_wipe(1s, even)},
          {"star_wipe", star_wipe(1s, even)},
          {"spiral_wipe", spiral_wipe(1s, even)},
          {"honeycomb", honeycomb(1s, even)},
          {"burn_away", burn_away(1s, even)},
          {"ink_blots", ink_blots(1s, even)},
          {"brush_strokes", brush_strokes(1s, even)},
          {"mask_wipe", mask_wipe(1s, quarters())},
          {"custom", barn_doors(1s)}};
}

// Its load ends when the test says so.
struct HeldLoads : detail::LoadGate {
  std::uint64_t begin_load() override { return 0; }
  bool admit_load(std::uint64_t /*load*/, bool /*done*/) override { return released; }
  bool released = false;
};

struct Heavy : Drawn {
  Heavy() : Drawn(draw_new) { load(*this, {}); }
};

TEST(CoveringTransitions, OneLooksTheSameWithALoadAsWithout) {
  for (const bool in_child : {false, true}) {
    for (const Transition& effect : {fade(1s, red), iris(1s), curtain(1s)}) {
      HeldLoads loads;
      const auto start = [&](Rig& rig) -> Stack& {
        rig.stack().provide<detail::LoadGate>(loads);
        rig.stack().push<Drawn>(draw_old);
        rig.stack().settle();
        if (!in_child) return rig.stack();
        child_stack(*rig.stack().top()).push<Drawn>(draw_dialog);
        rig.frame();
        return child_stack(*rig.stack().top());
      };
      const auto frames = [&](Rig& rig, int wait) {
        std::vector<Image> shown;
        for (int step = 1; step <= 8; ++step) {
          rig.stack().update(125ms);
          shown.push_back(rig.frame());
          for (int i = 0; step == wait && i < (wait == 4 ? 9 : 0); ++i) rig.stack().update(125ms);
          loads.released = step >= wait;
        }
        return shown;
      };
      std::vector<Image> expected;
      {
        Rig plain;
        start(plain).change<Drawn>(draw_new).with(effect);
        expected = frames(plain, 0);
      }
      for (const int wait : {1, 4}) {
        Rig rig;
        loads.released = false;
        start(rig).change<Heavy>().with(effect);
        const std::vector<Image> shown = frames(rig, wait);
        for (std::size_t i = 0; i < shown.size(); ++i) {
          EXPECT_LT(difference(shown[i], expected[i]), 0.5) << in_child << wait << i;
        }
      }
    }
  }
}

class EveryTransition : public ::testing::TestWithParam<Named> {};

TEST_P(EveryTransition, StartsAsTheOldPictureEndsAsTheNewAndDiffersInBetween) {
  // A page is made of a few large triangles, which a blitter can take only in pieces.
  const int scale = GetParam().name == std::string_view("page_turn") ? 4 : 1;
  Rig rig(320 * scale, 180 * scale);
  const Image after = rig.frame(draw_new);
  rig.stack().push<Drawn>(draw_old);
  const Image before = rig.frame();

  rig.stack().change<Drawn>(draw_new).with(GetParam().transition);
  EXPECT_EQ(rig.frame(), before);
  rig.stack().update(500ms);
  const Image middle = rig.frame();
  EXPECT_GT(difference(middle, before), 10);
  EXPECT_GT(difference(middle, after), 10);
  rig.stack().update(500ms);
  EXPECT_EQ(rig.frame(), after);
}

// The very first and last frames are copies, so this is what shows that the effect joins them.
TEST_P(EveryTransition, NeverJumpsForwardsOrBack) {
  Rig rig(480, 270);
  rig.stack().push<Drawn>(draw_old);
  for (const bool back : {false, true}) {
    const Image before = rig.frame();
    if (back) {
      rig.stack().pop().with(GetParam().transition);
    } else {
      rig.stack().push<Drawn>(draw_new).with(GetParam().transition);
    }
    rig.stack().update(1ms);
    EXPECT_LT(difference(rig.frame(), before), 1.5) << "at the start; back: " << back;
    rig.stack().update(998ms);
    const Image nearly = rig.frame();
    rig.stack().update(1ms);
    EXPECT_LT(difference(rig.frame(), nearly), 1.5) << "at the end; back: " << back;
  }
}

/// A push from one picture to the other, or a pop, at two moments.
std::array<Image, 2> moments_of(Rig&& rig, const Transition& transition, bool back) {
  if (back) rig.stack().push<Drawn>(draw_new);
  rig.stack().push<Drawn>(draw_old);
  rig.run_frame();
  if (back) {
    rig.stack().pop().with(transition);
  } else {
    rig.stack().push<Drawn>(draw_new).with(transition);
  }
  std::array<Image, 2> moments;
  for (Image& moment : moments) {
    rig.stack().update(350ms);
    moment = rig.frame();
  }
  return moments;
}

TEST_P(EveryTransition, LooksAsOnTheKitsOwnRendererAndTheSameIfTheOldStateLingers) {
  const Transition& transition = GetParam().transition;
  for (const bool back : {false, true}) {
    const auto wanted = moments_of(Rig(240, 136, false, open_software_screen), transition, back);
    const auto seen = moments_of(Rig(240, 136), back ? transition.lingering() : transition, back);
    for (const int i : {0, 1}) EXPECT_LT(difference(seen[i], wanted[i]), 3) << "back: " << back;
  }
}

TEST_P(EveryTransition, IsACrossfadeUnderReducedMotionUnlessItIsAFade) {
  const auto reduced = [](const Transition& transition) {
    Rig rig(64, 36);
    rig.picture().graphics().reduced_motion = true;
    return moments_of(std::move(rig), transition, false);
  };
  EXPECT_EQ(reduced(GetParam().transition) == reduced(crossfade(1s, ease::linear)),
            GetParam().name != std::string_view("fade"));
}

TEST_P(EveryTransition, GoesOnInAWindowOfAnySize) {
  Rig rig;
  rig.stack().push<Drawn>(draw_old);
  rig.stack().change<Drawn>(draw_new).with(GetParam().transition);
  rig.stack().settle();
  for (const auto& [width, height] : {std::pair{1, 1}, {3, 2}, {37, 90}, {200, 100}}) {
    rig.resize(width, height);
    rig.stack().update(200ms);
    rig.run_frame();
  }
  Rig steady;
  steady.stack().push<Drawn>(draw_old);
  steady.stack().change<Drawn>(draw_new).with(GetParam().transition);
  steady.stack().update(800ms);
  const Image expected = steady.frame();
  EXPECT_EQ(rig.frame(), expected);
}

/// Draws a child stack in its right half.
struct Split : State {
  explicit Split(Draw ground) : ground_(std::move(ground)) {}
  void on_enter() override { child_stack(*this).draw_manually(); }
  void on_draw(const Frame& frame) override {
    auto& canvas = use<Canvas>();
    ground_(canvas);
    canvas.translate({canvas.size().x / 2, 0});
    canvas.clip({0, 0, canvas.size().x / 2, canvas.size().y});
    child_stack(*this).draw(frame.alpha);
  }

 private:
  Draw ground_;
};

Image right_half(const Image& image) {
  Image half(image.width() / 2, image.height());
  Color* pixel = half.edit().data();
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x) *pixel++ = image.pixel(half.width() + x, y);
  }
  return half;
}

TEST_P(EveryTransition, InAChildStackPlaysWithinItsClipAsItWouldOnAScreen) {
  const Draw ground = [](Canvas& c) { c.clear(vertical_gradient(green, blue)); };
  const Draw first = [](Canvas& c) { c.fill_rect({10, 10, 120, 80}, red); };
  const Draw second = [](Canvas& c) { c.fill_circle({140, 50}, 45, white.faded(0.8f)); };
  const auto play = [&](Rig& rig, Stack& stack, const Draw& from, const Draw& to) {
    stack.push<Drawn>(from);
    const Image before = rig.frame();
    stack.change<Drawn>(to).with(GetParam().transition);
    rig.stack().update(0ms);
    EXPECT_LT(difference(rig.frame(), before), 0.5);
    rig.stack().update(400ms);
    return rig.frame();
  };

  Image in_child;
  {
    Rig rig(400, 100);
    rig.stack().push<Split>(ground);
    const Image plain = rig.frame();
    Stack& child = child_stack(*rig.stack().top());
    in_child = play(rig, child, first, second);
    for (const int y : {0, 50, 99}) EXPECT_EQ(in_child.pixel(199, y), plain.pixel(199, y));

    child.change<Drawn>(first).with(wipe(1s));
    rig.stack().update(0ms);
    EXPECT_LT(difference(rig.frame(), in_child), 0.5) << "the next one starts from the blend";
  }
  // These move the child's picture alone.
  for (const std::string_view name : {"slide", "push_in", "zoom", "pop_up", "crossfade"}) {
    if (name == GetParam().name) return;
  }
  const auto over_ground = [&](const Draw& draw) {
    return [&](Canvas& c) {
      ground(c);
      draw(c);
    };
  };
  Rig rig(200, 100);
  const Image on_screen = play(rig, rig.stack(), over_ground(first), over_ground(second));
  EXPECT_LT(difference(right_half(in_child), on_screen), 1);
}

INSTANTIATE_TEST_SUITE_P(Transitions, EveryTransition, ::testing::ValuesIn(every_effect()),
                         ::testing::PrintToStringParamName());

class Transitions : public ::testing::Test {
 protected:
  static Draw plain(Color color) {
    return [color](Canvas& c) { c.clear(color); };
  }
  Image after(Duration time) {
    stack.update(time);
    return rig.frame();
  }

  Rig rig;
  Stack& stack = rig.stack();
};

TEST_F(Transitions, EachLooksUnlikeTheOthers) {
  std::vector<Image> seen;
  for (const auto& [name, transition] : every_effect()) {
    stack.change_all<Drawn>(draw_old).with(Transition());
    stack.change<Drawn>(draw_new).with(transition);
    const Image image = after(400ms);
    // That one is for a modal. Between two whole screens it is little more than a crossfade.
    const double least = std::string_view(name) == "pop_up" ? 1 : 5;
    for (const Image& other : seen) EXPECT_GT(difference(image, other), least) << name;
    seen.push_back(image);
    stack.update(1s);
  }
}

TEST_F(Transitions, DirectionsAndEasingsCount) {
  const auto quarter_of = [&](const Transition& transition) {
    stack.change_all<Drawn>(plain(colors::black));
    stack.change<Drawn>(plain(white)).with(transition);
    const Rect shown = ink_bounds(after(250ms));
    stack.update(1s);
    return shown;
  };
  EXPECT_EQ(quarter_of(push_in(1s, ease::linear)), (Rect{150, 0, 50, 100}));
  EXPECT_EQ(quarter_of(push_in(1s, Direction::right, ease::linear)), (Rect{0, 0, 50, 100}));
  EXPECT_EQ(quarter_of(slide(1s, Direction::up, ease::linear)), (Rect{0, 75, 200, 25}));
  EXPECT_EQ(quarter_of(slide(1s, Direction::down, ease::in_quad)), (Rect{0, 0, 200, 6}));
}

/// One row of those greys.
Image mask_of(std::initializer_list<std::uint32_t> greys) {
  Image mask(static_cast<int>(greys.size()), 1);
  std::ranges::transform(greys, mask.edit().begin(),
                         [](auto grey) { return rgb(grey * 0x010101); });
  return mask;
}

class Masks : public Transitions {
 protected:
  /// From red to blue.
  Image frame_of(const Transition& transition, Duration time) {
    stack.update(1s);
    stack.change_all<Drawn>(plain(red));
    stack.change<Drawn>(plain(blue)).with(transition);
    return after(time);
  }
  /// A letter for each quarter of the width: `o` where it is old, and `N` where it is new.
  static std::string quarters_in(const Image& image) {
    std::string text;
    for (const int x : {25, 75, 125, 175}) {
      const Color color = image.pixel(x, 50);
      text += color == red ? 'o' : color == blue ? 'N' : '?';
    }
    return text;
  }

  const Image mask = mask_of({140, 100, 160, 120});
  const MaskStyle hard{.softness = 0, .smooth = false};
};

TEST_F(Masks, GoFromTheirDarkestPlaceToTheirLightestInAllOfTheTime) {
  EXPECT_EQ(quarters_in(frame_of(mask_wipe(1s, mask, hard), 10ms)), "oNoo");
  EXPECT_EQ(quarters_in(after(490ms)), "oNoN");
  EXPECT_EQ(quarters_in(after(490ms)), "NNoN");
}

TEST_F(Masks, GoTheOtherWayIfInvertedOrOnAPop) {
  const Transition inverted = mask_wipe(1s, mask, {.softness = 0, .invert = true, .smooth = false});
  EXPECT_EQ(quarters_in(frame_of(inverted, 10ms)), "ooNo");
  stack.update(1s);
  stack.push<Drawn>(plain(red));
  stack.pop().with(mask_wipe(1s, mask, hard));
  EXPECT_EQ(quarters_in(after(10ms)), "ooNo");
}

TEST_F(Masks, BlendOverTheirSoftnessAndThroughTheirEdge) {
  const Image ramp = mask_of({0, 255});
  const Image soft = frame_of(mask_wipe(1s, ramp, {.softness = 0.5f}), 500ms);
  EXPECT_EQ(soft.pixel(70, 50), blue);
  EXPECT_THAT(soft.pixel(100, 50), IsNear(rgb(0x800080), 6));
  EXPECT_EQ(soft.pixel(130, 50), red);
  const Image edged = frame_of(mask_wipe(1s, ramp, {.softness = 0.5f, .edge = green}), 500ms);
  EXPECT_THAT(edged.pixel(100, 50), IsNear(green, 2));
  EXPECT_EQ(edged.pixel(70, 50), blue);
  EXPECT_EQ(edged.pixel(130, 50), red);
}

TEST_F(Masks, AreCroppedToKeepTheirShape) {
  MaskStyle style = hard;
  style.keep_shape = true;
  EXPECT_EQ(quarters_in(frame_of(mask_wipe(1s, mask, style), 500ms)), "NNoo");
}

TEST_F(Masks, MayBeBlackOrWhiteOnTransparent) {
  for (const auto& [paint, wanted] : {std::pair{colors::black, "NNoo"}, {white, "ooNN"}}) {
    Image drawn(2, 1);
    drawn.edit()[0] = paint;
    EXPECT_EQ(quarters_in(frame_of(mask_wipe(1s, drawn, hard), 500ms)), wanted);
  }
}

TEST_F(Masks, ThatAreEvenOrMissingGiveACrossfade) {
  const Image blend = frame_of(crossfade(1s, ease::linear), 300ms);
  EXPECT_EQ(frame_of(mask_wipe(1s, Image(3, 3, white)), 300ms), blend);
  ::testing::internal::CaptureStderr();
  EXPECT_EQ(frame_of(mask_wipe(1s, Image::load("no-such-mask.png")), 300ms), blend);
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), ::testing::HasSubstr("no-such-mask.png"));
}

TEST_F(Masks, OneThatInterruptsAnotherFollowsItsOwn) {
  frame_of(mask_wipe(1s, mask, hard), 990ms);
  stack.change<Drawn>(plain(red)).with(mask_wipe(1s, mask_of({0, 9, 9, 9}), hard));
  EXPECT_EQ(quarters_in(after(500ms)), "oNoN");
}

TEST_F(Masks, CoverAWindowWithMorePixelsThanTheyAreWorkedOutFor) {
  Rig large(1400, 700);
  large.stack().push<Drawn>(plain(colors::black));
  large.stack().change<Drawn>(plain(white)).with(mask_wipe(1s, mask_of({9, 0}), hard));
  large.stack().update(500ms);
  const Image image = large.frame();
  EXPECT_EQ(image.pixel(697, 0), colors::black);
  EXPECT_EQ(image.pixel(703, 0), white);
  EXPECT_EQ(image.pixel(1399, 699), white);
}

TEST_F(Transitions, NoChangeOfStateShowsABlankFrameOrCostsAnExtraPass) {
  stack.push<Drawn>(plain(red));
  rig.run_frame();
  stack.change<Drawn>(plain(green));
  EXPECT_EQ(rig.frame().pixel(0, 0), green);
  EXPECT_EQ(rig.canvas().stats().offscreen_passes, 0);
  stack.change<Drawn>(plain(blue)).with(crossfade(1s));
  EXPECT_EQ(rig.frame().pixel(0, 0), green);
  after(500ms);
  EXPECT_EQ(rig.canvas().stats().offscreen_passes, 1);
  EXPECT_EQ(after(500ms).pixel(0, 0), blue);
  EXPECT_EQ(rig.canvas().stats().offscreen_passes, 0);
}

TEST_F(Transitions, AChangeDuringOneHappensAndThePictureDoesNotJump) {
  for (const Transition& second : {wipe(1s), wipe(1s).lingering(), pop_up(1s)}) {
    stack.change_all<Drawn>(draw_old);
    stack.change<Drawn>(draw_new).with(cube(1s).lingering());
    const Image blend = after(400ms);
    stack.change<Drawn>(plain(green)).with(second);
    EXPECT_EQ(rig.frame(), blend);
    EXPECT_LT(difference(after(1ms), blend), 2);
    EXPECT_EQ(after(1s).pixel(100, 50), green);
  }
}

TEST_F(Transitions, TheOldPictureIsStillUnlessItLingers) {
  Color color = red;
  for (const bool lingers : {false, true}) {
    color = red;
    stack.change_all<Drawn>([&](Canvas& c) { c.clear(color); });
    stack.change<Drawn>(plain(blue)).with(lingers ? barn_doors(1s).lingering() : barn_doors(1s));
    stack.settle();
    color = green;
    EXPECT_EQ(after(500ms).pixel(0, 0), lingers ? green : red);
    stack.update(1s);
  }
}

TEST_F(Transitions, LosingTheRenderersTargetsChangesNothing) {
  stack.push<Drawn>(draw_old);
  stack.change<Drawn>(draw_new).with(crossfade(1s));
  const Image before = after(500ms);
  rig.picture().lost();
  EXPECT_EQ(rig.frame(), before);
  EXPECT_EQ(rig.canvas().stats().images_uploaded, 1);
}

TEST_F(Transitions, OneThatBeganUnseenCanBeCapturedHalfway) {
  stack.push<Drawn>(plain(red));
  stack.change<Drawn>(plain(blue)).with(crossfade(1s));
  rig.run_frame({}, {.rasterise = false});
  EXPECT_THAT(after(500ms).pixel(0, 0), IsNear(rgb(0x800080), 2));
}

TEST_F(Transitions, OnlyTheNewPicturesTextIsListed) {
  stack.push<Drawn>(draw_old);
  stack.change<Drawn>(draw_new).with(fade(1s).lingering());
  for (const bool rasterise : {true, false}) {
    rig.run_frame({}, {.rasterise = rasterise, .list_text = true});
    EXPECT_THAT(rig.picture().texts(), ElementsAre("new"));
  }
}

TEST_F(Transitions, AModalMovesInAndOutOverAStillBackground) {
  stack.push<Drawn>([](Canvas& c) {
    c.clear(blue);
    c.fill_rect({0, 0, 20, 100}, red);
  });
  const Image closed = rig.frame();
  for (const Transition& transition : {slide(1s, ease::linear), zoom(1s, ease::linear)}) {
    const auto expect_halfway = [&](const Image& image) {
      for (const int y : {0, 50, 99}) {
        EXPECT_THAT(image.pixel(19, y), IsNear(rgb(0xc00000), 3));
        EXPECT_THAT(image.pixel(20, y), IsNear(rgb(0x0000c0), 3));
      }
      EXPECT_EQ(image.pixel(100, 32).g, 0) << "the panel is not yet where it will be";
      EXPECT_NEAR(image.pixel(100, 58).g, 128, 3);
    };
    stack.push<Drawn>(draw_dialog, layer::modal).with(transition);
    EXPECT_EQ(rig.frame(), closed);
    expect_halfway(after(500ms));
    const Image open = after(500ms);
    stack.pop().with(transition);
    EXPECT_LT(difference(rig.frame(), open), 1);
    expect_halfway(after(500ms));
    EXPECT_EQ(after(500ms), closed);
  }
}

TEST_F(Transitions, ASidePanelIsNotTakenForTheDimming) {
  stack.push<Drawn>(plain(blue));
  stack.push<Drawn>([](Canvas& c) { c.fill_rect({0, 0, 50, 100}, red); }, layer::modal)
      .with(push_in(1s, ease::linear));
  EXPECT_EQ(after(500ms).pixel(150, 10), blue);
  after(500ms);
  stack.pop().with(push_in(1s, ease::linear));
  EXPECT_EQ(after(500ms).pixel(150, 10), blue);
}

TEST_F(Transitions, AModalsAddedLightDoesNotGoOutAsItStartsToMove) {
  stack.push<Drawn>(plain(colors::black));
  const Draw light = [](Canvas& c) {
    c.set_blend(Blend::add);
    c.draw_glow({100, 50}, 40, green);
  };
  stack.push<Drawn>(light, layer::modal);
  const Image open = rig.frame();
  stack.pop().with(pop_up(1s));
  EXPECT_LT(difference(rig.frame(), open), 0.1);
}

TEST_F(Transitions, ReducedMotionTurnsMovementIntoACrossfade) {
  rig.picture().graphics().reduced_motion = true;
  stack.push<Drawn>(plain(red));
  stack.change<Drawn>(plain(blue)).with(cube(1s));
  const Image image = after(500ms);
  EXPECT_THAT(image.pixel(0, 0), IsNear(rgb(0x800080), 2));
  EXPECT_EQ(image.pixel(150, 50), image.pixel(0, 0));
}

TEST_F(Transitions, InAChildStackCentreOnItsOwnCoordinatesAlsoInAGameThatUsesTheRenderer) {
  rig.picture().graphics().output.share();
  stack.push<Split>(plain(colors::black));
  stack.settle();
  child_stack(*stack.top()).push<Drawn>(plain(white));
  rig.run_frame();
  child_stack(*stack.top()).change<Drawn>(plain(white)).with(iris(1s, Vec2{30, 40}));
  const Vec2 center = ink_bounds(after(400ms)).center();
  EXPECT_NEAR(center.x, 130, 1);
  EXPECT_NEAR(center.y, 40, 1);
}

TEST_F(Transitions, InAChildStackStayInsideItsClip) {
  stack.push<Split>(plain(green));
  stack.settle();
  child_stack(*stack.top()).push<Drawn>(plain(red));
  const Image before = rig.frame();
  child_stack(*stack.top()).change<Drawn>(plain(blue)).with(crossfade(1s));
  EXPECT_EQ(after(0ms), before);
  const Image image = after(500ms);
  EXPECT_EQ(image.pixel(99, 50), green);
  EXPECT_GT(image.pixel(100, 50).r, 30);
  EXPECT_GT(image.pixel(100, 50).b, 30);
  EXPECT_EQ(after(500ms).pixel(100, 50), blue);
}

TEST_F(Transitions, InAChildStackStayInsideARotatedClip) {
  struct Tilted : State {
    void on_enter() override { child_stack(*this).draw_manually(); }
    void on_draw(const Frame& frame) override {
      auto& canvas = use<Canvas>();
      canvas.clear(green);
      canvas.translate({100, 50});
      canvas.rotate(detail::half_turn / 4);
      canvas.clip({-30, -30, 60, 60});
      child_stack(*this).draw(frame.alpha);
    }
  };
  stack.push<Tilted>();
  stack.settle();
  Stack& child = child_stack(*stack.top());
  child.push<Drawn>(plain(red));
  for (const Transition& transition : {slide(1s), cube(1s), fade(1s)}) {
    rig.run_frame();
    child.change<Drawn>(plain(blue)).with(transition);
    const Image image = after(400ms);
    EXPECT_NE(image.pixel(100, 50), green);
    for (const int x : {70, 130}) {
      for (const int y : {20, 80}) EXPECT_EQ(image.pixel(x, y), green);
    }
    after(600ms);
  }
}

}  // namespace entracte::testing::transitions_test
