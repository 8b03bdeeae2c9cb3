#include <entracte/sdl/run.hpp>

#include "sdl/backend.hpp"
#include "sdl/wiring.hpp"

namespace entracte::detail {
namespace {

void check_options(const sdl::Options& options) {
  const auto is_side = [](int length) { return length >= 1 && length <= 16384; };
  if (!is_side(options.width) || !is_side(options.height)) {
    throw StartError("the logical size is " + std::to_string(options.width) + " x " +
                     std::to_string(options.height) + ", but each side must be from 1 to 16384.");
  }
}

std::unique_ptr<App> build_app(const sdl::Options& given, const FirstState& first,
                               const Launch& launch) {
  check_options(given);
  auto opened = NativeWindow::open(given, launch.headless);
  NativeWindow& window = *opened;
  const WindowSize logical{given.width, given.height};
  auto app =
      std::make_unique<App>(AppConfig{.step = {given.ticks_per_second, given.max_ticks_per_frame},
                                      .variable_step = given.variable_step,
                                      .window_size = logical,
                                      .video = given.video,
                                      .setup = given.setup,
                                      .push_first = first},
                            launch,
                            Backend{std::move(opened), make_event_source(launch.headless),
                                    launch.headless ? nullptr : make_real_clock()});

  const auto& options = app->own<sdl::Options>(given);
  app->provide(*window.handle());
  if (options.opengl) {
    app->set_picture(*app->own<std::unique_ptr<Picture>>(make_opengl_picture(window, options)));
  }
  const Wiring wiring{*app, options, app->launch(), window.handle(), window.renderer()};
  wire_storage(wiring);
  wire_input(wiring);
  wire_graphics(wiring);
  wire_audio(wiring);
  wire_ui(wiring);
  wire_inspector(wiring);
  return app;
}

}  // namespace

Program make_program(const sdl::Options& options, FirstState first) {
  return Program(std::make_shared<const Program::Parts>(
      Program::Parts{options.title, options.version, options.id, options.flags, ENTRACTE_SDL_MAJOR,
                     [options, first = std::move(first)](const Launch& launch) {
                       return build_app(options, first, launch);
                     }}));
}

}  // namespace entracte::detail
