#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <entracte/core/stack.hpp>

namespace entracte::detail {

/// An event type of the game's own that passes the gate as bytes.
struct MessageType {
  std::string name;
  /// False if the event has another type.
  std::function<bool(const Event&, std::string& bytes)> pack;
  /// False if the bytes are not such an event.
  std::function<bool(Stack&, std::string_view bytes)> broadcast;
};

/// Which stack: empty for the game's own. Otherwise 0 for that or 1 for the overlay, and then, for
/// each level down, a place among the child stacks there, oldest first.
using StackAddress = std::vector<std::uint64_t>;

StackAddress address_of(Stack& stack, const Stack& game);
/// Null if there is no such stack.
Stack* stack_at(const StackAddress& address, Stack& game, Stack& overlay);

struct Message {
  std::string type;
  std::string bytes;
  StackAddress to{};
};

/// Holds posted events of registered types until the next tick. Any thread may use it.
class Mailbox {
 public:
  struct Post {
    std::weak_ptr<Stack> stack;
    Message message;  ///< Without its address, which may change while it waits.
  };

  void add(MessageType type);
  /// False if the event's type is not registered.
  bool post(const Event& event, const std::shared_ptr<Stack>& stack);
  /// Leaves those for a child stack whose owner is paused.
  std::vector<Post> take();
  /// Returns some of those, which come first next time.
  void put_back(std::vector<Post> posts);
  /// False if the type is unknown or the bytes are wrong.
  bool broadcast(Stack& stack, const Message& message);

  /// Notes the post of an unregistered type from another thread.
  void note_stray(std::string_view type);
  std::vector<std::string> take_strays();

  /// True if there is nothing to take. It does not lock.
  bool empty() const { return empty_; }

 private:
  std::mutex mutex_;
  std::vector<MessageType> types_;
  std::vector<Post> waiting_;
  std::vector<std::string> strays_;
  std::atomic<bool> empty_ = true;
};

}  // namespace entracte::detail
