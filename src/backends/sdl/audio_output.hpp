#pragma once

#include <memory>

#include "platform/audio_output.hpp"

namespace entracte::detail {

/// The system's default device. SDL's audio is left alone until `open`, which is for the main
/// thread.
std::unique_ptr<platform::AudioOutput> make_sdl_audio_output();

}  // namespace entracte::detail
