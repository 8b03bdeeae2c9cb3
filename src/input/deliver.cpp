#include <entracte/input/deliver.hpp>

#include <type_traits>

#include <entracte/core/extension.hpp>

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
  const Event view = std::visit([](const auto& value) { return Event(value); }, event);
  return is_broadcast(event) ? stack.broadcast(view) : stack.handle(view);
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

}  // namespace entracte
