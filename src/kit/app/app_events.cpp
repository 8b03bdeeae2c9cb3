#include <algorithm>

#include "app/app.hpp"
#include "app/mailbox.hpp"

namespace entracte::detail {
namespace {

template <class... Kinds>
bool is_one_of(const InputEvent& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

}  // namespace

Vec2 App::to_logical(Vec2 point) const {
  const Vec2 density = backend_.window->density();
  return picture_->to_logical({point.x * density.x, point.y * density.y});
}

Vec2 App::to_window(Vec2 logical) const {
  const Vec2 density = backend_.window->density();
  const Vec2 pixel = picture_->to_pixels(logical);
  return {pixel.x / density.x, pixel.y / density.y};
}

void App::picture_lost(bool device) { picture_->lost(device); }

void App::raw(Event& event) {
  raw_event_acted_ = false;
  if (!running() || gate_.replaying() || launch_.scripted) return;
  const Scope scope(*this, Cause::raw_event);
  if (!overlay_->handle(event) && lets_input_through(*overlay_)) stack_->handle(event);
}

void App::translated(const InputEvent& event) {
  // One press does one thing: it must not also reach the state that its raw form has opened.
  if (raw_event_acted_ && is_one_of<KeyDown, MouseDown, TouchDown, PadDown>(event)) return;
  InputEvent logical = event;
  std::visit(
      [this](auto& value) {
        if constexpr (requires { value.position; }) {
          const Vec2 position = to_logical(value.position);
          if constexpr (requires { value.delta; }) {
            value.delta = position - to_logical(value.position - value.delta);
          }
          value.position = position;
        }
      },
      logical);
  receive(logical);
}

void App::receive(const InputEvent& event) {
  const Event view = view_of(event);
  bool taken = false;
  each_stage([&](Stage& stage) { taken = taken || stage.intercept(view); });
  if (taken) return;

  const bool ends = is_one_of<CloseRequested, Terminating>(event);
  if (gate_.replaying()) {
    if (ends) stop();
    return;
  }
  if (launch_.scripted && !ends) return;
  const auto* const resized = std::get_if<Resized>(&event);
  if (resized && window_.size_ == WindowSize{resized->width, resized->height}) return;
  if (is_one_of<Resuming>(event)) schedule_.resync();
  dispatch(event);
}

void App::send(const InputEvent& event) {
  const auto* const resized = std::get_if<Resized>(&event);
  if (resized && running()) backend_.window->set_windowed({resized->width, resized->height});
  dispatch(event);
}

void App::dispatch(const InputEvent& event) {
  if (!running()) return;
  const Scope scope(*this, Cause::gate);
  if (launch_.journal) launch_.journal->event(event);
  if (const auto* size = std::get_if<Resized>(&event)) window_.size_ = {size->width, size->height};
  if (const auto* focus = std::get_if<FocusChanged>(&event)) window_.focused_ = focus->focused;
  const Event view = view_of(event);
  each_stage([&](Stage& stage) { stage.on_event(view); });

  deliver(*overlay_, *stack_, event);
  stack_->settle();
  overlay_->settle();
  if (is_one_of<Suspending>(event)) each_stage([](Stage& stage) { stage.suspended(); });
}

bool App::send(const Message& message) {
  if (!running()) return true;
  Stack* const stack = stack_at(message.to, *stack_, *overlay_);
  if (!stack) return false;
  const Scope scope(*this, Cause::gate);
  if (launch_.journal) launch_.journal->message(message);
  // As a hook of the outermost stack, so that no request removes a child stack that is at work.
  bool known = false;
  const auto broadcast = [&] { known = mailbox_->broadcast(*stack, message); };
  if (message.to.size() > 1) {
    run_as_hook(message.to.front() == 0 ? *stack_ : *overlay_, broadcast);
  } else {
    broadcast();
  }
  return known;
}

void App::take_mail() {
  for (auto& [target, message] : mailbox_->take()) {
    Stack* const stack = target.lock().get();
    if (!stack || gate_.replaying()) continue;
    message.to = address_of(*stack, *stack_);
    send(message);
  }
  if (!launch_.journal) return;
  for (const std::string& type : mailbox_->take_strays()) {
    std::string what = "another thread posted " + type;
    what.append(", which is not recorded. Register it with record_event<").append(type);
    launch_.journal->unrepeatable(what + ">()");
  }
}

void App::watch(Stack& stack) {
  add_observer(stack, *this);
  // It owns nothing. It goes with the stack's filter, and so tells waiting posts that that has
  // gone.
  const std::shared_ptr<Stack> alive(&stack, [](Stack* /*stack*/) {});
  set_post_filter(stack, [this, alive](const Event& event) { return filter_post(event, alive); });
}

bool App::filter_post(const Event& event, const std::shared_ptr<Stack>& stack) {
  if (mailbox_->post(event, stack)) return true;
  if (std::this_thread::get_id() == main_thread_) {
    check_repeatable([&] { return "a post of " + std::string(event.name()); });
  } else if (launch_.journal) {
    mailbox_->note_stray(event.name());
  }
  return false;
}

void App::on_made(const Ticket& request) {
  if (cause_ == Cause::raw_event) raw_event_acted_ = true;
  check_repeatable([&] { return "the request \"" + request.describe() + '"'; });
}

void App::check_repeatable(const std::function<std::string()>& what) {
  if (!launch_.journal || (cause_ == Cause::gate && draw_depth_ == 0)) return;
  const char* const origin =
      draw_depth_ > 0 ? " came from on_draw. Make it in on_update or on_event"
      : cause_ == Cause::raw_event
          ? " came from a raw SDL_Event, which is not recorded. Use KeyDown and the like"
          : " came from outside the game's hooks. Send an event that is recorded";
  launch_.journal->unrepeatable(what() + origin);
}

}  // namespace entracte::detail
