#pragma once

#include <memory>

#include <entracte/backend/audio_output.hpp>

namespace entracte::detail {

/// The system's default device. SDL's audio is left alone until `open`, which is for the main
/// thread.
std::unique_ptr<backend::AudioOutput> make_sdl_audio_output();

}  // namespace entracte::detail
