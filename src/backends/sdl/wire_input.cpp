#include <entracte/input/actions.hpp>

#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_input(const Wiring& wiring) {
  App& app = wiring.app;
  auto& actions = app.own<Actions>();
  actions.attach(app.stack());
  actions.attach(app.overlay());
  actions.set_layout([&app](Key key) { return app.window().key_symbol(key); });
}

}  // namespace entracte::detail
