#include "storage/saves/restore.hpp"

#include <entracte/core/extension.hpp>
#include <entracte/flow/child_stack.hpp>

#include "flow/refill.hpp"

namespace entracte::detail {
namespace {

/// The entering of one stack's states.
struct Entrance {
  LoadedStack loaded;
  RestoreCallbacks callbacks;
  RestoreOptions options;
  std::size_t entered = 0;  ///< How many have, with all that their child stacks hold.
  std::string cause{};      ///< Why the next one has not, as far as that is known.
  bool replaced = false;    ///< One that entered has quit, or has replaced the whole stack.
};

/// A request option: this request adds the state at `place`. The request whose place is past the
/// last state only marks that the queue has come so far.
struct EntranceStep {
  std::shared_ptr<Entrance> entrance;
  std::size_t place;

  bool is_end() const { return place == entrance->loaded.states.size(); }
};

// Each state is asked for once the one beneath has entered. So a guard that refuses the first stops
// them all, and a HUD that a state pushes on entering gets its old place beneath the next.
class Entrances final : public Interceptor {
 public:
  explicit Entrances(Stack& stack) : stack_(stack) {}

  void ask_for(const std::shared_ptr<Entrance>& entrance, std::size_t place) {
    const EntranceStep step{entrance, place};
    if (step.is_end()) {
      if (entrance->callbacks.done) stack_.pop_to<State>().with(step);
      return;
    }
    std::vector<LoadedState>& states = entrance->loaded.states;
    LoadedState& next = states[place];
    Placement placement{.opener = next.opener < 0 ? nullptr : states[next.opener].state,
                        .time = next.time,
                        .index = next.index,
                        .after_enter = [this, step](State& state) { go_on(step, state); }};
    const RestoreOptions& options = entrance->options;
    if (place > 0) {
      const auto push = stack_.push(std::move(next.owned)).with(std::move(placement)).with(step);
      if (options.transition) push.with(Transition());  // The first state's goes on.
      return;
    }
    placement.before_enter = [entrance](State& /*state*/) {
      if (entrance->callbacks.begun) entrance->callbacks.begun();
    };
    const auto change =
        stack_.change_all(std::move(next.owned)).with(std::move(placement)).with(step);
    if (options.transition) change.with(*options.transition);
    if (options.skip_guards) change.with(*options.skip_guards);
  }

 private:
  void go_on(const EntranceStep& step, State& entered) {
    Entrance& entrance = *step.entrance;
    LoadedState& loaded = entrance.loaded.states[step.place];
    // After `on_enter`, which may have begun a slow motion that was over by the time of the save.
    if (loaded.time_scale) TimeScale::of(entered).set_values(*loaded.time_scale);
    for (LoadedStack& child : loaded.children) {
      if (!enter_child(entered, std::move(child), entrance)) return;
    }
    entrance.entered = step.place + 1;
    ask_for(step.entrance, entrance.entered);
  }

  static bool enter_child(State& owner, LoadedStack loaded, Entrance& outer) {
    ChildStack& child = child_stack(owner, loaded.number);
    if (loaded.time_scale) TimeScale::of(child).set_values(*loaded.time_scale);
    if (loaded.states.empty()) {
      refill_of(owner, loaded.number).restore(loaded.jobs_to_resume);
      // Its states were not saved. Unless the owner has pushed others, it is as if they had left.
      if (loaded.left_out && !child.running()) child.quit();
      return true;
    }
    const auto failure = std::make_shared<std::optional<std::string>>();
    RestoreOptions options;
    if (outer.options.transition) options.transition = Transition();
    enter_stack(child, std::move(loaded),
                {.failed = [failure](const std::string& why) { *failure = why; }}, options);
    child.settle();
    if (*failure) outer.cause = **failure;
    return !*failure;
  }

  int rank() const override { return -1000; }

  Decision intercept(const Ticket& request) override {
    const EntranceStep* step = request.option<EntranceStep>();
    if (!step || !(step->is_end() || step->entrance->replaced)) return Decision::proceed;
    if (step->entrance->callbacks.done) step->entrance->callbacks.done();
    return Decision::drop;
  }

  void on_request(const Ticket& request) override {
    const EntranceStep* step = request.option<EntranceStep>();
    if (!step || step->place == 0) {
      const RequestKind kind = request.kind();
      const auto entrance = under_way_.lock();
      if (entrance && (kind == RequestKind::change_all || kind == RequestKind::quit)) {
        entrance->replaced = true;
      }
    }
    if (!step) return;
    under_way_ = step->entrance;
    step->entrance->cause.clear();
    entering_ = request.incoming()->state_name();
  }

  void on_error(const Error& error) override {
    if (const auto entrance = under_way_.lock()) entrance->cause = error.message;
  }

  void on_applied(const Ticket& request) override {
    if (const EntranceStep* step = request.option<EntranceStep>()) {
      if (step->entrance->entered <= step->place) give_up(step->entrance);
    } else if (request.kind() == RequestKind::quit && given_up_) {
      const auto entrance = std::exchange(given_up_, nullptr);
      if (entrance->callbacks.failed) entrance->callbacks.failed(entrance->cause);
    }
  }

  void on_dropped(const Ticket& request, std::string_view why) override {
    const EntranceStep* step = request.option<EntranceStep>();
    if (!step || step->place == 0 || step->is_end() || step->entrance->replaced) return;
    if (step->entrance->cause.empty()) step->entrance->cause = why;
    give_up(step->entrance);
  }

  // Somebody else wants the game to end, so nothing is to take the place of what has entered.
  void on_made(const Ticket& request) override {
    if (request.kind() == RequestKind::quit) given_up_ = nullptr;
  }

  // By `quit`, which the guards of the states that have entered cannot refuse.
  void give_up(const std::shared_ptr<Entrance>& entrance) {
    if (entrance->cause.empty()) entrance->cause = entering_ + " threw an exception on entering";
    if (entrance->callbacks.failing) entrance->callbacks.failing();
    under_way_.reset();
    // Those that will not enter may refer to their openers, so they go first.
    std::vector<LoadedState>& states = entrance->loaded.states;
    while (states.size() > entrance->entered) states.pop_back();
    stack_.quit(1);
    given_up_ = entrance;
  }

  Stack& stack_;
  std::weak_ptr<Entrance> under_way_;
  std::string entering_;  ///< The name of its latest state.
  std::shared_ptr<Entrance> given_up_;
};

}  // namespace

void enter_stack(Stack& stack, LoadedStack loaded, RestoreCallbacks callbacks,
                 RestoreOptions options) {
  Entrance entrance{std::move(loaded), std::move(callbacks), std::move(options)};
  extension<Entrances>(stack).ask_for(std::make_shared<Entrance>(std::move(entrance)), 0);
}

}  // namespace entracte::detail
