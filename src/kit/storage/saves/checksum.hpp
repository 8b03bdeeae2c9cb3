#pragma once

#include <cstdint>
#include <optional>

namespace entracte {
class State;
}

namespace entracte::detail {

/// A hash of the state's saved fields, or nothing if `Saves` does not know its type. It is the same
/// with every compiler, and allocates nothing. Child stacks are not part of it.
std::optional<std::uint64_t> saved_checksum(State& state);

}  // namespace entracte::detail
