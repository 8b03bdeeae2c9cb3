#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_inspector(const Wiring& /*wiring*/) {}

}  // namespace entracte::detail
