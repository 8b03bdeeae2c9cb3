// A raylib loop that reads keys for itself, and closes its window while the host is still there.

#include <raylib.h>

#include <cstdio>

#include <entracte/raylib.hpp>

#include "support/guest_probe.hpp"

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  SetTraceLogLevel(LOG_ERROR);
  InitWindow(320, 180, "Probe");
  entracte::raylib::Host host(entracte::test::GuestProbe::game(), argc, argv);
  while (host.running()) {
    BeginDrawing();
    host.frame();
    while (const int key = GetKeyPressed()) {
      if (key == KEY_A) std::puts("own key");
    }
    EndDrawing();
  }
  CloseWindow();
  return host.exit_code();
}
