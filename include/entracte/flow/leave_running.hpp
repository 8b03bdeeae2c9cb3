#pragma once

#include <entracte/core/state.hpp>

namespace entracte {

/// Has the states beneath `menu` go on running under all that it leads to, whatever their layers
/// say: the states that it opens, theirs, and a guard's question or a loading screen that one of
/// their requests brings up. Called before `menu` enters, as from its constructor, it holds for
/// `menu` itself too.
void leave_running(State& menu);

}  // namespace entracte
