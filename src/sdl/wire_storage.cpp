#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_storage(const Wiring& /*wiring*/) {}

}  // namespace entracte::detail
