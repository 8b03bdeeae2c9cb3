#include "support/sdl_events.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

#include <gmock/gmock.h>

#include <entracte/entracte.hpp>

#include "describe.hpp"

#if ENTRACTE_SDL_MAJOR == 3
#define BY_VERSION(two, three) three
#else
#define BY_VERSION(two, three) two
#endif

namespace entracte::test {
namespace {

struct SdlEvents : testing::Test {
  std::string said(const SDL_Event& event) {
    const auto translated = translator.translate(event);
    return translated ? describe(*translated) : "";
  }

  SdlTranslator translator{{.to_logical = [](Vec2 point) { return (point - Vec2{100, 0}) / 2; }}};
};

TEST_F(SdlEvents, AKeyHasAPositionAndAMeaning) {
  const Uint16 mods = BY_VERSION(KMOD_RSHIFT | KMOD_LGUI, SDL_KMOD_RSHIFT | SDL_KMOD_LGUI);
  const Uint16 others = BY_VERSION(KMOD_LCTRL | KMOD_RALT, SDL_KMOD_LCTRL | SDL_KMOD_RALT);
  EXPECT_EQ(said(key_event(Key::w, true, 'z', mods)), "KeyDown w z shift super");
  EXPECT_EQ(said(key_event(Key::w, true, 0x446, 0, true)), "KeyDown w ц repeat");
  EXPECT_EQ(said(key_event(Key::left, false, SDLK_LEFT, others)), "KeyUp left ctrl alt");
  EXPECT_EQ(said(key_event(Key::enter, true, SDLK_RETURN)), "KeyDown enter");
}

TEST(SdlKeys, OurKeysAreSdlsScancodes) {
  for (int code = 1; code < key_count; ++code) {
    // SDL's names for the keys that it has twice, or calls otherwise, do not parse.
    const auto named = parse_key(SDL_GetScancodeName(static_cast<SDL_Scancode>(code)));
    if (named && code != SDL_SCANCODE_MENU && code != SDL_SCANCODE_RETURN2) {
      EXPECT_EQ(static_cast<int>(*named), code) << to_string(*named);
    }
  }
  EXPECT_EQ(static_cast<int>(Key::right_super), SDL_SCANCODE_RGUI);
  EXPECT_EQ(static_cast<int>(Key::keypad_period), SDL_SCANCODE_KP_PERIOD);
}

TEST_F(SdlEvents, ThePointerIsInLogicalCoordinates) {
  SDL_Event event{};
  event.type = BY_VERSION(SDL_MOUSEMOTION, SDL_EVENT_MOUSE_MOTION);
  event.motion.x = 300;
  event.motion.y = 80;
  event.motion.xrel = 10;
  EXPECT_EQ(said(event), "MouseMove 100,40 by 5,0");

  event = {};
  event.type = BY_VERSION(SDL_MOUSEWHEEL, SDL_EVENT_MOUSE_WHEEL);
  event.wheel.y = -1;
  EXPECT_EQ(said(event), "MouseWheel 100,40 by 0,-1");

  event = {};
  event.type = BY_VERSION(SDL_MOUSEBUTTONDOWN, SDL_EVENT_MOUSE_BUTTON_DOWN);
  event.button.button = SDL_BUTTON_RIGHT;
  event.button.x = 102;
  EXPECT_EQ(said(event), "MouseDown right 1,0");
  event.button.button = 9;
  EXPECT_EQ(said(event), "");
}

TEST_F(SdlEvents, WindowNews) {
  SDL_Event event{};
  event.type = BY_VERSION(SDL_WINDOWEVENT, SDL_EVENT_WINDOW_RESIZED);
  BY_VERSION(event.window.event = SDL_WINDOWEVENT_SIZE_CHANGED, );
  event.window.data1 = 800;
  event.window.data2 = 600;
  EXPECT_EQ(said(event), "Resized 800x600");
  BY_VERSION(event.window.event = SDL_WINDOWEVENT_FOCUS_LOST,
             event.type = SDL_EVENT_WINDOW_FOCUS_LOST);
  EXPECT_EQ(said(event), "FocusChanged 0");
  event.type = BY_VERSION(SDL_QUIT, SDL_EVENT_QUIT);
  EXPECT_EQ(said(event), "CloseRequested");
}

TEST_F(SdlEvents, ATouchIsScaledToItsWindow) {
  use_no_display();
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  SDL_Window* window =
      BY_VERSION(SDL_CreateWindow("", 0, 0, 600, 400, 0), SDL_CreateWindow("", 600, 400, 0));
  SDL_Event event{};
  event.type = BY_VERSION(SDL_FINGERDOWN, SDL_EVENT_FINGER_DOWN);
  event.tfinger.windowID = SDL_GetWindowID(window);
  event.tfinger.x = event.tfinger.y = 0.5f;
  EXPECT_EQ(said(event), "TouchDown 100,100");
  SDL_Quit();
}

// Through SDL's queue, so that the renderer has its say.
TEST(SdlTouches, ATapLandsWhereAClickDoesInALetterboxedWindow) {
  use_no_display();
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  BY_VERSION(SDL_CreateWindowAndRenderer(400, 400, 0, &window, &renderer),
             SDL_CreateWindowAndRenderer("", 400, 400, 0, &window, &renderer));
  SdlTranslator translator;
  const auto tap = [&] {
    SDL_Event event{};
    event.type = BY_VERSION(SDL_FINGERDOWN, SDL_EVENT_FINGER_DOWN);
    event.tfinger.windowID = SDL_GetWindowID(window);
    event.tfinger.x = 0.5f;
    event.tfinger.y = 0.375f;
    SDL_PushEvent(&event);
    SDL_PeepEvents(&event, 1, SDL_GETEVENT, event.type, event.type);
    const auto translated = translator.translate(event);
    return translated ? describe(*translated) : "";
  };
  EXPECT_EQ(tap(), "TouchDown 200,150");
  const SDL_Rect picture{0, 100, 400, 200};
  BY_VERSION(SDL_RenderSetViewport, SDL_SetRenderViewport)(renderer, &picture);
  BY_VERSION(SDL_RenderSetScale, SDL_SetRenderScale)(renderer, 2, 2);
  EXPECT_EQ(tap(), "TouchDown 200,150");
#if ENTRACTE_SDL_MAJOR == 2
  SDL_RenderSetLogicalSize(renderer, 200, 100);  // Now SDL gives the mouse in that size.
  EXPECT_EQ(tap(), "TouchDown 100,25");
#endif
  SDL_DestroyRenderer(renderer);
  SDL_Quit();
}

#if ENTRACTE_SDL_MAJOR == 3
TEST_F(SdlEvents, APenIsAMouseAndNotAFingerToo) {
  use_no_display();
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  SDL_Event event{};
  event.type = SDL_EVENT_FINGER_DOWN;
  event.tfinger.windowID = SDL_GetWindowID(SDL_CreateWindow("", 600, 400, 0));
  event.tfinger.touchID = SDL_PEN_TOUCHID;
  event.tfinger.x = event.tfinger.y = 0.5f;
  EXPECT_EQ(said(event), "");
  SDL_SetHint(SDL_HINT_PEN_MOUSE_EVENTS, "0");
  EXPECT_EQ(said(event), "TouchDown 100,100");
  SDL_Quit();
}
#endif

/// One of SDL's virtual gamepads, which goes through the same code as a real one.
class VirtualPad {
 public:
  explicit VirtualPad(Uint16 product) {
    SDL_VirtualJoystickDesc about{};
    BY_VERSION(about.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_INIT_INTERFACE(&about));
    about.type = BY_VERSION(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_JOYSTICK_TYPE_GAMEPAD);
    about.naxes = pad_axis_count;
    about.nbuttons = 15;
    about.vendor_id = 0x1209;
    about.product_id = product;
    joystick_ = BY_VERSION(SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&about)),
                           SDL_OpenJoystick(SDL_AttachVirtualJoystick(&about)));
    EXPECT_NE(joystick_, nullptr) << SDL_GetError();
  }

  void unplug() {
#if ENTRACTE_SDL_MAJOR == 3
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(joystick_));
    SDL_CloseJoystick(joystick_);
#else
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(joystick_)) continue;
      SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
#endif
  }
  void set(PadButton button, bool down) {
    BY_VERSION(SDL_JoystickSetVirtualButton, SDL_SetJoystickVirtualButton)(
        joystick_, static_cast<int>(button), down);
  }
  void set(PadAxis axis, Sint16 value) {
    BY_VERSION(SDL_JoystickSetVirtualAxis, SDL_SetJoystickVirtualAxis)(
        joystick_, static_cast<int>(axis), value);
  }

 private:
  SDL_Joystick* joystick_;
};

struct VirtualPads : testing::Test {
  VirtualPads() {
    use_no_display();
    // Real gamepads must not take a player's place.
    SDL_SetHint("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT",
                "0x1209/0x0001,0x1209/0x0002,0x1209/0x0003,0x1209/0x0004");
    SDL_InitSubSystem(BY_VERSION(SDL_INIT_GAMECONTROLLER, SDL_INIT_GAMEPAD));
    actions.define("left", {Analog::left_stick_left});
    actions.define("right", {Analog::left_stick_right});
    actions.define("jump", {PadButton::south});
    actions.define("fire", {Analog::right_trigger});
    actions.define_axis("x", "left", "right");
    stack.push(play);
  }
  // With pads still open, which the translator must survive.
  ~VirtualPads() override { SDL_Quit(); }

  void frame() {
    for (SDL_Event event; SDL_PollEvent(&event);) translator.deliver(stack, event);
    stack.update(std::chrono::milliseconds(10));
  }

  State play;
  Stack stack;
  Actions actions{stack};
  SdlTranslator translator;
};

TEST_F(VirtualPads, FourPadsAreFourPlayers) {
  VirtualPad pads[] = {VirtualPad(1), VirtualPad(2), VirtualPad(3), VirtualPad(4)};
  frame();
  for (int turn = 0; turn < max_players; ++turn) {
    pads[turn].set(PadButton::south, true);
    frame();
    for (int player = 0; player < max_players; ++player) {
      EXPECT_EQ(input(play, player).held("jump"), player == turn);
    }
    pads[turn].set(PadButton::south, false);
  }
  EXPECT_EQ(actions.prompt("jump"), "A");
}

TEST_F(VirtualPads, ATriggerRunsFromZeroToOne) {
  VirtualPad pad(1);
  frame();
  pad.set(PadAxis::right_trigger, 32767);
  frame();
  EXPECT_EQ(input(play).value("fire"), 1);
  pad.set(PadAxis::right_trigger, -32768);
  frame();
  EXPECT_EQ(input(play).value("fire"), 0);
}

TEST_F(VirtualPads, UnpluggedWithItsStickHeldAPadReadsZeroAndComesBackToItsPlayer) {
  VirtualPad first(1);
  VirtualPad second(2);
  frame();
  second.set(PadAxis::left_x, -32768);
  frame();
  EXPECT_EQ(input(play, 1).axis("x"), -1);

  first.unplug();
  second.unplug();
  frame();
  EXPECT_EQ(input(play, 1).axis("x"), 0);
  EXPECT_FALSE(actions.has_pad());

  VirtualPad second_again(2);
  frame();
  second_again.set(PadAxis::left_x, 32767);
  frame();
  EXPECT_EQ(input(play, 1).axis("x"), 1);
  EXPECT_FALSE(actions.has_pad(0));
}

}  // namespace
}  // namespace entracte::test
