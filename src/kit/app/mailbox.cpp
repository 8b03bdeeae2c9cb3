#include "app/mailbox.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <entracte/core/extension.hpp>

namespace entracte::detail {

StackAddress address_of(Stack& stack, const Stack& game) {
  if (&stack == &game) return {};
  StackAddress address;
  Stack* inner = &stack;
  while (State* owner = owner_of(*inner)) {
    const std::vector<Stack*>& children = children_of(owner->stack());
    address.push_back(std::ranges::find(children, inner) - children.begin());
    inner = &owner->stack();
  }
  address.push_back(inner == &game ? 0 : 1);
  std::ranges::reverse(address);
  return address;
}

Stack* stack_at(const StackAddress& address, Stack& game, Stack& overlay) {
  Stack* stack = address.empty() || address.front() == 0 ? &game : &overlay;
  for (std::size_t level = 1; level < address.size(); ++level) {
    const std::vector<Stack*>& children = children_of(*stack);
    if (address[level] >= children.size()) return nullptr;
    stack = children[address[level]];
  }
  return stack;
}

void Mailbox::add(MessageType type) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(types_, [&](const MessageType& old) { return old.name == type.name; });
  types_.push_back(std::move(type));
}

bool Mailbox::post(const Event& event, const std::shared_ptr<Stack>& stack) {
  const std::scoped_lock lock(mutex_);
  for (const MessageType& type : types_) {
    std::string bytes;
    if (!type.pack(event, bytes)) continue;
    waiting_.push_back({stack, {type.name, std::move(bytes)}});
    empty_ = false;
    return true;
  }
  return false;
}

std::vector<Mailbox::Post> Mailbox::take() {
  const std::scoped_lock lock(mutex_);
  std::vector<Post> due;
  for (Post& post : std::exchange(waiting_, {})) {
    const std::shared_ptr<Stack> stack = post.stack.lock();
    const State* owner = stack ? owner_of(*stack) : nullptr;
    (owner && owner->is_paused() ? waiting_ : due).push_back(std::move(post));
  }
  empty_ = waiting_.empty() && strays_.empty();
  return due;
}

void Mailbox::put_back(std::vector<Post> posts) {
  if (posts.empty()) return;
  const std::scoped_lock lock(mutex_);
  std::ranges::move(waiting_, std::back_inserter(posts));
  waiting_ = std::move(posts);
  empty_ = false;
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
  empty_ = false;
}

std::vector<std::string> Mailbox::take_strays() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(strays_, {});
}

}  // namespace entracte::detail
