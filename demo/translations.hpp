#pragma once

#include <array>
#include <string_view>

namespace limelight {

/// The game's own words in German and Japanese, model-translated, as TOML catalogues.
std::array<std::string_view, 2> catalogues();

}  // namespace limelight
