#include "core/request_queue.hpp"

#include <cassert>

namespace entracte::detail {

RequestQueue::~RequestQueue() {
  assert(empty());
  // A node that still has a handle is deleted with the last one.
  for (RequestNode* node : nodes_) node->machine = nullptr;
  for (const RequestNode* node : spare_) delete node;
}

Ticket RequestQueue::make(Machine& machine) {
  if (spare_.empty()) {
    nodes_.push_back(new RequestNode);
    recycle(*nodes_.back());
  }
  RequestNode& node = *spare_.back();
  spare_.pop_back();
  static_cast<RequestFacts&>(node) = {};
  node.machine = &machine;
  return Ticket(node);
}

void RequestQueue::add(const Ticket& request) {
  assert(!request->next && request->stage == RequestNode::Stage::waiting);
  request->next = std::exchange(*joins_at_, request);
  joins_at_ = &request->next;
}

Ticket RequestQueue::take_next() {
  joins_at_ = &first_;
  return first_ ? std::exchange(first_, std::move(first_->next)) : Ticket();
}

void RequestQueue::add_at_end_from_now_on() {
  while (*joins_at_) joins_at_ = &(*joins_at_)->next;
}

bool RequestQueue::move(const Ticket& request, RequestQueue& other) {
  Ticket* link = &first_;
  while (*link && *link != request) link = &(*link)->next;
  if (!*link) return false;
  if (joins_at_ == &request->next) joins_at_ = link;
  *link = std::move(request->next);
  std::erase(nodes_, request.operator->());
  other.nodes_.push_back(request.operator->());
  other.add(request);
  return true;
}

void RequestQueue::park(const Ticket& request) {
  request->was_parked = true;
  parked_.push_back(request);
}

bool RequestQueue::rejoin_one() {
  const Ticket request = find_parked([](const Ticket& one) {
    if (one->asker_is == RequestNode::Asker::gone) return true;
    return one->ready && !(one.asker() && one.asker()->is_paused());
  });
  if (!request) return false;
  unpark(request);
  add(request);
  return true;
}

std::vector<Ticket> RequestQueue::all() const {
  std::vector<Ticket> found;
  for (RequestNode* node : nodes_) {
    if (node->references > 0) found.emplace_back(*node);
  }
  return found;
}

}  // namespace entracte::detail
