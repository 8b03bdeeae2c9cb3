#include <entracte/flow/child_stack.hpp>

#include <map>

#include <entracte/core/extension.hpp>

#include "flow/refill.hpp"
#include "flow/time_scale.hpp"

namespace entracte {
namespace detail {

/// Drives a state's child stacks from its hooks. Requests that are made on one at other times are
/// applied when the owner's stack settles.
class ChildStacks final : public Attachment {
 public:
  explicit ChildStacks(State& owner) : owner_(owner) {}
  ~ChildStacks() override {
    while (!children_.empty()) children_.erase(std::prev(children_.end()));
  }

  ChildStack& child(int number) {
    const auto [place, is_new] = children_.try_emplace(number, owner_);
    Child& made = place->second;
    if (is_new) {
      add_observer(made.stack, made);
      adopt_child(owner_, made.stack);
    }
    return made.stack;
  }

  std::vector<std::pair<int, ChildStack*>> list() {
    std::vector<std::pair<int, ChildStack*>> found;
    found.reserve(children_.size());
    for (auto& [number, one] : children_) found.emplace_back(number, &one.stack);
    return found;
  }

  Refill& refill(int number) { return children_.at(number).refill; }

  void on_entered() override {
    for (auto& [number, one] : children_) one.refill.owner_entered();
    for (auto& [number, one] : children_) one.stack.settle();
  }
  void on_pause() override {
    for (auto& [number, one] : children_) set_suspended(one.stack, true);
  }
  void on_resume() override {
    for (auto& [number, one] : children_) set_suspended(one.stack, false);
  }
  void after_tick(const Tick& tick) override {
    for (auto& [number, one] : children_) {
      one.refill.owner_updated();
      Duration dt = tick.dt;
      bool due = !one.time.was_set() || one.time.begin_tick(owner_.stack(), dt);
      for (; due; due = one.time.repeats(owner_.stack())) one.stack.update(dt);
    }
  }
  void after_draw(const Frame& frame) override {
    for (auto& [number, one] : children_) {
      if (one.stack.draws_) one.stack.draw(frame.alpha);
    }
  }

  // The highest number is drawn last, so it gets input first.
  void on_event(Event& event, bool broadcast) override {
    for (auto place = children_.end(); place != children_.begin();) {
      ChildStack& stack = (--place)->second.stack;
      const bool consumed = (broadcast || stack.handles_) && pass_on(stack, event, broadcast);
      if (consumed) event.consume();
      if (consumed && !broadcast) return;
    }
  }

 private:
  /// Calls `on_empty` as the last step of a settling, so that what it asks for is applied at once.
  struct Child final : Observer {
    explicit Child(State& owner)
        : Observer({Topic::requests, Topic::settling}, {}),
          stack(time),
          refill(owner, stack, stack.on_empty_) {}

    void on_applied(const Ticket& /*request*/) override { refill.child_changed(); }
    void on_settled() override { refill.child_settled(); }

    TimeScale time;
    ChildStack stack;
    Refill refill;
  };

  State& owner_;
  std::map<int, Child> children_;
};

std::vector<std::pair<int, ChildStack*>> child_stacks(const State& owner) {
  auto* children = find_attachment<ChildStacks>(owner);
  return children ? children->list() : std::vector<std::pair<int, ChildStack*>>();
}

Refill& refill_of(const State& owner, int number) {
  return find_attachment<ChildStacks>(owner)->refill(number);
}

}  // namespace detail

void ChildStack::draw(float alpha) { Stack::draw(time_->alpha(alpha)); }

ChildStack& child_stack(State& owner, int number) {
  const detail::Phase phase = detail::inspect(owner).phase;
  if (phase == detail::Phase::made) detail::abort_from_constructor(&owner, "a child stack");
  if (phase == detail::Phase::gone) {
    detail::abort_with(std::string(owner.state_name()) +
                       " asked for its child stack after it had left. Use it in on_exit at the "
                       "latest.");
  }
  return detail::attachment<detail::ChildStacks>(owner).child(number);
}

}  // namespace entracte
