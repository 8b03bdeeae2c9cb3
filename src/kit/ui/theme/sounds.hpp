#pragma once

#include <entracte/ui/theme.hpp>

namespace entracte::detail {

/// Soft bells.
ui::Sounds glass_sounds();
/// Short knocks, as on a marimba.
ui::Sounds wood_sounds();
/// Hollow blips, as from an old console.
ui::Sounds chip_sounds();

}  // namespace entracte::detail
