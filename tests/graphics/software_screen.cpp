#include "graphics/rig.hpp"

namespace entracte::testing {

std::unique_ptr<Screen> open_screen(backend::PixelSize size) { return open_software_screen(size); }

}  // namespace entracte::testing
