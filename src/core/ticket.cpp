// Handles to requests, for the state that made one and for the layers that look on.

#include "core/machine.hpp"

namespace entracte::detail {

void RequestHandle::destroy(CountedRequest* request) { delete static_cast<RequestNode*>(request); }

Stack* RequestHandle::waiting_on() const {
  const auto* request = static_cast<const RequestNode*>(request_);
  const bool waits = request && request->step <= RequestNode::Step::parked;
  return waits ? &request->machine->stack() : nullptr;
}

void RequestHandle::add_option(BoxPtr option) const {
  if (waiting_on())
    static_cast<RequestNode*>(request_)->more().options.push_back(std::move(option));
}

bool RequestHandle::listen(Callback<void(BoxPtr)> listener, bool even_if_paused) const {
  auto* request = static_cast<RequestNode*>(request_);
  return request && request->machine &&
         request->machine->listen(*request, std::move(listener), even_if_paused);
}

Ticket::Ticket(RequestNode& node) : RequestHandle(&node) { ++node.references; }

RequestNode& Ticket::node() const { return static_cast<RequestNode&>(*request_); }

RequestKind Ticket::kind() const { return node().kind; }

State* Ticket::asker() const { return node().has(RequestNode::orphan) ? nullptr : node().asker; }

State* Ticket::incoming() const { return node().incoming; }

std::vector<State*> Ticket::leaving() const { return node().machine->leaving(node()); }

bool Ticket::can_be_refused() const {
  if (kind() == RequestKind::quit) return node().has(RequestNode::refusable_quit);
  return !node().has(RequestNode::failure | RequestNode::forced);
}

std::string Ticket::describe() const {
  const RequestNode& request = node();
  std::string text(asker()          ? asker()->state_name()
                   : request.extras ? request.extras->gone_asker
                                    : std::string_view());
  if (!text.empty()) text += ": ";
  text += request_name(request.kind);
  if (request.incoming) text.append("<").append(request.incoming->state_name()).append(">");
  if (request.extras && !request.extras->gone_incoming.empty()) {
    text += "<" + request.extras->gone_incoming + ">";
  }
  if (request.kind == RequestKind::pop_to && request.type) {
    text.append("<").append(plain_name(request.type)).append(">");
  }
  return text;
}

void* Ticket::find_option(TypeId type) const {
  if (!node().extras) return nullptr;
  const std::vector<BoxPtr>& options = node().extras->options;
  for (auto option = options.rbegin(); option != options.rend(); ++option) {
    if (same_type((*option)->type, type)) return (*option)->value;
  }
  return nullptr;
}

void Ticket::resume() const {
  if (waiting_on()) node().machine->resume(node());
}

void Ticket::refuse() const {
  if (waiting_on()) node().machine->refuse(node(), "it was refused");
}

void Ticket::linger() const { node().set(RequestNode::lingers); }

void Ticket::hold() const { node().set(RequestNode::holds); }

State* Ticket::take_incoming() const {
  return node().has(RequestNode::borrowed) ? nullptr : std::exchange(node().incoming, nullptr);
}

}  // namespace entracte::detail
