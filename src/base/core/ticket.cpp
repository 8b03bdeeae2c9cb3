// Handles to requests, for the state that made one and for the layers that look on.

#include "core/machine.hpp"

namespace entracte::detail {

void RequestNode::end() {
  stage = Stage::done;
  asker = nullptr;
  description.clear();
  work.reset();
  options.clear();
  listener = {};
  answer.reset();
}

void RequestHandle::release(CountedRequest* request) {
  auto* node = static_cast<RequestNode*>(request);
  assert(node->stage == RequestNode::Stage::done);
  node->machine ? node->machine->queue.recycle(*node) : delete node;
}

Stack* RequestHandle::waiting_on() const {
  const auto* node = static_cast<const RequestNode*>(request_);
  return node && node->stage == RequestNode::Stage::waiting ? &node->machine->stack : nullptr;
}

void RequestHandle::add_option(BoxPtr option) const {
  if (waiting_on()) static_cast<RequestNode*>(request_)->options.push_back(std::move(option));
}

bool RequestHandle::listen(Callback<void(BoxPtr)> listener, bool even_if_paused) const {
  auto* node = static_cast<RequestNode*>(request_);
  if (!node || node->stage == RequestNode::Stage::done) return false;
  if (node->listener) {
    node->machine->report(
        ErrorCode::wrong_answer, node->asker,
        std::string(node->asker ? node->asker->state_name() : "The program") +
            " waits twice for one answer. Use one then or one co_await for each push.");
    return false;
  }
  // Nothing arrives at a state that has left, so a task of its own that waits is never resumed.
  if (node->asker_is != RequestNode::Asker::present) return true;
  node->listener = std::move(listener);
  node->work = node->machine->work;
  node->answers_when_paused = even_if_paused;
  node->machine->unsettle();
  return true;
}

RequestKind Ticket::kind() const { return (*this)->kind; }
State* Ticket::incoming() const { return (*this)->incoming; }
bool Ticket::can_be_refused() const { return !(*this)->unguarded; }
void Ticket::linger() const { (*this)->lingers = true; }

State* Ticket::asker() const {
  return (*this)->asker_is == RequestNode::Asker::present ? (*this)->asker : nullptr;
}

const State* Ticket::opener() const { return (*this)->machine->opener_for(kind(), (*this)->asker); }

std::vector<State*> Ticket::leaving() const {
  std::vector<State*> found;
  (*this)->machine->find_leaving(*this, found);
  std::reverse(found.begin(), found.end());
  return found;
}

std::string Ticket::describe() const {
  if (!(*this)->description.empty()) return (*this)->description;
  std::string text = asker() ? std::string(asker()->state_name()) + ": " : "";
  text += request_name(kind());
  if (incoming()) text.append("<").append(incoming()->state_name()).append(">");
  if (kind() == RequestKind::pop_to) text.append("<").append(plain_name((*this)->type)).append(">");
  return text;
}

void* Ticket::find_option(TypeId type) const {
  const std::vector<BoxPtr>& options = (*this)->options;
  for (auto option = options.rbegin(); option != options.rend(); ++option) {
    if (same_type((*option)->type, type)) return (*option)->value;
  }
  return nullptr;
}

void Ticket::resume() const {
  if (!waiting_on()) return;
  (*this)->ready = true;
  (*this)->machine->unsettle();
}

// A copy, since dropping the request may destroy this handle.
void Ticket::refuse() const {
  if (waiting_on()) (*this)->machine->refuse(Ticket(*this), "it was refused");
}

bool Ticket::move_to(State& new_asker) const {
  Machine& machine = *inspect(new_asker).machine;
  if (!waiting_on() || !incoming() || !(*this)->machine->queue.move(*this, machine.queue))
    return false;
  (*this)->machine = &machine;
  (*this)->asker = &new_asker;
  if ((*this)->borrows) {
    machine.borrow(*incoming());
  } else {
    record_of(*incoming()).machine = &machine;
  }
  machine.unsettle();
  return true;
}

State* Ticket::take_incoming(State* replacement) const {
  if (replacement) {
    Record& record = record_of(*replacement);
    record.machine = (*this)->machine;
    record.source = Source::handed_over;
    record.type = type_id<State>;
  }
  return (*this)->borrows ? nullptr : std::exchange((*this)->incoming, replacement);
}

}  // namespace entracte::detail
