#pragma once

#include "core/request_node.hpp"

namespace entracte::detail {

/// The requests that wait: for their turn or, if they are parked, for a guard or a load.
/// It also keeps every request's node, so that a warm stack allocates none.
class RequestQueue {
 public:
  RequestQueue() = default;
  RequestQueue(const RequestQueue&) = delete;
  RequestQueue& operator=(const RequestQueue&) = delete;
  ~RequestQueue();

  Ticket make(Machine& machine);
  /// Takes back a node whose last handle has gone.
  void recycle(RequestNode& node) { spare_.push_back(&node); }

  /// After `take_next`, requests go ahead of those that were there; otherwise they go last.
  void add(const Ticket& request);
  Ticket take_next();
  void add_at_end_from_now_on();
  /// Takes a request out of the queue, with its node, and gives both to another.
  bool move(const Ticket& request, RequestQueue& other);

  void park(const Ticket& request);
  /// False if it was not parked.
  bool unpark(const Ticket& request) { return std::erase(parked_, request) > 0; }
  template <class Test>
  Ticket find_parked(Test test) const {
    for (const Ticket& request : parked_) {
      if (test(request)) return request;
    }
    return {};
  }
  /// Puts the first parked request that need wait no longer back in the queue. False if none.
  bool rejoin_one();

  bool has_queued() const { return static_cast<bool>(first_); }
  bool has_parked() const { return !parked_.empty(); }
  bool empty() const { return !first_ && parked_.empty(); }

  /// The queued requests in order, and then the parked ones.
  template <class Visit>
  void each_waiting(Visit visit) const {
    for (const Ticket* request = &first_; *request; request = &(*request)->next) visit(*request);
    for (const Ticket& request : parked_) visit(request);
  }
  /// Every request that anything refers to, at whatever stage.
  std::vector<Ticket> all() const;

 private:
  Ticket first_;
  Ticket* joins_at_ = &first_;
  std::vector<Ticket> parked_;
  std::vector<RequestNode*> nodes_;
  std::vector<RequestNode*> spare_;
};

}  // namespace entracte::detail
