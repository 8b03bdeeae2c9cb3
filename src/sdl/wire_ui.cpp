#include <entracte/audio/audio.hpp>
#include <entracte/input/actions.hpp>

#include "sdl/wiring.hpp"
#include "ui/context.hpp"

namespace entracte::detail {
namespace {

/// Runs the menus' clock.
class UiStage final : public Stage {
 public:
  explicit UiStage(UiContext& context) : context_(context) {}

 private:
  void before_tick(Duration dt) override { dt_ = dt; }
  void after_tick() override { context_.advance(dt_); }

  UiContext& context_;
  Duration dt_{};
};

}  // namespace

void wire_ui(const Wiring& wiring) {
  App& app = wiring.app;
  Stack& stack = app.stack();
  auto& context =
      app.add_service<UiContext>(stack.try_use<Canvas>(), stack.use<Actions>(), stack.use<Audio>(),
                                 app.window(), app.system().language());
  app.provide(context.look);
  app.provide(context.translator);
  app.add_stage<UiStage>(context);
}

}  // namespace entracte::detail
