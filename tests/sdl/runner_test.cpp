#include <entracte/sdl.hpp>

#include "graphics/rig.hpp"
#include "storage/player.hpp"
#include "support/paths.hpp"
#include "support/sdl_events.hpp"

namespace entracte::testing::sdl_runner {

struct Takes : State {
  Takes(int& seen, std::unique_ptr<int> value) { seen = *value; }
  void on_enter() override { quit(4); }
};

TEST(Run, HandsItsArgumentsToTheFirstState) {
  int seen = 0;
  const char* const argv[] = {"game", "--headless"};
  EXPECT_EQ(sdl::run<Takes>({}, 2, argv, seen, std::make_unique<int>(9)), 4);
  EXPECT_EQ(seen, 9);
}

struct Opened : State {
  explicit Opened(int& presses) : presses_(presses) {}
  void on_event(Event& event) override { presses_ += event.is<KeyDown>() ? 1 : 0; }
  int& presses_;
};

struct ReadsRawEvents : Opened {
  using Opened::Opened;
  void on_event(Event& event) override {
    if (event.is<SDL_Event>()) push<Opened>(presses_);
  }
};

TEST(Runner, TakesEventsPolledElsewhereAndLetsOnePressDoOneThing) {
  int presses = 0;
  const char* const argv[] = {"game", "--headless"};
  sdl::Runner runner(sdl::program<ReadsRawEvents>({}, std::ref(presses)), 2, argv);
  SDL_Event event{};
#if ENTRACTE_SDL_MAJOR == 3
  event.type = SDL_EVENT_KEY_DOWN;
  event.key.scancode = SDL_SCANCODE_A;
#else
  event.type = SDL_KEYDOWN;
  event.key.keysym.scancode = SDL_SCANCODE_A;
#endif
  runner.handle(event);
  EXPECT_EQ(runner.stack()->size(), 2u);
  EXPECT_EQ(presses, 0);
  runner.handle(event);
  EXPECT_EQ(presses, 1);
  EXPECT_TRUE(runner.frame());
}

TEST(Runner, AGameThatPollsEventsItselfMissesNone) {
  test::use_no_display();
  const ScratchDir folder;
  const std::string data = folder.path().string();
  const char* const argv[] = {"game", "--data-dir", data.c_str()};
  sdl::Runner runner(program<State>({}), 3, argv);
  SDL_Event event{};
  event.type = SDL_RegisterEvents(1);
  runner.handle(event);
  SDL_PushEvent(&event);
  ASSERT_TRUE(runner.frame());
  EXPECT_TRUE(SDL_HasEvent(event.type));
}

struct DrawsWithSdl : State {
  void on_draw(const Frame& /*frame*/) override {
    SDL_SetRenderDrawColor(&use<SDL_Renderer>(), 10, 200, 30, 255);
    SDL_RenderFillRect(&use<SDL_Renderer>(), nullptr);
  }
};

TEST(Runner, ADriverSeesWhatIsDrawnStraightToTheRenderer) {
  Driver game(sdl::program<DrawsWithSdl>({.width = 64, .height = 48}));
  game.wait(3);
  EXPECT_EQ(game.picture().pixel(30, 30), (Color{10, 200, 30}));
}

TEST(Runner, GamepadMappingsReachSdl) {
  const char* guid = "03000000341200007856000000000000";
  const storage_test::Folder folder;
  folder.write("gamecontrollerdb.txt", "\xEF\xBB\xBF" + std::string(guid) + ",Odd pad,a:b7\r\n");
  const Driver game(sdl::program<State>({}), {.data_dir = folder.path()});
#if ENTRACTE_SDL_MAJOR == 3
  char* mapping = SDL_GetGamepadMappingForGUID(SDL_StringToGUID(guid));
#else
  char* mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid));
#endif
  EXPECT_THAT(mapping, ::testing::HasSubstr("Odd pad,a:b7"));
  SDL_free(mapping);
}

}  // namespace entracte::testing::sdl_runner
