#pragma once

// Events, and actions on top of them. Code that makes or forwards events also needs
// <entracte/input/deliver.hpp>, which the translators in <entracte/adapters/...> include.
#include <entracte/input/actions.hpp>
#include <entracte/input/binding.hpp>
#include <entracte/input/buttons.hpp>
#include <entracte/input/events.hpp>
#include <entracte/input/state_input.hpp>
#include <entracte/input/vec2.hpp>
