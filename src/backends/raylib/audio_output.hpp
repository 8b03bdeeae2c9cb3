#pragma once

#include <memory>

#include <entracte/backend/audio_output.hpp>

namespace entracte::detail {

/// A stream on raylib's sound device, which it opens unless the game has.
std::unique_ptr<backend::AudioOutput> make_raylib_audio_output();

}  // namespace entracte::detail
