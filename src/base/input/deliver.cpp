#include <entracte/input/deliver.hpp>

#include <type_traits>

#include "input/watcher.hpp"

namespace entracte {
namespace {

template <class E, class... Kinds>
constexpr bool is_one_of = (std::is_same_v<E, Kinds> || ...);

}  // namespace

bool is_broadcast(const InputEvent& event) {
  return std::visit(
      []<class E>(const E&) {
        return is_one_of<E, PadConnected, PadDisconnected, FocusChanged, Resized, VisibilityChanged,
                         CloseRequested, Suspending, Resuming, Terminating>;
      },
      event);
}

bool detail::offer(Stack& stack, const InputEvent& event) {
  watch_input(stack);
  const Event view = view_of(event);
  return is_broadcast(event) ? stack.broadcast(view) : stack.handle(view);
}

bool detail::lets_input_through(Stack& stack) {
  const State* state = stack.top();
  while (state && inspect(*state).layer.input_below) state = inspect(*state).below;
  return !state;
}

bool deliver(Stack& stack, const InputEvent& event) {
  const bool consumed = detail::offer(stack, event);
  // A stack that has ended keeps its exit code.
  if (!stack.running()) return consumed;
  if (std::holds_alternative<Terminating>(event)) stack.quit();
  if (std::holds_alternative<CloseRequested>(event) && !consumed) detail::request_close(stack);
  stack.settle();
  return consumed;
}

bool deliver(Stack& overlay, Stack& game, const InputEvent& event) {
  auto& watcher = detail::extension<detail::InputWatcher>(game);
  const Event view = detail::view_of(event);
  const detail::Translation once(watcher.shared_hub(), view);

  const bool blocked = !detail::lets_input_through(overlay);
  const bool consumed = detail::offer(overlay, event);
  if (consumed && std::holds_alternative<CloseRequested>(event)) {
    detail::offer(game, event);
    return true;
  }
  if (is_broadcast(event) || !(consumed || blocked)) return deliver(game, event) || consumed;
  if (!watcher.is_release(view)) return consumed;
  // The game will not get the rest of a stick's way back.
  InputEvent release = event;
  if (auto* move = std::get_if<PadAxisMove>(&release)) move->value = 0;
  return deliver(game, release) || consumed;
}

}  // namespace entracte
