#pragma once

#include <entracte/core/basics.hpp>
#include <entracte/core/error.hpp>
#include <entracte/core/event.hpp>
#include <entracte/core/stack.hpp>
#include <entracte/core/state.hpp>
