#include <entracte/classic/stack.hpp>

#include "classic/seat_stack.hpp"

namespace entracte::detail {

SeatStack* ClassicLoop::make_plain_seats(ClassicLoop& loop, ClassicGame game) {
  return new SeatStack(loop, game);
}

ClassicLoop::ClassicLoop(ClassicGame game, MakeSeats make) : seats_(make(*this, game)) {}
ClassicLoop::~ClassicLoop() { delete seats_; }

void ClassicLoop::Cleanup() { seats_->clean_up(); }

void ClassicLoop::change_to_classic(ClassicState state) { seats_->change(state); }
void ClassicLoop::push_classic(ClassicState state) { seats_->push(state); }
void ClassicLoop::PopState() { seats_->pop(); }
void ClassicLoop::apply_requests() { seats_->apply_requests(); }

void ClassicLoop::HandleEvents() { seats_->handle_events(); }
void ClassicLoop::Update() { seats_->update(); }
void ClassicLoop::Draw() { seats_->draw(); }

bool ClassicLoop::Running() const { return seats_->running(); }
void ClassicLoop::Quit() { seats_->quit(); }

Duration ClassicLoop::FrameTime() const { return seats_->frame_time(); }
void ClassicLoop::SetFrameRate(double frames_per_second) {
  seats_->set_frame_rate(frames_per_second);
}

Stack& ClassicLoop::States() {
  seats_->prepare(false);
  return seats_->stack();
}

Stack& ClassicLoop::stack_for_request() {
  seats_->prepare(true);
  return seats_->stack();
}

}  // namespace entracte::detail
