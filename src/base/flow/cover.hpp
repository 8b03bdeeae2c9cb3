#pragma once

// How a load hides behind its request's transition.

#include <entracte/core/extension.hpp>

namespace entracte::detail {

enum class Cover : std::uint8_t { none, closing, closed };

/// How far a covering transition has come with hiding the load of a parked request. With
/// `may_begin` it starts, if the request has such a transition and no other is running.
Cover cover_load(Stack& stack, const Ticket& request, bool may_begin);

/// A request option: this request only prepares for another. Its transition holds no state, and
/// goes on from where that one's has come.
struct Interlude {
  /// Empty if the state that this request adds will make it. Then nothing lingers either.
  Ticket request{};
};

}  // namespace entracte::detail
