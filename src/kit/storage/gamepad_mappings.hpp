#pragma once

#include <string>
#include <string_view>

#include "storage/files/data_folder.hpp"

namespace entracte::detail {

/// The lines of the player's `gamecontrollerdb.txt`, cleaned for SDL, which skips silently what it
/// does not like. A line that names no platform gets `platform`; a bad one gets a warning.
std::string read_gamepad_mappings(const Files& files, const DataFolder& folder,
                                  std::string_view platform);

}  // namespace entracte::detail
