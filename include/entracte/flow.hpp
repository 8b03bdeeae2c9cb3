#pragma once

#include <entracte/flow/child_stack.hpp>
#include <entracte/flow/guard.hpp>
#include <entracte/flow/leave_running.hpp>
#include <entracte/flow/load.hpp>
#include <entracte/flow/observe.hpp>
#include <entracte/flow/posts_wait.hpp>
#include <entracte/flow/preload.hpp>
#include <entracte/flow/provide.hpp>
#include <entracte/flow/subscribe.hpp>
#include <entracte/flow/task.hpp>
#include <entracte/flow/time_scale.hpp>
#include <entracte/flow/timers.hpp>
#include <entracte/flow/transition.hpp>
