#include "classic/event_feed.hpp"

#include <utility>

#include <entracte/core/stack.hpp>

#include "sdl/compat.hpp"

namespace entracte::detail {
namespace {

// Reached only if the game stops calling HandleEvents.
constexpr std::size_t most_overheard = 4096;

bool is_press(const InputEvent& event) {
  return std::holds_alternative<KeyDown>(event) || std::holds_alternative<MouseDown>(event) ||
         std::holds_alternative<MouseWheel>(event) || std::holds_alternative<TouchDown>(event) ||
         std::holds_alternative<PadDown>(event) || std::holds_alternative<TextInput>(event);
}

}  // namespace

EventFeed::EventFeed(Stack& stack, std::function<Vec2(Vec2)> to_logical)
    : stack_(stack), translator_(std::in_place, SdlTranslatorOptions{std::move(to_logical)}) {
  SDL_AddEventWatch(watch, this);
  gamepads_started_ = compat::start(compat::gamepad_subsystem);
}

EventFeed::~EventFeed() {
  if (!SDL_WasInit(SDL_INIT_EVENTS)) return;
#if ENTRACTE_SDL_MAJOR == 3
  SDL_RemoveEventWatch(watch, this);
#else
  SDL_DelEventWatch(watch, this);
#endif
  translator_.reset();
  if (gamepads_started_) SDL_QuitSubSystem(compat::gamepad_subsystem);
}

auto EventFeed::watch(void* self, SDL_Event* event)
    -> std::invoke_result_t<SDL_EventFilter, void*, SDL_Event*> {
  static_cast<EventFeed*>(self)->overhear(*event);
  return {};
}

void EventFeed::overhear(const SDL_Event& event) {
#if ENTRACTE_SDL_MAJOR == 3
  // Their text would be freed before it is read.
  if (event.type == SDL_EVENT_TEXT_INPUT || event.type == SDL_EVENT_TEXT_EDITING) return;
#endif
  const std::lock_guard lock(mutex_);
  if (overheard_.size() < most_overheard) overheard_.push_back(event);
}

std::vector<SDL_Event> EventFeed::take_overheard() {
  const std::lock_guard lock(mutex_);
  return std::exchange(overheard_, {});
}

bool EventFeed::poll_one() {
  SDL_Event event;
  const bool polled = SDL_PollEvent(&event);
  take_overheard();
  if (!polled) return false;
  const auto translated = translator_->translate(event);
  // The raw event comes first, as in the runner. If it changes the screen, the press has been used.
  const State* receiver = stack_.top();
  const bool used = stack_.handle(event) || stack_.top() != receiver;
  if (translated && !(used && is_press(*translated))) deliver(stack_, *translated);
  return true;
}

void EventFeed::deliver_overheard(bool presses) {
  for (const SDL_Event& event : take_overheard()) {
    const auto translated = translator_->translate(event);
    // Closing is for the classic state to decide.
    if (translated && (presses || !is_press(*translated))) offer(stack_, *translated);
  }
}

}  // namespace entracte::detail
