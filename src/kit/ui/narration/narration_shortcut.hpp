#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include <entracte/core/event.hpp>

namespace entracte::detail {

/// The ways to turn narration on and off without sight: Ctrl+B, north while a gamepad's back button
/// is held, and a touch with three fingers.
class NarrationShortcut {
 public:
  /// Give it every event. True for one that completes the shortcut.
  bool completed_by(const Event& event);

 private:
  std::optional<int> pad_holding_back_;
  std::set<std::int64_t> fingers_;
};

}  // namespace entracte::detail
