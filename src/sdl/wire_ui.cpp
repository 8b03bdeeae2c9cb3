#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_ui(const Wiring& /*wiring*/) {}

}  // namespace entracte::detail
