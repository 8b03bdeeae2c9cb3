#include "classic/seat_stack.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace entracte::detail {
namespace {

// The most that one tick lasts, so that a dragged window does not throw things through walls.
constexpr std::chrono::milliseconds longest_classic_tick{250};
// Most games of this design move a fixed amount in each frame, and were tuned to this.
constexpr double usual_classic_rate = 60;

}  // namespace

SeatStack::SeatStack(ClassicLoop& loop, ClassicGame game)
    : Observer({Topic::settling}, {Hook::enter, Hook::exit}), loop_(loop), game_(game) {
  make_stack();
}

void SeatStack::make_stack() {
  destroying_ = false;
  stack_share_ = std::make_shared<Stack>();
  stack_ = stack_share_.get();
  add_observer(stack(), *this);
  actions_ = std::make_unique<Actions>(stack());
  provide_lazily(stack(), game_.type, [this] { return game_.address(loop_); });
}

void SeatStack::drop_stack() {
  destroying_ = true;
  stack_share_.reset();
}

void SeatStack::restart(bool failed) {
  quit_ = failed;
  if (stack().size() == 0) changes_ = 0;
  loop_began_ = false;
}

std::unique_ptr<Seat> SeatStack::seat_for(ClassicState state) {
  return state.object ? std::make_unique<Seat>(*this, state) : nullptr;  // The stack reports null.
}

Seat* SeatStack::seat_of(const State* state) const {
  const auto found = std::find(seats_.rbegin(), seats_.rend(), state);
  return found == seats_.rend() ? nullptr : *found;
}

void SeatStack::change(ClassicState state) {
  request([this, state] { stack().change(seat_for(state)); });
}

void SeatStack::push(ClassicState state) {
  request([this, state] { stack().push(seat_for(state)); });
}

void SeatStack::pop() {
  request([this] { stack().pop(); });
}

void SeatStack::request(std::function<void()> make) {
  if (closing_ || destroying_) return;
  if (in_cleanup_hook_) return from_cleanup_.push_back(std::move(make));
  prepare(true);
  make();
  apply_requests();
}

void SeatStack::before_hook(State& /*state*/, Hook /*hook*/) { ++changes_; }

void SeatStack::on_settled() {
  for (const auto& make : std::exchange(from_cleanup_, {})) {
    if (!closing_) make();
  }
}

void SeatStack::apply_requests() {
  if (in_hook(stack())) return;
  stack().settle();
  if (!closing_) return;
  close();
  // It stays stopped until it gets a state or a window again.
  closing_ = quit_ = false;
  ++changes_;
}

void SeatStack::clean_up() {
  if (closing_ || destroying_) return;
  closing_ = quit_ = true;
  if (in_hook(stack())) stack().quit();
  apply_requests();
}

void SeatStack::close() {
  if (!stack().running()) return;
  stack().quit();
  stack().settle();
}

bool SeatStack::running() const {
  return !quit_ &&
         (changes_ == 0 || stack_->running() || in_cleanup_hook_ || !from_cleanup_.empty());
}

bool SeatStack::may_run(const char* call) {
  if (in_hook(stack())) {
    report(stack(), {ErrorCode::reentered, "",
                     std::string("A state called the engine's ") + call +
                         "() from one of its hooks. Return, and let the main loop call it."});
    return false;
  }
  prepare(false);
  if (!std::exchange(loop_began_, true)) {
    clock_.restart();
    loop_updated_ = false;
  }
  apply_requests();
  return true;
}

void SeatStack::handle_events() {
  if (!may_run("HandleEvents")) return;
  events_step();
  apply_requests();
}

void SeatStack::update() {
  if (!may_run("Update")) return;
  if (std::exchange(loop_updated_, true) && !loop_draws_) end_frame();
  update_step();
  apply_requests();
}

void SeatStack::update_step() {
  stack().update(std::min<Duration>(clock_.last_frame(), longest_classic_tick));
}

void SeatStack::draw() {
  Seat* top = seat_of(stack().top());
  if (top && in_hook(stack()) && !in_draw_) return top->draw_directly();
  if (!may_run("Draw")) return;
  loop_draws_ = true;
  draw_step();
  apply_requests();
  if (running()) end_frame();
}

void SeatStack::end_frame() {
  const double rate = chosen_rate_.value_or(loop_draws_ && is_paced() ? 0 : usual_classic_rate);
  if (std::exchange(rate_, rate) != rate) clock_.set_rate(rate);
  clock_.end_frame();
}

}  // namespace entracte::detail
