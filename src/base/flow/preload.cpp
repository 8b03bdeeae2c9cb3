#include <entracte/flow/preload.hpp>

#include <entracte/flow/transition.hpp>

#include "flow/load.hpp"

namespace entracte::detail {

/// A state that is constructed and loaded before any request adds it.
class Preload {
 public:
  Preload(State& owner, Callback<std::unique_ptr<State>()> make)
      : owner_(&owner), make_(std::move(make)), state_(construct()) {
    const StateLoad* attached = find_attachment<StateLoad>(*state_);
    if (!attached) return;
    load_ = attached->load;
    load_->start(owner.stack());
  }
  Preload(const Preload&) = delete;
  Preload& operator=(const Preload&) = delete;
  ~Preload() { end(); }

  void advance() {
    if (!is(Load::Status::working)) return;
    Stack& stack = owner_->stack();
    load_->offer_slice(stack, !transition_progress(stack));
    if (load_->is_admitted(stack)) load_->finish(stack, owner_);
  }

  bool is_ready() const { return state_ && (!load_ || is(Load::Status::complete)); }
  float progress() const { return load_ ? load_->progress() : state_ ? 1.0f : 0.0f; }

  // A failure is left to the load of a new state, whose request can report it.
  std::unique_ptr<State> take() {
    if (is(Load::Status::failed)) drop_state();
    load_.reset();
    return state_ || !owner_ ? std::move(state_) : construct();
  }

  void end() {
    drop_state();
    owner_ = nullptr;
  }

 private:
  bool is(Load::Status status) const { return load_ && load_->status() == status; }

  std::unique_ptr<State> construct() const {
    std::unique_ptr<State> made;
    construct_for(owner_->stack(), [&] { made = make_(); }, owner_);
    return made;
  }

  void drop_state() {
    load_.reset();
    if (state_) abandon(owner_->stack(), *state_.release());
  }

  State* owner_;
  Callback<std::unique_ptr<State>()> make_;
  std::unique_ptr<State> state_;
  std::shared_ptr<Load> load_;
};

namespace {

class PreloadList {
 public:
  void add(const std::shared_ptr<Preload>& preload) {
    std::erase_if(preloads_, [](const std::weak_ptr<Preload>& one) { return one.expired(); });
    preloads_.push_back(preload);
  }

  // By index, since the game's code may add more.
  void call(void (Preload::*method)()) const {
    for (std::size_t i = 0; i < preloads_.size(); ++i) {
      if (const auto preload = preloads_[i].lock()) ((*preload).*method)();
    }
  }

 private:
  std::vector<std::weak_ptr<Preload>> preloads_;
};

// The stack advances them, so that they go on while their owner is paused.
struct StackPreloads final : Observer {
  explicit StackPreloads(Stack& stack) : Observer({Topic::updates}, {}) { expect_loads(stack); }
  void before_update(Duration /*dt*/) override { list.call(&Preload::advance); }
  PreloadList list;
};

struct StatePreloads final : Attachment {
  explicit StatePreloads(State& /*owner*/) {}
  ~StatePreloads() override { list.call(&Preload::end); }
  PreloadList list;
};

}  // namespace

std::shared_ptr<Preload> start_preload(State& owner, Callback<std::unique_ptr<State>()> make) {
  const Phase phase = inspect(owner).phase;
  if (phase == Phase::made) abort_from_constructor(&owner, "a preload");
  if (phase == Phase::exiting || phase == Phase::gone) return nullptr;
  auto preload = std::make_shared<Preload>(owner, std::move(make));
  extension<StackPreloads>(owner.stack()).list.add(preload);
  attachment<StatePreloads>(owner).list.add(preload);
  return preload;
}

std::unique_ptr<State> take_preloaded(Preload* preload, Stack& stack) {
  expect_loads(stack);
  return preload ? preload->take() : nullptr;
}

bool preload_is_ready(const Preload* preload) { return preload && preload->is_ready(); }

float preload_progress(const Preload* preload) { return preload ? preload->progress() : 0.0f; }

}  // namespace entracte::detail
