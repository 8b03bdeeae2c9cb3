#include "tools/explorer/flow_graph.hpp"

#include <cerrno>
#include <system_error>

#include "app/characters.hpp"
#include "tools/command_line.hpp"
#include "tools/named_files.hpp"

namespace entracte::detail {
namespace {

std::string dot_quote(std::string_view name) {
  std::string quoted = "\"";
  for (const char c : printable(name)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '&' ? "&amp;" : std::string(1, c);
  }
  return quoted + '"';
}

// The state that a change starts from or leads to, where the request names none.
std::string name_on_top(Stack& stack) {
  const State* state = stack.top() ? stack.top() : owner_of(stack);
  return std::string(state ? state->state_name() : "");
}

}  // namespace

void FlowGraph::add(const FlowEdge& edge) {
  for (const std::string& name : {edge.from, edge.to}) {
    if (!name.empty()) states_.insert(name);
  }
  if (!edge.from.empty() || !edge.to.empty()) edges_.insert(edge);
}

void FlowGraph::write(const std::string& file, const std::set<std::string>& marked) const {
  std::string text =
      "digraph flow {\n"
      "  rankdir=LR;\n"
      "  node [shape=box, style=rounded, fontname=sans];\n"
      "  edge [fontname=sans, fontsize=9];\n"
      "  \"(start)\" [shape=point, width=0.15];\n"
      "  \"(end)\" [shape=point, width=0.15, peripheries=2];\n";
  for (const std::string& state : states_) {
    text += "  " + dot_quote(state) + (marked.contains(state) ? " [color=red];\n" : ";\n");
  }
  for (const FlowEdge& edge : edges_) {
    const bool returns = edge.request.starts_with("pop") || edge.request == "quit";
    text += "  " + dot_quote(edge.from.empty() ? "(start)" : edge.from) + " -> " +
            dot_quote(edge.to.empty() ? "(end)" : edge.to) + " [label=" + dot_quote(edge.request) +
            (returns ? ", style=dashed, color=gray50, fontcolor=gray50];\n" : "];\n");
  }
  text += "}\n";
  const OutputFile out = create_named_file(file, "the graph");
  if (std::fputs(text.c_str(), out.get()) < 0 || std::fflush(out.get()) != 0) {
    throw UsageError("cannot write the graph " + file + ": " +
                     std::generic_category().message(errno));
  }
}

FlowWatch::FlowWatch(Stack& stack, std::function<void(const FlowEdge&)> tell)
    : tell_(std::move(tell)) {
  add_observer(stack, *this);
}

void FlowWatch::on_request(const Ticket& request) {
  Stack& stack = *request.waiting_on();
  const State* asker = request.asker();
  std::string from = asker ? std::string(asker->state_name()) : name_on_top(stack);
  // Before it enters, since that may crash.
  if (const State* incoming = request.incoming()) {
    tell_({from, std::string(incoming->state_name()), std::string(request_name(request.kind()))});
  }
  applying_.push_back({&stack, std::move(from)});
}

void FlowWatch::on_applied(const Ticket& request) {
  if (applying_.empty()) return;
  const Applying applied = std::move(applying_.back());
  applying_.pop_back();
  if (request.kind() <= RequestKind::change_all) return;
  tell_({applied.from, name_on_top(*applied.stack), std::string(request_name(request.kind()))});
}

}  // namespace entracte::detail
