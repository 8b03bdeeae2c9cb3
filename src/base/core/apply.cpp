// Applying a request: the one place that changes the stack.

#include "core/hooks.hpp"

namespace entracte::detail {

// R7.
void Machine::apply(const Ticket& request) {
  if (!admit(request)) return;

  if (request->kind == RequestKind::quit) {
    remove_everything("the stack quit");
    exit_code = request->exit_code;
  } else {
    plan(request);
    // Of a push the opener is kept, for the answer. Any other asker may be about to leave.
    const State* asker = request.asker();
    if (request->kind != RequestKind::push) request->asker = nullptr;
    remove_leaving(asker, request->lingers);
    State* const incoming = insert_incoming(request);
    pause_and_resume(incoming);
    if (incoming) enter(*incoming, request);
    if (request->is_failure && !states.top()) exit_code = 1;
  }

  tell_of_request(&Observer::on_applied, request);
  request->options.clear();
  if (request->stage == RequestNode::Stage::waiting) request->end();
}

// What a request is about: R2 to R4.

State* Machine::target_of(const Ticket& request) const {
  State* state = subject_of(request);
  while (state && !request->matches(*state)) state = inspect(*state).below;
  return state;
}

void Machine::find_leaving(const Ticket& request, std::vector<State*>& found) const {
  if (request->kind == RequestKind::push) return;
  const bool all = request->kind == RequestKind::change_all || request->kind == RequestKind::quit;
  const bool uncovers = request->kind == RequestKind::pop_to;
  State* const base = all ? states.bottom() : uncovers ? target_of(request) : subject_of(request);
  // A state is always above its opener, so one pass upwards finds all that close with it.
  for (State* state = base; state; state = inspect(*state).above) {
    const Record& record = inspect(*state);
    const bool named = uncovers ? state != base && !is_hud(record.layer) : all || state == base;
    if (named ||
        (record.opener && std::find(found.rbegin(), found.rend(), record.opener) != found.rend())) {
      found.push_back(state);
    }
  }
}

const State* Machine::opener_for(RequestKind kind, const State* asker) const {
  if (kind == RequestKind::push) return asker;
  const State* replaced = asker ? asker : states.top();
  return kind == RequestKind::change && replaced ? inspect(*replaced).opener : nullptr;
}

void Machine::plan(const Ticket& request) {
  find_leaving(request, change_.leaving);
  change_.opener = const_cast<State*>(opener_for(request->kind, request->asker));
  change_.below = nullptr;
  State* const subject = subject_of(request);
  if (request->kind == RequestKind::push) {
    request->stage = RequestNode::Stage::owed_answer;
    request->type = request->incoming->returned_type();
    change_.owed_answer = request;
  } else if (request->kind == RequestKind::change && subject) {
    change_.below = inspect(*subject).below;
    change_.owed_answer = Ticket(std::move(record_of(*subject).owed_answer));
  } else if (request->answer) {
    const Ticket push(inspect(*subject).owed_answer);
    const bool fits = push && push->type && same_type(push->type, request->answer->type);
    if (fits) push->answer = std::move(request->answer);
  }
}

// Leaving.

void Machine::remove_leaving(const State* asker, bool lingers) {
  const Override only_quit(allowed, Allowed::only_quit);
  while (!change_.leaving.empty()) {
    State& state = *change_.leaving.back();
    change_.leaving.pop_back();
    if (!lingers) exit(state);
    take_off(state, &state == asker);
    if (lingers) {
      record_of(state).phase = Phase::lingering;
      lingering.push_back(&state);
    } else {
      destroy(state);
    }
  }
}

void Machine::exit(State& state) {
  record_of(state).phase = Phase::exiting;
  call_hook<Hook::exit>(state);
  destroy_attachments(state);
}

void Machine::take_off(State& state, bool by_own_request) {
  states.erase(state);
  if (Ticket push{std::move(record_of(state).owed_answer)}) answers.owe(std::move(push));
  disown_requests(state, by_own_request);
}

void Machine::destroy(State& state) {
  Record& record = record_of(state);
  record.phase = Phase::gone;
  tell_of_request(&Observer::on_removed, state);
  if (record.source != Source::borrowed) {
    delete &state;
  } else {
    record = {.machine = this,
              .extras = record.extras,
              .type = record.type,
              .phase = Phase::gone,
              .layer = record.layer};
  }
}

void Machine::end_lingering() {
  const Override only_quit(allowed, Allowed::only_quit);
  while (!lingering.empty()) {
    State& state = *lingering.front();
    lingering.erase(lingering.begin());
    exit(state);
    destroy(state);
  }
}

// R6.
void Machine::remove_everything(std::string_view why) {
  drop_all(why);
  end_lingering();
  change_.leaving = detail::states(stack);
  remove_leaving(nullptr, false);
  drop_all(why);
}

// Pausing and resuming: R8.

// The covered states are always the lowest ones, so neither walk goes deeper than the change did.
void Machine::pause_and_resume(const State* entering) {
  State* const lowest_running = suspended ? nullptr : states.lowest(&Layer::update_below);
  State* state = lowest_running ? inspect(*lowest_running).below : states.top();
  for (; state && !inspect(*state).covered; state = inspect(*state).below) {
    record_of(*state).covered = true;
    if (state != entering) set_paused(*state, true);
  }
  for (state = lowest_running; state; state = inspect(*state).above) {
    const bool was_covered = std::exchange(record_of(*state).covered, false);
    if (was_covered && !inspect(*state).held) set_paused(*state, false);
  }
}

void Machine::set_paused(State& state, bool paused) {
  if (std::exchange(record_of(state).paused, paused) == paused) return;
  paused ? call_hook<Hook::pause>(state) : call_hook<Hook::resume>(state);
}

// Entering.

// Null if the request adds no state, or that was borrowed and has been destroyed with another.
State* Machine::insert_incoming(const Ticket& request) {
  State* const state = std::exchange(request->incoming, nullptr);
  if (!state) {
    if (change_.owed_answer) answers.owe(std::move(change_.owed_answer));
    return nullptr;
  }
  Record& record = record_of(*state);
  record.machine = this;
  record.phase = Phase::entering;
  record.opener = change_.opener;
  record.owed_answer = std::move(change_.owed_answer);
  if (record.extras) states_provide = states_provide || !record.extras->services.empty();
  states.insert_above(request->kind == RequestKind::change ? change_.below : states.top(), *state);
  exit_code = 0;
  return state;
}

void Machine::enter(State& state, const Ticket& request) {
  Record& record = record_of(state);
  const TypeId returned = request->kind == RequestKind::change ? state.returned_type() : nullptr;
  if (returned) check_answer_type(state, returned);
  const Placement* const placement = request.option<Placement>();
  if (placement) {
    record.time = placement->time;
    record.index = placement->index;
    for (State* other = record.below; other; other = inspect(*other).below) {
      if (other == placement->opener) record.opener = other;
    }
    if (placement->before_enter) guarded(&state, [&] { placement->before_enter(state); });
  }

  call_hook<Hook::enter>(state);
  if (record.phase == Phase::failing) return undo_entry(state);

  record.phase = Phase::active;
  if (placement && placement->after_enter) guarded(&state, [&] { placement->after_enter(state); });
  each_attachment(state, [&](Attachment& one) { guarded(&state, [&] { one.on_entered(); }); });
  if (record.covered || record.held) set_paused(state, true);
}

// R12.
void Machine::undo_entry(State& state) {
  {
    const Override only_quit(allowed, Allowed::only_quit);
    record_of(state).phase = Phase::exiting;
    destroy_attachments(state);
    take_off(state, false);
    destroy(state);
  }
  if (!states.top()) exit_code = 1;
  pause_and_resume(nullptr);
}

// F1.
void Machine::check_answer_type(const State& replacement, TypeId given) {
  Ticket push(std::move(record_of(replacement).owed_answer));
  const bool wrong =
      push && Answers::is_awaited(push) && push->type && !same_type(given, push->type);
  const std::string expected(wrong ? plain_name(push->type) : "");
  record_of(replacement).owed_answer = std::move(push);
  if (!wrong) return;
  guarded(&replacement, [&] {
    report(ErrorCode::wrong_answer, &replacement,
           std::string(replacement.state_name()) + " returns " + std::string(plain_name(given)) +
               ", but took the place of a state that owes " + expected +
               ", so that answer will be empty. Derive it from Returns<" + expected + ">.");
  });
}

}  // namespace entracte::detail
