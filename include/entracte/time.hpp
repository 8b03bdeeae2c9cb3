#pragma once

#include <entracte/time/easing.hpp>
#include <entracte/time/fixed_step.hpp>
#include <entracte/time/pacer.hpp>
