#pragma once

#include <memory>
#include <string>

#include <entracte/backend/audio_output.hpp>

namespace entracte::backend {

/// The system's default sound device, with no window library. Link `entracte::speaker`. The
/// system's mixer shows the game under `name`.
std::unique_ptr<AudioOutput> make_speaker(std::string name);

}  // namespace entracte::backend
