#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

#include <entracte/core/stack.hpp>
#include <entracte/storage/pack.hpp>

namespace entracte {

namespace detail {
void add_message_type(Stack& stack, std::string name,
                      std::function<bool(const Event&, std::string&)> pack,
                      std::function<bool(Stack&, std::string_view)> broadcast);
}

/// Makes `E`, a network message say, part of recordings. Call it in `Options::setup`, with a name
/// that never changes. `E` lists its fields as a saved struct does, and states get only those.
///
/// From then on each `post` of an `E` on the game's stack, from any thread, is recorded and
/// broadcast before the next tick. A replay drops such posts and broadcasts the recorded ones.
template <std::default_initializable E>
void record_event(Stack& stack, std::string name) {
  detail::add_message_type(
      stack, std::move(name),
      [](const Event& event, std::string& bytes) {
        const E* value = event.get<E>();
        if (value) bytes = detail::pack(*value);
        return value != nullptr;
      },
      [](Stack& receiver, std::string_view bytes) {
        E value{};
        if (!detail::unpack(bytes, value)) return false;
        receiver.broadcast(value);
        return true;
      });
}

}  // namespace entracte
