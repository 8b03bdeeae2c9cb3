#pragma once

#include <memory>

#include "storage/files/file_store.hpp"
#include "storage/files/game_folder.hpp"

namespace entracte::detail {

/// The game's folder in the browser's storage, which `browser_files.js` keeps. If it is empty and a
/// former one is not, that is copied. Null outside a browser.
std::unique_ptr<Files> files_in_browser(const GameNames& names);

}  // namespace entracte::detail
