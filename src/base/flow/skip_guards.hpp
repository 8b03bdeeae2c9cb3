#pragma once

#include <functional>

namespace entracte {
class State;
}

namespace entracte::detail {

/// A request option: the guards of these states are not asked about the request.
struct SkipGuards {
  std::function<bool(const State&)> of;
};

}  // namespace entracte::detail
