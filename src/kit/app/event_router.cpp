#include "app/event_router.hpp"

#include <algorithm>

#include <entracte/flow/posts_wait.hpp>
#include <entracte/input/actions.hpp>

#include "app/app.hpp"

namespace entracte::detail {
namespace {

template <class... Kinds>
bool is_one_of(const InputEvent& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

}  // namespace

void EventRouter::textures_lost() { app_.picture().lost(); }

bool EventRouter::busy() const {
  return app_.running() && (in_hook(app_.stack()) || in_hook(app_.overlay()));
}

void EventRouter::send_raw(const Event& event) {
  raw_event_acted_ = false;
  if (!app_.running() || app_.gate().replaying() || app_.launch().scripted) return;
  const std::uint64_t before = app_.hooks().raw_requests();
  app_.hooks().run(Cause::raw_event, [&] {
    if (app_.overlay().handle(event) || !lets_input_through(app_.overlay())) return;
    app_.stack().handle(event);
  });
  raw_event_acted_ = app_.hooks().raw_requests() != before;
}

void EventRouter::send(const InputEvent& event) {
  // One press does one thing: it must not also reach the state that its raw form has opened.
  if (raw_event_acted_ && is_one_of<KeyDown, MouseDown, TouchDown, PadDown>(event)) return;
  const Mouse& mouse = app_.mouse();
  if (std::holds_alternative<MouseMove>(event) && mouse.switching()) return;
  // A captured mouse has no position, and its motion does not depend on the window's size.
  const bool captured = mouse.platform_captured() && is_mouse_event(event);
  InputEvent logical = event;
  if (const auto* pad = std::get_if<PadConnected>(&event)) {
    resting_axes_.connected(pad->pad, app_.elapsed());
  } else if (auto* move = std::get_if<PadAxisMove>(&logical)) {
    move->value = resting_axes_.value_of(*move, app_.elapsed());
  }
  std::visit(
      [&](auto& value) {
        if constexpr (requires { value.position; }) {
          if (captured) {
            value.position = mouse.position();
            return;
          }
          const Vec2 position = app_.to_logical(value.position);
          if constexpr (requires { value.delta; }) {
            value.delta = position - app_.to_logical(value.position - value.delta);
          }
          value.position = position;
        }
      },
      logical);
  receive(logical);
}

void EventRouter::receive(const InputEvent& event) {
  const Event view = view_of(event);
  bool taken = false;
  app_.stages().each(Step::event, [&](Stage& stage) { taken = taken || stage.intercept(view); });
  if (taken) return;

  const bool ends = is_one_of<CloseRequested, Terminating>(event);
  if (app_.gate().replaying()) {
    if (ends) app_.stop();
    return;
  }
  if (app_.launch().scripted && !ends) return;
  const auto* const resized = std::get_if<Resized>(&event);
  if (resized && app_.window().size() == WindowSize{resized->width, resized->height}) return;
  if (is_one_of<Resuming>(event)) app_.loop().resync();
  dispatch(event);
}

void EventRouter::play(const InputEvent& event) {
  const auto* const resized = std::get_if<Resized>(&event);
  if (resized && app_.running()) app_.platform().set_windowed({resized->width, resized->height});
  dispatch(event);
}

void EventRouter::dispatch(const InputEvent& event) {
  if (!app_.running()) return;
  app_.hooks().run(Cause::gate, [&] {
    if (Journal* journal = app_.gate().journal()) journal->event(event);
    Window& window = app_.window();
    if (const auto* size = std::get_if<Resized>(&event))
      window.resized({size->width, size->height});
    if (const auto* focus = std::get_if<FocusChanged>(&event)) window.focused_ = focus->focused;
    if (!is_mouse_event(event)) return give_to_stacks(event);
    InputEvent adjusted = event;
    if (app_.mouse().adjust(adjusted)) give_to_stacks(adjusted);
  });
}

void EventRouter::give_to_stacks(const InputEvent& event) {
  const Event view = view_of(event);
  bool kept_back = false;
  app_.stages().each(Step::event, [&](Stage& stage) {
    stage.on_event(view);
    kept_back = kept_back || stage.keeps_back(view);
  });
  if (kept_back) return;

  const WindowMode mode = app_.window().video().mode;
  const bool consumed = deliver(app_.overlay(), app_.stack(), event);
  // A game with an Alt+Enter of its own has changed the mode by now.
  if (!consumed && asks_for_fullscreen(event) && app_.window().video().mode == mode) {
    app_.window().toggle_fullscreen();
  }
  app_.stack().settle();
  app_.overlay().settle();
  if (!is_one_of<Suspending, Terminating>(event)) return;
  app_.stages().each(Step::lifetime, [](Stage& stage) { stage.suspended(); });
}

bool EventRouter::asks_for_fullscreen(const InputEvent& event) const {
  const auto* key = std::get_if<KeyDown>(&event);
  return key && keypad_twin(key->key) == Key::enter && key->mods.alt && !key->repeat &&
         app_.config().fullscreen_key && app_.stack().use<Actions>().belongs_to_system(*key);
}

bool EventRouter::play(const Message& message) {
  if (!app_.running()) return true;
  Stack* const stack = stack_at(message.to, app_.stack(), app_.overlay());
  if (!stack) return false;
  bool known = false;
  app_.hooks().run(Cause::gate, [&] {
    if (Journal* journal = app_.gate().journal()) journal->message(message);
    known = mailbox_.broadcast(*stack, message);
  });
  return known;
}

void EventRouter::take_waiting() {
  if (std::exchange(check_size_, false) && !app_.gate().replaying()) {
    const WindowSize size = app_.platform().size();
    if (app_.window().size() != size) dispatch(Resized{size.width, size.height});
  }
  if (!mailbox_.empty()) take_mail();
}

void EventRouter::take_mail() {
  std::vector<Mailbox::Post> held;
  for (Mailbox::Post& post : mailbox_.take()) {
    Stack* const stack = post.stack.lock().get();
    if (!stack || app_.gate().replaying()) continue;
    // Once one is held, so are all after it, which keeps their order.
    const auto same_stack = [&](const auto& one) { return one.stack.lock().get() == stack; };
    if (posts_wait(*stack) || std::ranges::any_of(held, same_stack)) {
      held.push_back(std::move(post));
    } else {
      post.message.to = address_of(*stack, app_.stack());
      play(post.message);
    }
  }
  mailbox_.put_back(std::move(held));
  for (const std::string& type : mailbox_.take_strays()) {
    std::string what = "another thread posted " + type;
    what.append(", which is not recorded. Register it with record_event<").append(type);
    app_.gate().journal()->unrepeatable(what + ">()");
  }
}

void EventRouter::watch(Stack& stack) {
  add_observer(stack, *this);
  // It owns nothing. It goes with the stack's filter, and so tells waiting posts that the stack has
  // gone.
  const std::shared_ptr<Stack> alive(&stack, [](Stack* /*stack*/) {});
  set_post_filter(stack, [this, alive](const Event& event) { return filter_post(event, alive); });
}

bool EventRouter::filter_post(const Event& event, const std::shared_ptr<Stack>& stack) {
  if (mailbox_.post(event, stack)) return true;
  if (std::this_thread::get_id() == main_thread_) {
    app_.hooks().check_repeatable([&] { return "a post of " + std::string(event.name()); });
  } else if (app_.gate().journal()) {
    mailbox_.note_stray(event.name());
  }
  return false;
}

}  // namespace entracte::detail
