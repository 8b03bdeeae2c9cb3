#include "classic/seat.hpp"

#include "classic/seat_stack.hpp"
#include "core/scopes.hpp"

namespace entracte::detail {

Seat::Seat(SeatStack& owner, ClassicState state) : owner_(owner), state_(state) {
  owner_.seats_.push_back(this);
}

Seat::~Seat() { std::erase(owner_.seats_, this); }

void Seat::call(ClassicHook hook) { state_.call(state_.object, hook, owner_.loop_); }

void Seat::draw_directly() {
  const Override drawing(owner_.in_draw_, true);
  call(ClassicHook::draw);
}

void Seat::on_enter() {
  owner_.clock_.uncounted([this] { call(ClassicHook::init); });
}

void Seat::on_exit() {
  if (owner_.destroying_) return;
  const Override cleaning(owner_.in_cleanup_hook_, true);
  call(ClassicHook::cleanup);
}

void Seat::on_event(Event& event) {
  if (event.is<Turn>()) call(ClassicHook::events);
}

void Seat::on_draw(const Frame& /*frame*/) { owner_.draw_seat(*this); }

}  // namespace entracte::detail
