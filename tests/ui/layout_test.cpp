#include <random>

#include "rig.hpp"
#include "support/allocations.hpp"
#include "support/paths.hpp"

namespace entracte::testing::layout {
namespace {

struct Values {
  bool on = true;
  float level = 0.5f;
  int index = 0;
  std::string name = "A name that is too long for a small string";
};

void fill(ui::Menu& menu, Values& values, const std::string& word) {
  menu.on_back([] {}).prompt("jump", word, [] {}).tab(word);
  menu.section(word);
  menu.toggle(word + " 1", values.on).note(word);
  menu.slider(word + " 2", values.level);
  menu.choice(word + " 3", {word, "B"}, values.index);
  menu.text_field(word + " 4", values.name, {.max_length = 60});
  menu.binding(word + " 5", "jump");
  menu.columns(3);
  for (const char* suffix : {" 6", " 7", " 8", " 9"}) menu.button(word + suffix, {});
  menu.columns(1).label(word);
  menu.table({{word}, {.heading = word, .stretch = true}});
  menu.row({word + " 10", word}, [] {});
  for (int i = 0; i < 5; ++i) menu.tab(word + " tab");
}

// Fails for each text that is wider than its item, each item that leaves the screen sideways or
// overlaps another, and a focus that is out of sight.
void expect_tidy(Rig& game) {
  const Rect screen = game.use<Canvas>().bounds();
  const detail::MenuModel& model = game.model();
  std::vector<Rect> rects;
  for (const auto& widget : model.widgets()) {
    const Rect rect = model.screen_rect(*widget);
    EXPECT_GE(rect.x, 0);
    EXPECT_LE(rect.right(), screen.w);
    if (widget->kind() != detail::Widget::Kind::button || widget->shares_line()) {
      EXPECT_LE(widget->label.size().x, rect.w) << widget->label.text;
      EXPECT_LE(widget->label.size().y + widget->note.size().y, rect.h + 0.01f);
    }
    for (const Rect& other : rects) EXPECT_FALSE(rect.inset(0.01f).overlaps(other));
    rects.push_back(rect);
  }
  const Rect bar = model.tab_bar->rect;
  for (const auto& tab : model.tab_bar->tabs) EXPECT_LE(tab.rect.right(), bar.w + 0.01f);
  const Rect focus = model.screen_rect(*model.focus.widget());
  EXPECT_GE(focus.y, bar.bottom() - 0.01f) << game.focused();
  EXPECT_LT(focus.y, screen.h);
}

TEST(Layout, LongLabelsAndLargeTextNeverOverlapOrLeaveTheScreen) {
  const std::string words[] = {
      "Ton", "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen",
      "Die Bildwiederholrate an den Bildschirm anpassen, wenn das Fenster im Hintergrund liegt",
      "画面の更新をディスプレイのリフレッシュレートに合わせてティアリングを防ぎます"};
  for (const auto& [width, height] : {std::pair{320, 180}, {1920, 1080}, {360, 640}}) {
    Values values;
    Rig game([](State&, ui::Menu&) {}, width, height);
    for (const auto shape : {&ui::Menu::page, &ui::Menu::panel, &ui::Menu::title}) {
      for (const std::string& word : words) {
        SCOPED_TRACE(word + " at " + std::to_string(width));
        game.use<ui::Look>().set_accessibility(
            {.text_size = word.size() % 2 == 0 ? 2.0f : 1.5f, .reduced_motion = true});
        fill((game.menu().clear().*shape)(word), values, word);
        game.choose(word + " 10");
        expect_tidy(game);
        game.press("home");
        expect_tidy(game);
      }
    }
  }
}

TEST(Layout, OneLongCellDoesNotShrinkItsTable) {
  const auto row_height = [](const std::string& name) {
    Rig game([&](State&, ui::Menu& menu) {
      menu.table({{.heading = "Name", .stretch = true}, {"Score"}, {"Date"}});
      menu.row({"Ada", "21000", "2000-01-01"});
      menu.row({name, "900", "2000-01-01"});
    });
    return game.rect_of("Ada").h;
  };
  EXPECT_EQ(row_height(std::string(200, 'W')), row_height("Bo"));
}

TEST(Layout, RandomInputWithCallbacksThatRebuildKeepsAFocus) {
  Values values;
  std::function<void(ui::Menu&)> build = [&](ui::Menu& menu) {
    const auto again = [&] { build(menu); };
    menu.clear().on_back(again).tab("One");
    menu.toggle("Toggle", values.on).on_change(again);
    menu.slider("Slider", {[&] { return values.level; },
                           [&](float level) {
                             values.level = level;
                             build(menu);
                           }});
    menu.choice("Choice", {"A", "B"}, values.index).on_change(again);
    menu.text_field("Field", values.name, {.on_submit = again}).on_change(again);
    menu.binding("Binding", "jump").on_change(again).show(values.on);
    for (int i = 0; i < 6 * values.index; ++i) menu.button("Button", again);
    if (values.on) menu.tab("Two").row({"Row"}, again);
  };
  Rig game([&](State&, ui::Menu& menu) { build(menu); });
  const char* const controls[] = {"up",       "down",      "left",     "right",     "enter",
                                  "escape",   "tab",       "page_up",  "backspace", "end",
                                  "pad.down", "pad.south", "pad.west", "pad.east",  "pad.right"};
  std::mt19937 random(7);
  for (int step = 0; step < 1500; ++step) {
    const Vec2 point{static_cast<float>(random() % 640), static_cast<float>(random() % 360)};
    switch (random() % 12) {
      case 0: game.send(MouseDown{point}); break;
      case 1: game.send(MouseMove{point, {1, 1}}); break;
      case 2: game.send(MouseUp{point}); break;
      case 3: game.tap(point); break;
      case 4: game.send(TextInput{"é"}); break;
      case 5: game.send(MouseWheel{point, {0, -1}}); break;
      default: game.press(controls[random() % std::size(controls)]);
    }
    ASSERT_NE(game.focused(), "") << "at step " << step;
  }
}

// Stand beneath and above a menu, and count what its updates and draws allocate.
struct Meter {
  long started = 0;
  long counted = 0;
};
struct MeterEdge : State {
  MeterEdge(Meter& shared, bool is_end) : State(layer::hud), meter(shared), end(is_end) {}
  void mark() {
    if (end) meter.counted += allocations - meter.started;
    meter.started = allocations;
  }
  void on_update(const Tick&) override { mark(); }
  void on_draw(const Frame&) override { mark(); }
  Meter& meter;
  bool end;
};

TEST(Cost, AFullOptionsPageAllocatesNothingShapesNothingAndTakesFewDrawCalls) {
  Values values;
  Meter meter;
  Rig game([](State&, ui::Menu&) {});
  game.stack().push<MeterEdge>(meter, false);
  game.stack().push<MenuScreen>(
      [&](State&, ui::Menu& menu) { fill(menu.page("Options"), values, "Sound"); }, layer::hud);
  game.stack().push<MeterEdge>(meter, true);
  game.wait(1);
  game.choose("Sound 4");
  game.wait(60);
  const ScratchDir folder;
  game.screenshot((folder / "warm.png").string());
  EXPECT_EQ(meter.counted > 0, ENTRACTE_COUNTS_ALLOCATIONS == 1);

  meter.counted = 0;
  game.wait(60);
  game.screenshot((folder / "frame.png").string());
  const DrawStats stats = game.use<Canvas>().stats();
  EXPECT_EQ(meter.counted, 0);
  EXPECT_EQ(stats.texts_shaped, 0);
  EXPECT_GE(stats.draw_calls, 1);
  EXPECT_LE(stats.draw_calls, 10);
  RecordProperty("draw_calls", stats.draw_calls);
}

}  // namespace
}  // namespace entracte::testing::layout
