#include <entracte/sdl.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "sdl/compat.hpp"
#include "sdl/render_compat.hpp"
#include "support/paths.hpp"
#include "support/sdl_events.hpp"

#if ENTRACTE_SDL_MAJOR == 3
#define IN_SDL(two, three) three
#else
#define IN_SDL(two, three) two
#endif

namespace entracte::testing::sdl_host {
namespace {

namespace compat = detail::compat;
namespace render = detail::render;
using ::testing::ElementsAre;

struct Seen {
  std::vector<std::string> news;
  std::string composed;
  Vec2 click;
  std::function<void(State&)> on_enter;
  std::function<void()> on_draw;
};

struct Guest : State {
  explicit Guest(Seen& into) : seen(into) {}
  void on_enter() override {
    if (seen.on_enter) seen.on_enter(*this);
  }
  void on_event(Event& event) override {
    if (const auto* down = event.get<MouseDown>()) seen.click = down->position;
    if (const auto* editing = event.get<TextEditing>()) seen.composed = editing->text;
    if (event.is<Suspending>() || event.is<Resuming>() || event.is<KeyDown>()) {
      seen.news.emplace_back(event.name());
    }
  }
  void on_draw(const Frame& /*frame*/) override {
    use<Canvas>().fill_rect({0, 0, 40, 40}, Color{0, 0, 255});
    use<Canvas>().draw_text("A", {60, 0});
    if (seen.on_draw) seen.on_draw();
  }
  Seen& seen;
};

/// A game of 80 by 40 in a window of 160 by 160.
struct SdlHost : ::testing::Test {
  SdlHost() {
    test::use_no_display();
    compat::start(SDL_INIT_VIDEO);
    window = compat::create_window("", {160, 160}, 0);
    renderer = compat::create_renderer(window, true);
  }
  ~SdlHost() override {
    host.reset();
    if (renderer) SDL_DestroyRenderer(renderer);
    SDL_Quit();
  }

  sdl::Host& start(const char* flag = nullptr) {
    const std::string data = folder.path().string();
    const char* const argv[] = {"game", "--data-dir", data.c_str(), flag};
    const ProgramOptions options{.width = 80, .height = 40, .video = {.vsync = false}};
    return host.emplace(window, program<Guest>(options, std::ref(seen)), flag ? 4 : 3, argv);
  }

  Color pixel(int x, int y) const {
    const render::Mapping before(renderer);
    render::use_pixels(renderer, nullptr);
    Color color;
    render::read_pixels(renderer, {x, y, 1, 1}, &color);
    before.restore(renderer);
    return color;
  }

  std::vector<int> renderer_state() const {
    SDL_Rect view;
    SDL_Rect clip;
    Vec2 scale;
    Color color;
    SDL_BlendMode blend{};
    IN_SDL(SDL_RenderGetViewport, SDL_GetRenderViewport)(renderer, &view);
    IN_SDL(SDL_RenderGetClipRect, SDL_GetRenderClipRect)(renderer, &clip);
    IN_SDL(SDL_RenderGetScale, SDL_GetRenderScale)(renderer, &scale.x, &scale.y);
    SDL_GetRenderDrawColor(renderer, &color.r, &color.g, &color.b, &color.a);
    SDL_GetRenderDrawBlendMode(renderer, &blend);
    return {view.x,
            view.y,
            view.w,
            view.h,
            clip.x,
            clip.w,
            static_cast<int>(scale.x),
            color.r,
            static_cast<int>(blend),
            render::logical_size(renderer).w,
            SDL_GetRenderTarget(renderer) ? 1 : 0};
  }

  ScratchDir folder;
  Seen seen;
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  std::optional<sdl::Host> host;
};

TEST_F(SdlHost, StatesDrawInLogicalUnitsWithTheGamesOwnRenderer) {
  seen.on_draw = [this] {
    SDL_SetRenderDrawColor(renderer, 255, 0, 0, 255);
    render::fill(renderer, {20, 20, 40, 20});
  };
  ASSERT_TRUE(start().frame());
  EXPECT_EQ(pixel(10, 30), colors::black);
  EXPECT_EQ(pixel(10, 50), (Color{0, 0, 255}));
  EXPECT_EQ(pixel(50, 100), (Color{255, 0, 0}));
}

TEST_F(SdlHost, TheRendererIsAsTheGameLeftIt) {
  render::set_logical_size(renderer, {40, 20});
  const SDL_Rect clip{2, 2, 10, 10};
  render::set_clip(renderer, &clip);
  SDL_SetRenderDrawColor(renderer, 7, 8, 9, 10);
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
  const std::vector<int> of_window = renderer_state();
  seen.on_draw = [this] { SDL_SetRenderDrawColor(renderer, 1, 1, 1, 1); };
  start().frame();
  EXPECT_EQ(renderer_state(), of_window);

  SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                                  SDL_TEXTUREACCESS_TARGET, 16, 16));
  IN_SDL(SDL_RenderSetScale, SDL_SetRenderScale)(renderer, 2, 2);
  const std::vector<int> of_texture = renderer_state();
  host->stack()->change<Guest>(seen).with(crossfade(std::chrono::seconds(10)));
  host->stack()->settle();
  EXPECT_EQ(renderer_state(), of_texture);
  host->frame();
  EXPECT_EQ(renderer_state(), of_texture);
  SDL_SetRenderTarget(renderer, nullptr);
  EXPECT_EQ(renderer_state(), of_window);
}

TEST_F(SdlHost, AClickHitsWhatIsDrawnWhateverTheGamesLogicalSize) {
  render::set_logical_size(renderer, {20, 40});
  start();
  SDL_Event event{};
  event.type = IN_SDL(SDL_MOUSEBUTTONDOWN, SDL_EVENT_MOUSE_BUTTON_DOWN);
  event.button.windowID = SDL_GetWindowID(window);
  event.button.button = SDL_BUTTON_LEFT;
  event.button.x = 60;
  event.button.y = 80;
  SDL_PushEvent(&event);
  host->frame();
  EXPECT_EQ(seen.click, (Vec2{30, 20}));
}

TEST_F(SdlHost, AGameThatPollsKeepsTheQueue) {
  SDL_Event key = test::key_event(Key::a, true);
  start().handle(key);
  SDL_PushEvent(&key);
  host->frame();
  EXPECT_THAT(seen.news, ElementsAre("KeyDown"));
  EXPECT_TRUE(SDL_HasEvent(key.type));
}

TEST_F(SdlHost, AHeadlessRunTakesNoInput) {
  start("--headless").handle(test::key_event(Key::a, true));
  EXPECT_TRUE(host->frame());
  EXPECT_THAT(seen.news, ElementsAre());
}

TEST_F(SdlHost, SuspendingComesAtOnceAndOnlyOnce) {
  start().frame();
  SDL_Event event{};
  event.type = compat::life_cycle[0];
  SDL_PushEvent(&event);
  EXPECT_THAT(seen.news, ElementsAre("Suspending"));

  // Inside a hook it has to wait.
  seen.on_draw = [&] { SDL_PushEvent(&event); };
  event.type = compat::life_cycle[1];
  host->frame();
  EXPECT_THAT(seen.news, ElementsAre("Suspending"));
  seen.on_draw = nullptr;
  host->frame();
  EXPECT_THAT(seen.news, ElementsAre("Suspending", "Resuming"));
}

TEST_F(SdlHost, AnInputMethodShowsItsCandidatesAndComposesAtAnyLength) {
  const std::string kana = "あいうえおかきくけこさしすせそ";
  SDL_Event event{};
#if ENTRACTE_SDL_MAJOR == 3
  const Driver opened(sdl::program<State>({}));
  EXPECT_STREQ(SDL_GetHint(SDL_HINT_IME_IMPLEMENTED_UI), "composition");
  start();
  event.type = SDL_EVENT_TEXT_EDITING;
  event.edit.text = kana.c_str();
#else
  start().use<Window>().start_text_input();
  EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_IME_SHOW_UI, SDL_FALSE));
  EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE));
  event.type = SDL_TEXTEDITING_EXT;
  event.editExt.text = SDL_strdup(kana.c_str());
#endif
  host->handle(event);
  EXPECT_EQ(seen.composed, kana);
}

TEST_F(SdlHost, TextInputThatTheGameHadStaysOn) {
  compat::start_text_input(window, {});
  start().use<Window>().start_text_input();
  host->use<Window>().stop_text_input();
  EXPECT_TRUE(compat::text_input_active(window));
}

TEST_F(SdlHost, TheGameMayQuitSdlBeforeTheHostHasGone) {
  seen.on_enter = [](State& state) { hide_cursor(state); };
  start().frame();
  SDL_DestroyRenderer(std::exchange(renderer, nullptr));
  SDL_DestroyWindow(window);
  SDL_Quit();
  EXPECT_EQ(host->finish(), 0);
}

TEST_F(SdlHost, WithoutAWindowItSaysSoAndDoesNotRun) {
  window = nullptr;
  ::testing::internal::CaptureStderr();
  EXPECT_FALSE(start().running());
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), ::testing::HasSubstr("no window"));
  EXPECT_EQ(host->exit_code(), 1);
}

}  // namespace
}  // namespace entracte::testing::sdl_host

#undef IN_SDL
