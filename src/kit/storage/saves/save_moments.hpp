#pragma once

#include <memory>
#include <vector>

#include <entracte/core/extension.hpp>

#include "storage/saves/save_access.hpp"

namespace entracte::detail {

/// Knows which requests of a stack wait, and tells `Saves` when the stack moves on.
class SaveMoments final : public Interceptor {
 public:
  explicit SaveMoments(Stack& stack) : stack_(stack) {}

  /// Whether a state loads, or a request that adds or removes a saved state has yet to come up, in
  /// this stack or a child stack.
  bool is_changing(const SavedTypes& types) const;

  class Listener {
   public:
    virtual ~Listener() = default;
    /// After an update that leaves no request to come up, and before states are removed.
    virtual void on_chance_to_save() = 0;
    virtual void on_entering(const State& state) = 0;
    virtual void on_removed(const State& state) = 0;
  };
  /// It is held weakly, since either `Saves` or the stack may be destroyed first.
  void set_listener(std::weak_ptr<Listener> listener) { listener_ = std::move(listener); }

 private:
  struct Waiting {
    Ticket request;
    bool came_up = false;
  };

  int rank() const override { return -2000; }
  Decision intercept(const Ticket& request) override;
  void on_made(const Ticket& request) override;
  void on_request(const Ticket& request) override;
  void on_dropped(const Ticket& request, std::string_view /*why*/) override { forget(request); }
  void on_child(Stack& child) override { extension<SaveMoments>(child); }
  void before_hook(State& state, Hook hook) override;
  void after_update(Duration dt) override;
  void on_removed(const State& state) override;
  void forget(const Ticket& request);

  Stack& stack_;
  std::vector<Waiting> waiting_;
  std::weak_ptr<Listener> listener_;
};

/// The saved state of `stack` that has a child stack, at any depth, which waits to be refilled.
/// Null if there is none. `played_above` is the time spent in a saved state that pauses `stack`.
const State* find_wait_for_refill(const SavedTypes& types, Stack& stack,
                                  Duration played_above = {});

}  // namespace entracte::detail
