#pragma once

namespace entracte {
class State;
}

namespace entracte::detail {

/// Whether the state has called `input`.
bool reads_actions(const State& state);

}  // namespace entracte::detail
