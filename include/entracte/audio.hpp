#pragma once

#include <entracte/audio/audio.hpp>
#include <entracte/audio/sound.hpp>
