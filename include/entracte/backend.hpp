#pragma once

// What a back end implements: a platform, a renderer and a sound device.

#include <entracte/backend/audio_output.hpp>
#include <entracte/backend/backend.hpp>
#include <entracte/backend/platform.hpp>
#include <entracte/backend/renderer.hpp>
#include <entracte/backend/services.hpp>
#include <entracte/backend/viewport.hpp>
