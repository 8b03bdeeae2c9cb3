#pragma once

#include <entracte/audio.hpp>

namespace limelight {

/// The music is synthesised as it plays, so making it costs nothing.
entracte::Music title_tune();
entracte::Music act_tune(int act);

}  // namespace limelight
