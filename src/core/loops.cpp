// What cuts a settling short: an exception, or hooks that never stop making requests.

#include <algorithm>

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

constexpr std::size_t most_names_in_loop = 16;

}  // namespace

void Machine::keep_exception(const State* state) {
  status_ |= unsettled | layered;
  if (!thrown_ && !closing_) {
    thrown_ = std::current_exception();
    return;
  }
  const std::string who(state ? state->state_name() : "A hook");
  const std::string message = who + " threw an exception " +
                              (closing_ ? "while the stack was being destroyed"
                                        : "while another was on its way to the caller") +
                              ": " + describe_exception() + ". Catch it inside the hook.";
  attempt([&] { report(ErrorCode::exception, state, message); }, [&] { print_error(message); });
}

void Machine::end_troubled_settling() {
  loops_ = 0;
  loop_names_.clear();
  while (*cursor_) cursor_ = &(*cursor_)->next;
  if (!thrown_) return;
  status_ |= unsettled;
  std::rethrow_exception(std::exchange(thrown_, nullptr));
}

// Settling comes here after each request once half of the allowance is spent, to collect the
// names of the states that keep asking.
void Machine::interrupt() {
  if (thrown_) end_troubled_settling();
  loops_ = std::max(loops_, 1);
  const bool spent = chained_ > options_.max_chained_requests;
  const auto note = [this](const State* state) {
    if (!state || loop_names_.size() == most_names_in_loop) return;
    const std::string_view name = state->state_name();
    if (std::find(loop_names_.begin(), loop_names_.end(), name) == loop_names_.end()) {
      loop_names_.emplace_back(name);
    }
  };
  for (const RequestNode* request = head_; request; request = spent ? request->next : nullptr) {
    note(request->asker);
    note(request->incoming);
  }
  if (!spent) return;
  if (loop_names_.empty()) note(top_);

  std::string names;
  for (const std::string& name : loop_names_) names += (names.empty() ? "" : ", ") + name;
  const Error error{ErrorCode::request_loop, loop_names_.empty() ? "" : loop_names_.front(),
                    "Hooks made more than " + std::to_string(options_.max_chained_requests) +
                        " requests in a row, in a loop through [" + names +
                        "]. Make one of them wait for an update or an event, or raise "
                        "StackOptions::max_chained_requests."};
  loop_names_.clear();
  break_loop();
  guarded(nullptr, [&] { report(error); });
  // The handler may ask for something else, but not start the loop again for ever.
  if (++loops_ > 2) break_loop();
  if (thrown_) end_troubled_settling();
}

void Machine::break_loop() {
  RequestNode* quit = nullptr;
  while (RequestNode* request = head_) {
    head_ = request->next;
    cursor_ = &head_;
    // The first quit stays, unless it might be refused and a later one cannot.
    const bool stays = request->kind == RequestKind::quit && !request->has(RequestNode::stale) &&
                       (!quit || quit->has(RequestNode::refusable_quit));
    if (stays) std::swap(request, quit);
    if (request) drop(*request, "hooks were in a loop");
  }
  if (quit) {
    head_ = quit;
    quit->next = nullptr;
    cursor_ = &quit->next;
  }
  for (RequestNode* answer : answers_) answer->set(RequestNode::postponed);
  status_ |= postponed;
  chained_ = 0;
}

}  // namespace entracte::detail
