#pragma once

#include <functional>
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

struct Message {
  std::string type;
  std::string bytes;
};

/// Holds posted events of registered types until the next tick. Any thread may use it.
class Mailbox {
 public:
  void add(MessageType type);
  /// False if the event's type is not registered.
  bool post(const Event& event);
  std::vector<Message> take();
  /// False if the type is unknown or the bytes are wrong.
  bool broadcast(Stack& stack, const Message& message);

  /// Notes the post of an unregistered type from another thread.
  void note_stray(std::string_view type);
  std::vector<std::string> take_strays();

 private:
  std::mutex mutex_;
  std::vector<MessageType> types_;
  std::vector<Message> waiting_;
  std::vector<std::string> strays_;
};

}  // namespace entracte::detail
