#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_audio(const Wiring& /*wiring*/) {}

}  // namespace entracte::detail
