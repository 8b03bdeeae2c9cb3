#pragma once

// The services that a host gives every state.

#include <entracte/app/assets.hpp>
#include <entracte/app/flag.hpp>
#include <entracte/app/mouse.hpp>
#include <entracte/app/overlay.hpp>
#include <entracte/app/playback.hpp>
#include <entracte/app/program.hpp>
#include <entracte/app/program_options.hpp>
#include <entracte/app/random.hpp>
#include <entracte/app/rumble.hpp>
#include <entracte/app/system.hpp>
#include <entracte/app/time.hpp>
#include <entracte/app/window.hpp>
