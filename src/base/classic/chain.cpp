#include <entracte/classic/chain.hpp>

#include <limits>

#include <entracte/core/extension.hpp>

#include "classic/frame_clock.hpp"

namespace entracte::detail {

/// A state machine's insides. The stack holds one `Link`, which stands for the current state.
class Chain {
 public:
  bool run();

  std::shared_ptr<classic::state> first;
  std::function<void(Stack&)> poll;
  ClassicClock clock;
  // States that finish in `init` follow each other in one settling, however many there are.
  Stack stack{{.max_chained_requests = std::numeric_limits<std::size_t>::max()}};

 private:
  class Link;

  bool init(std::shared_ptr<classic::state> state);
  std::shared_ptr<classic::state> teardown();
  classic::state& timed() const {
    current_->machine_frame_time_ = clock.last_frame();
    return *current_;
  }

  // An event that `handle` or `init` has just posted takes another update to arrive. The limit
  // keeps a state that answers each event with another from never progressing.
  bool posts_come_first() {
    rounds_of_posts_ = has_posts(stack) && rounds_of_posts_ < 64 ? rounds_of_posts_ + 1 : 0;
    return rounds_of_posts_ > 0;
  }

  int rounds_of_posts_ = 0;
  std::shared_ptr<classic::state> current_;  // From a good `init` until `teardown`.
  bool ok_ = true;
};

class Chain::Link : public State {
 public:
  Link(Chain& chain, std::shared_ptr<classic::state> state)
      : chain_(chain), state_(std::move(state)) {}

 private:
  void on_enter() override {
    if (!chain_.init(std::move(state_))) return quit();
    move_on_if_finished();
  }

  void on_event(Event& event) override {
    if (waiting()) chain_.timed().handle(event);
    move_on_if_finished();
  }

  void on_update(const Tick& /*tick*/) override {
    if (chain_.posts_come_first()) return;
    if (waiting()) chain_.timed().progress();
    move_on_if_finished();
  }

  bool waiting() const { return chain_.current_ && !chain_.current_->finished(); }

  void move_on_if_finished() {
    if (waiting()) return;
    if (auto next = chain_.teardown()) {
      change<Link>(chain_, std::move(next));
    } else {
      quit();
    }
  }

  Chain& chain_;
  std::shared_ptr<classic::state> state_;
};

bool Chain::init(std::shared_ptr<classic::state> state) {
  if (std::exchange(state->machine_has_visited_, true)) state->_finished = false;
  state->machine_frame_time_ = clock.last_frame();
  clock.uncounted([&] { ok_ = state->init(); });
  if (ok_) current_ = std::move(state);
  return ok_;
}

// Gives the successor, which `teardown` itself may still choose.
std::shared_ptr<classic::state> Chain::teardown() {
  const auto state = std::exchange(current_, nullptr);
  if (!state) return nullptr;
  clock.uncounted([&] { ok_ = state->teardown(); });
  return ok_ ? state->_next : nullptr;
}

bool Chain::run() {
  if (in_hook(stack)) {
    report(stack, {ErrorCode::reentered, "",
                   "A state called run() on its own state_machine. Set _next and _finished, or "
                   "run a second machine."});
    return false;
  }
  ok_ = true;
  if (first) {
    teardown();
    stack.change_all<Link>(*this, std::exchange(first, nullptr));
  }
  clock.restart();
  stack.settle();
  while (stack.running()) {
    if (poll) poll(stack);
    do {
      stack.update(clock.last_frame());
    } while (rounds_of_posts_ > 0 && stack.running());
    if (stack.running()) clock.end_frame();
  }
  teardown();  // Of a state that a closed window cut short.
  return ok_;
}

}  // namespace entracte::detail

namespace entracte::classic {

state::~state() {
  auto rest = std::move(_next);
  while (rest && rest.use_count() == 1) rest = std::exchange(rest->_next, nullptr);
}

state_machine::state_machine() : chain_(std::make_unique<entracte::detail::Chain>()) {}

state_machine::state_machine(state* first) : state_machine() { chain_->first.reset(first); }

state_machine::state_machine(state_machine&& other) noexcept : state_machine() {
  chain_.swap(other.chain_);
}

state_machine& state_machine::operator=(state_machine&& other) noexcept {
  chain_.swap(other.chain_);
  return *this;
}

state_machine::~state_machine() = default;

void state_machine::start_with(std::shared_ptr<state> first) { chain_->first = std::move(first); }

bool state_machine::run() { return chain_->run(); }

void state_machine::set_frame_rate(double frames_per_second) {
  chain_->clock.set_rate(frames_per_second);
}

void state_machine::set_event_source(std::function<void(Stack&)> poll) {
  chain_->poll = std::move(poll);
}

Stack& state_machine::stack() { return chain_->stack; }

}  // namespace entracte::classic
