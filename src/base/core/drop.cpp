// Requests that are not applied, and those whose asker has gone (R5).

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

// A destructor that asks for a state like itself would keep dropping busy for ever. So this many
// generations down, the state is leaked instead. Each of those requests has been reported.
constexpr int most_generations = 8;

bool is_used_by_a_thread(const State& state) {
  bool used = false;
  each_attachment(state, [&](const Attachment& one) { used = used || one.is_working(); });
  return used;
}

}  // namespace

void Machine::drop(const Ticket& request, std::string_view why) {
  tell_of_request(&Observer::on_dropped, request, why);
  const Override generation(generation_, request->forbidden ? request->generation + 1 : 0);
  State* const not_entered = std::exchange(request->incoming, nullptr);
  if (not_entered && !request->borrows && generation_ <= most_generations) discard(*not_entered);
  answers.owe(request);  // F1: a push that is refused answers too.
  unsettle();
}

void Machine::refuse(const Ticket& request, std::string_view why) {
  if (!queue.unpark(request)) return;
  const Override hook(in_hook, true);
  drop(request, why);
}

// Dropping a request runs the game's code, which may make more.
void Machine::drop_all(std::string_view why) {
  while (!queue.empty()) {
    if (const Ticket request = queue.take_next()) {
      drop(request, why);
    } else {
      refuse(queue.find_parked([](const Ticket&) { return true; }), why);
    }
  }
}

// R6: a state that never entered is destroyed with no hook.
void Machine::discard(State& not_entered) {
  const Override only_quit(allowed, Allowed::only_quit);
  record_of(not_entered).phase = Phase::gone;
  destroy_attachments(not_entered);
  disown_requests(not_entered, false);
  delete &not_entered;
}

void Machine::disown_requests(State& asker, bool by_own_request) {
  if (queue.empty() && answers.all().empty()) return;
  std::vector<Ticket> own;
  const auto collect = [&](const Ticket& request) {
    if (request->asker == &asker) own.push_back(request);
  };
  queue.each_waiting(collect);
  std::for_each(answers.all().begin(), answers.all().end(), collect);
  disown(own, asker, by_own_request);
}

void Machine::disown(const std::vector<Ticket>& requests, State& asker, bool by_own_request) {
  using Asker = RequestNode::Asker;
  std::vector<State*> not_entered;
  for (const Ticket& request : requests) {
    request->description = request.describe();
    request->asker = nullptr;
    if (request->asker_is != Asker::present) continue;

    const bool opens =
        request->kind == RequestKind::push || request->kind == RequestKind::change_all;
    if (by_own_request && opens && request->stage == RequestNode::Stage::waiting) {
      request->asker_is = Asker::removed_itself;
      request->asker = inspect(asker).opener;
      continue;
    }
    request->asker_is = Asker::gone;
    // A state that will now never enter may refer to its asker, so it is destroyed first.
    if (request->incoming && !request->borrows && !is_used_by_a_thread(*request->incoming)) {
      not_entered.push_back(std::exchange(request->incoming, nullptr));
    }
  }
  for (State* state : not_entered) discard(*state);
  for (const Ticket& request : requests) request->listener = {};
}

}  // namespace entracte::detail
