#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_graphics(const Wiring& /*wiring*/) {}

}  // namespace entracte::detail
