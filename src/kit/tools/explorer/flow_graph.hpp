#pragma once

#include <functional>
#include <set>
#include <string>

#include <entracte/core/extension.hpp>

namespace entracte::detail {

/// One way from a state to another. An empty name is the start or the end of the game.
struct FlowEdge {
  std::string from;
  std::string to;
  std::string request;
  auto operator<=>(const FlowEdge&) const = default;
};

/// The states and changes that runs have reached.
class FlowGraph {
 public:
  void add(const FlowEdge& edge);
  const std::set<std::string>& states() const { return states_; }
  const std::set<FlowEdge>& edges() const { return edges_; }
  /// Writes it for Graphviz, with the `marked` states in red. Throws `UsageError`.
  void write(const std::string& file, const std::set<std::string>& marked = {}) const;

 private:
  std::set<std::string> states_;
  std::set<FlowEdge> edges_;
};

/// Tells of each change to a stack and its child stacks.
class FlowWatch final : public Observer {
 public:
  FlowWatch(Stack& stack, std::function<void(const FlowEdge&)> tell);

  void on_request(const Ticket& request) override;
  void on_applied(const Ticket& request) override;
  void on_child(Stack& child) override { add_observer(child, *this); }

 private:
  struct Applying {
    Stack* stack;
    std::string from;
  };
  std::function<void(const FlowEdge&)> tell_;
  std::vector<Applying> applying_;  ///< A child stack may settle within its owner's request.
};

}  // namespace entracte::detail
