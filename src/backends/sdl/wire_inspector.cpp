#include "sdl/wiring.hpp"
#include "tools/inspector/inspector.hpp"

namespace entracte::detail {

void wire_inspector(const Wiring& wiring) {
#ifdef NDEBUG
  if (!wiring.options.inspector) return;
#endif
  if (Canvas* canvas = wiring.app.stack().try_use<Canvas>()) {
    wiring.app.add_stage<Inspector>(wiring.app, *canvas);
  }
}

}  // namespace entracte::detail
