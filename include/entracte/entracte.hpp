#pragma once

// States and their stack, time, flow and input: everything that needs only a compiler.

#include <entracte/core.hpp>
#include <entracte/flow.hpp>
#include <entracte/input.hpp>
#include <entracte/time.hpp>
