#include "app/mailbox.hpp"

#include <algorithm>
#include <utility>

namespace entracte::detail {

void Mailbox::add(MessageType type) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(types_, [&](const MessageType& old) { return old.name == type.name; });
  types_.push_back(std::move(type));
}

bool Mailbox::post(const Event& event) {
  const std::scoped_lock lock(mutex_);
  for (const MessageType& type : types_) {
    std::string bytes;
    if (!type.pack(event, bytes)) continue;
    waiting_.push_back({type.name, std::move(bytes)});
    return true;
  }
  return false;
}

std::vector<Message> Mailbox::take() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(waiting_, {});
}

bool Mailbox::broadcast(Stack& stack, const Message& message) {
  std::unique_lock lock(mutex_);
  const auto type = std::ranges::find(types_, message.type, &MessageType::name);
  if (type == types_.end()) return false;
  const auto send = type->broadcast;
  lock.unlock();  // The receivers may post.
  return send(stack, message.bytes);
}

void Mailbox::note_stray(std::string_view type) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::find(strays_, type) == strays_.end()) strays_.emplace_back(type);
}

std::vector<std::string> Mailbox::take_strays() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(strays_, {});
}

}  // namespace entracte::detail
