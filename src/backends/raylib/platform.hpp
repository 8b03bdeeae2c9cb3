#pragma once

#include <memory>

#include <entracte/backend/platform.hpp>

namespace entracte::detail {

/// raylib's window must be open.
std::unique_ptr<backend::Platform> make_raylib_platform();

}  // namespace entracte::detail
