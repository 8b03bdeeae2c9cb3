#pragma once

#include <atomic>

namespace entracte {

class State;

namespace detail {

/// The little of a stack that its inline calls look at. With a status of zero the stack is *solo*:
/// its top state lets nothing through and has nothing attached, and nothing waits. A call then
/// comes down to that state's hook.
struct Pulse {
  enum Status : unsigned {
    busy = 1,        ///< A hook is running.
    unsettled = 2,   ///< Settling may have something to do.
    layered = 4,     ///< The top state is not alone in its frame, or there is none.
    watched = 8,     ///< There are observers.
    may_wake = 16,   ///< There are answers or parked requests, or a refresh is due.
    postponed = 32,  ///< Some answers wait for the next update.
    exiting = 64,    ///< A state is leaving, so only `quit` is allowed.
    snapshot = 128,  ///< Draw hooks run for a snapshot, so their requests are dropped.
  };

  /// Marks a hook of the solo state. If the hook throws, settling is left for the next call.
  class SoloHook {
   public:
    explicit SoloHook(Pulse& pulse) : pulse_(pulse) { pulse.status_ = busy; }
    SoloHook(const SoloHook&) = delete;
    SoloHook& operator=(const SoloHook&) = delete;
    ~SoloHook() { pulse_.status_ -= busy; }

   private:
    Pulse& pulse_;
  };

  unsigned status_ = layered;
  std::atomic<unsigned> posts_waiting_{0};
  State* top_ = nullptr;
};

}  // namespace detail
}  // namespace entracte
