// A game that draws with raylib, in its own loop, with the shell around it: collect five coins,
// seen through a 3D camera and on a map in a render texture.

#include <raylib.h>

#include <algorithm>
#include <cmath>

#include <entracte/raylib.hpp>

namespace en = entracte;

namespace {

class Play : public en::State {
  void on_enter() override { map_ = LoadRenderTexture(90, 90); }
  void on_exit() override { UnloadRenderTexture(map_); }

  void on_update(const en::Tick& tick) override {
    const float step = 5 * tick.seconds();
    player_.x = std::clamp(player_.x + en::input(*this).axis("across") * step, -4.0f, 4.0f);
    player_.z = std::clamp(player_.z + en::input(*this).axis("along") * step, -4.0f, 4.0f);
    if (std::hypot(player_.x - coin_.x, player_.z - coin_.z) > 0.8f) return;
    coin_ = {use<en::Random>().uniform(-4, 4), 0.5f, use<en::Random>().uniform(-4, 4)};
    if (++coins_ == 5) use<en::screens::Shell>().finish(*this, {.won = true});
  }

  void on_draw(const en::Frame&) override {
    BeginTextureMode(map_);
    ClearBackground(DARKGREEN);
    BeginMode2D({.offset = {45, 45}, .target = {}, .rotation = 0, .zoom = 10});
    DrawCircleV({coin_.x, coin_.z}, 0.4f, GOLD);
    DrawRectangleV({player_.x - 0.5f, player_.z - 0.5f}, {1, 1}, RED);
    EndMode2D();
    en::raylib::end_texture_mode(*this);

    ClearBackground(SKYBLUE);
    BeginMode3D({{0, 8, 10}, {}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE});
    DrawCube(player_, 1, 1, 1, RED);
    DrawCubeWires(player_, 1, 1, 1, MAROON);
    DrawSphere(coin_, 0.4f, GOLD);
    DrawPlane({}, {9, 9}, LIME);
    EndMode3D();

    DrawTextureRec(map_.texture, {0, 0, 90, -90}, {540, 10}, WHITE);
    DrawText(TextFormat("Coins: %d of 5", coins_), 12, 10, 20, DARKBLUE);
  }

  RenderTexture2D map_{};
  Vector3 player_{0, 0.5f, 0};
  Vector3 coin_{3, 0.5f, 0};
  int coins_ = 0;
};

void setup(en::Stack& stack) {
  using en::Analog, en::Key;
  auto& actions = stack.use<en::Actions>();
  actions.define("left", {Key::left, Analog::left_stick_left});
  actions.define("right", {Key::right, Analog::left_stick_right});
  actions.define("up", {Key::up, Analog::left_stick_up});
  actions.define("down", {Key::down, Analog::left_stick_down});
  actions.define_axis("across", "left", "right");
  actions.define_axis("along", "up", "down");
  en::screens::add_shell<Play>(stack, {.name = "Coins", .scores = {}});
}

}  // namespace

int main(int argc, char** argv) {
  SetTraceLogLevel(LOG_WARNING);
  SetConfigFlags(FLAG_WINDOW_RESIZABLE);
  InitWindow(640, 360, "Coins");
  const en::Program game = en::program<en::screens::Title>(
      {.title = "Coins", .width = 640, .height = 360, .setup = setup});

  en::raylib::Host host(game, argc, argv);
  while (host.running()) {
    BeginDrawing();
    host.frame();
    EndDrawing();
  }
  CloseWindow();
  return host.exit_code();
}
