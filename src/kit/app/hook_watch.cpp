#include "app/hook_watch.hpp"

namespace entracte::detail {

// Draw hooks run at the display's rate, so they get other random numbers than the game's logic.
void HookWatch::set_draw_depth(int depth) {
  if ((depth > 0) != (draw_depth_ > 0)) std::swap(random_, other_random_);
  draw_depth_ = depth;
  gate_.set_drawing(depth > 0);
}

void HookWatch::before_hook(State& /*state*/, Hook hook) {
  if (hook == Hook::draw) set_draw_depth(draw_depth_ + 1);
  if (hook == Hook::enter) ++entries_;
}

void HookWatch::after_hook(State& /*state*/, Hook hook) {
  if (hook == Hook::draw) set_draw_depth(draw_depth_ - 1);
}

void HookWatch::on_error(const Error& error) {
  if (first_error_.empty()) first_error_ = error.message;
}

void HookWatch::on_made(const Ticket& request) {
  if (cause_ == Cause::raw_event) ++raw_requests_;
  check_repeatable([&] { return "the request \"" + request.describe() + '"'; });
}

void HookWatch::check_repeatable(const std::function<std::string()>& what) const {
  if (!gate_.journal() || (cause_ == Cause::gate && draw_depth_ == 0)) return;
  const char* const origin =
      draw_depth_ > 0 ? " came from on_draw. Make it in on_update or on_event"
      : cause_ == Cause::raw_event
          ? " came from a raw event, which is not recorded. Use KeyDown and the like"
          : " came from outside the game's hooks. Send an event that is recorded";
  gate_.journal()->unrepeatable(what() + origin);
}

}  // namespace entracte::detail
