#pragma once

#include <entracte/core/extension.hpp>

namespace entracte::detail {

/// For `load_alone`. Has the request add an empty state instead of its own. Once the old states
/// have left, that one asks for the real state, with the same transition.
void put_stand_in(const Ticket& request);

/// An option of that second request.
struct FromStandIn {};

}  // namespace entracte::detail
