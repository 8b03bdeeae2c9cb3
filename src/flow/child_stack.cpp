#include <entracte/flow/child_stack.hpp>

#include <map>

#include "core/machine.hpp"
#include "flow/refill.hpp"

namespace entracte {
namespace detail {

/// Drives a state's child stacks from its hooks.
class Nest final : public Attachment {
 public:
  explicit Nest(State& owner) : owner_(owner) {}
  ~Nest() override {
    while (!children_.empty()) children_.erase(std::prev(children_.end()));
  }

  ChildStack& child(int number) {
    const auto [place, is_new] = children_.try_emplace(number);
    Child& made = place->second;
    if (is_new) {
      Machine& machine = Machine::of(made.stack);
      machine.owner = &owner_;
      machine.parent = inspect(owner_).machine;
      machine.add_observer(made);
      machine.suspend(owner_.is_paused());
      machine.parent->notify(&Observer::on_child, made.stack);
    }
    return made.stack;
  }

  std::vector<std::pair<int, ChildStack*>> list() {
    std::vector<std::pair<int, ChildStack*>> found;
    found.reserve(children_.size());
    for (auto& [number, one] : children_) found.emplace_back(number, &one.stack);
    return found;
  }

  void on_entered() override {
    drive([](Stack& stack) { stack.settle(); });
  }
  void on_pause() override {
    drive([](Stack& stack) { Machine::of(stack).suspend(true); });
  }
  void on_resume() override {
    drive([](Stack& stack) { Machine::of(stack).suspend(false); });
  }
  void after_tick(const Tick& tick) override {
    drive([&](Stack& stack) { stack.update(tick.dt); });
  }

  // The highest number is drawn last, so it gets input first.
  void on_event(Event& event, bool broadcast) override {
    for (auto place = children_.end(); place != children_.begin();) {
      Child& one = (--place)->second;
      const bool consumed =
          broadcast ? one.stack.broadcast(event) : one.stack.handles_ && one.stack.handle(event);
      if (consumed) event.consume();
      tell_if_empty(one);
      if (consumed && !broadcast) return;
    }
  }

  void after_draw(const Frame& frame) override {
    const bool snapshot = inspect(owner_).machine->in_snapshot();
    for (auto& [number, one] : children_) {
      if (one.stack.draws_) snapshot ? draw_now(one.stack) : one.stack.draw(frame.alpha);
    }
  }

 private:
  struct Child final : Observer {
    Child() = default;
    void on_applied(const Ticket& /*request*/) override { used = true; }
    bool used = false;  ///< Since its owner was last told that it is empty.
    ChildStack stack;
  };

  template <class Step>
  void drive(Step step) {
    for (auto& [number, one] : children_) {
      step(one.stack);
      tell_if_empty(one);
    }
  }

  void tell_if_empty(Child& one) {
    if (one.stack.running() || !std::exchange(one.used, false)) return;
    // The callback may set another in its place.
    Callback<void()> callback = std::move(one.stack.on_empty_);
    const Finally put_back([&] {
      if (!one.stack.on_empty_) one.stack.on_empty_ = std::move(callback);
    });
    if (!callback) return;
    const RefillWatch watch(owner_, one.stack);
    callback();
  }

  State& owner_;
  std::map<int, Child> children_;
};

std::vector<std::pair<int, ChildStack*>> child_stacks(const State& owner) {
  Nest* nest = find_attachment<Nest>(owner);
  return nest ? nest->list() : std::vector<std::pair<int, ChildStack*>>();
}

}  // namespace detail

ChildStack& child_stack(State& owner, int number) {
  const detail::Phase phase = detail::inspect(owner).phase;
  if (phase == detail::Phase::made) detail::abort_from_constructor(&owner, "a child stack");
  if (phase == detail::Phase::gone) {
    detail::abort_with(std::string(owner.state_name()) +
                       " asked for its child stack after it had left. Use it in on_exit at the "
                       "latest.");
  }
  return detail::attachment<detail::Nest>(owner).child(number);
}

}  // namespace entracte
