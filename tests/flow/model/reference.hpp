#pragma once

// The rules of docs/states.md and docs/flow.md, written as plainly as possible: vectors, numbers
// for states, and everything worked out afresh when it is needed.

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "flow/model/dice.hpp"

namespace entracte::testing::model {

class Reference : public Side {
 public:
  using Side::Side;

  void request(const Action& action) { ask(0, action); }

  void settle() {
    for (;;) {
      if (std::exchange(thrown_, false)) {
        joined_ = queue_.size();
        raise();
      }
      if (!queue_.empty()) {
        const Wish wish = queue_.front();
        queue_.pop_front();
        joined_ = 0;
        apply(wish);
      } else if (!answer_one() && !rejoin_one()) {
        return;
      }
    }
  }

  bool offer(bool broadcast, int posted = 0) {
    settle();
    bool consumed = false;
    for (std::size_t i = stack_.size(); i-- > 0;) {
      consumed |= event(stack_[i], posted);
      if (!broadcast && (consumed || !layer_of(stack_[i]).input_below)) break;
    }
    settle();
    return consumed;
  }

  void update() {
    std::size_t posted = posts_.size();
    settle();
    for (; posted > 0 && !posts_wait(); --posted) {
      const int number = posts_.front();
      posts_.pop_front();
      offer(true, number);
    }
    advance_loads();
    settle();
    for (const int id : stack_) {
      if (!actors_[id].paused) run_updates(id);
    }
    for (Wish& wish : parked_) wish.ready |= std::exchange(wish.ready_after_update, false);
    if (transition_left_ > 0) {
      if (--transition_left_ == 0) release(held_);
    }
    settle();
  }

  void draw() {
    settle();
    for (const int id : stack_) {
      if (all_above(id, &Layer::draw_below)) hook("draw", id);
    }
  }

  std::size_t size() const { return stack_.size(); }
  bool running() const { return !stack_.empty() || !queue_.empty() || !parked_.empty(); }
  int exit_code() const { return exit_code_; }

  std::set<std::string> cases;  ///< Rare ones that have come up, and that the log does not show.

 private:
  enum class Listener { none, opener, guard };
  struct Duty {
    Listener listener = Listener::none;
    int opener = 0;
    bool answer = false;
  };
  struct Actor {
    Plan plan;
    int opener = 0;
    Duty duty;
    bool paused = false, entering = false, failed = false, removed_itself = false;
    int updates = 0;
    std::vector<int> asking_for;  ///< The parked wishes that wait for its guard's question.
    int halves = 2, owed_halves = 0, tick_halves = 2;
    std::vector<std::pair<int, int>> timed_halves;  ///< Each with the ticks that it has left.
    Plan preload;                                   ///< None if its id is 0.
    int preload_updates = 0;
    bool held = false;
    Action stands_for;  ///< For a stand-in, whose id is below zero and which has no hooks.
    int request = 0;
  };
  struct Wish {
    int number = 0;
    Action action;
    int asker = 0;
    Duty duty;
    bool ignored = false, was_parked = false, ready = false, ready_after_update = false;
    std::vector<int> approved;
    int load_updates = -1;  ///< Left until its load ends; -1 before it starts.
  };

  bool here(int id) const { return std::count(stack_.begin(), stack_.end(), id) != 0; }
  Layer layer_of(int id) { return actors_[id].plan.layer; }
  bool all_above(int id, bool Layer::* flag) {
    return std::all_of(std::find(stack_.begin(), stack_.end(), id) + 1, stack_.end(),
                       [&](int above) { return layer_of(above).*flag; });
  }
  void error(ErrorCode code) { note("error", static_cast<int>(code)); }
  static Verb kind(const Wish& wish) {
    const Verb verb = wish.action.verb;
    return verb == Verb::answer || verb == Verb::fail ? Verb::pop : verb;
  }
  bool orphaned(const Wish& wish) {
    return wish.asker && !here(wish.asker) && actors_[wish.asker].removed_itself &&
           (kind(wish) == Verb::push || kind(wish) == Verb::change_all);
  }
  bool stale(const Wish& wish) {
    return wish.asker && (wish.ignored || (!here(wish.asker) && !orphaned(wish)));
  }

  // Hooks.

  void act(int id) {
    for (const Action& action : dice.actions()) ask(id, action);
  }
  void hook(const char* name, int id) {
    if (id < 0) return;
    note(name, id);
    act(id);
  }
  bool event(int id, int posted) {
    if (id < 0) return false;
    if (posted) note("posted", posted);
    hook("event", id);
    return dice.roll(4) == 0;
  }
  template <class Body>
  bool guarded(Body body) {
    if (!throws(body)) return true;
    if (std::exchange(thrown_, true)) error(ErrorCode::exception);
    return false;
  }

  void ask(int id, const Action& action, Listener listener = Listener::opener) {
    if (action.verb == Verb::raise) return raise();
    if (action.verb >= Verb::scale) return change_timing(actors_[id], action);
    if (action.verb == Verb::fail) {
      error(ErrorCode::failed);
      actors_[id].failed = actors_[id].entering;
      if (actors_[id].entering || exiting_) return;
    }
    Wish wish{.number = ++wishes_, .action = action};
    wish.asker = action.by_stack || action.verb == Verb::quit ? 0 : id;
    if (action.verb == Verb::push && action.listens) wish.duty = {listener, wish.asker};
    if (action.uses_preload) use_preload(id, wish);
    wish.ignored = exiting_ && action.verb != Verb::quit;
    if (wish.ignored) error(ErrorCode::request_from_exit);
    queue_.insert(queue_.begin() + static_cast<std::ptrdiff_t>(joined_++), wish);
  }

  // Requests.

  void drop(const Wish& wish) {
    destroy_unborn(wish);
    if (!stale(wish)) owe(wish.duty);
  }

  void destroy_unborn(const Wish& wish) {
    const Plan& plan = wish.action.plan;
    if (kind(wish) <= Verb::change_all && !plan.loads && unborn_.insert(plan.id).second) {
      note("destroy", plan.id);
    }
  }

  std::vector<int> leaving(const Wish& wish, int subject) {
    if (kind(wish) == Verb::change_all || kind(wish) == Verb::quit) return stack_;
    std::vector<int> going;
    if (kind(wish) == Verb::push) return going;
    bool above_home = false;
    for (const int id : stack_) {
      const Layer flags = layer_of(id);
      const bool hud = flags.update_below && flags.draw_below && flags.input_below;
      const bool named = kind(wish) == Verb::pop_to ? above_home && !hud : id == subject;
      if (named || std::count(going.begin(), going.end(), actors_[id].opener)) going.push_back(id);
      above_home |= id == home_of(subject);
    }
    return going;
  }

  int home_of(int subject) {
    int home = 0;
    for (const int id : stack_) {
      if (actors_[id].plan.home) home = id;
      if (id == subject) break;
    }
    return home;
  }

  bool is_misuse(const Wish& wish, int subject) {
    const std::size_t before = log.size();
    if (kind(wish) == Verb::pop && !subject) error(ErrorCode::empty_stack);
    if (kind(wish) == Verb::pop_to && !home_of(subject)) error(ErrorCode::no_such_state);
    if (kind(wish) == Verb::push && stack_.size() >= depth_limit) error(ErrorCode::too_deep);
    return log.size() != before;
  }

  void apply(const Wish& wish) {
    if (wish.ignored || stale(wish) || repeats(wish)) return drop(wish);
    const int subject = wish.asker ? wish.asker : stack_.empty() ? 0 : stack_.back();
    if (is_misuse(wish, subject)) return drop(wish);
    supersede(wish);
    const std::vector<int> going = leaving(wish, subject);
    const bool stands_in = wish.action.plan.alone && wish.load_updates < 0 && !going.empty();
    if (!passes_guards(wish, going) || (!stands_in && !is_loaded(wish))) return;
    if (kind(wish) == Verb::quit) return quit(wish);

    Actor next{.plan = wish.action.plan};
    if (stands_in) {
      next = {.plan = {.id = -next.plan.id, .layer = next.plan.layer}, .stands_for = wish.action};
    }
    std::vector<int> held_before;
    if (wish.action.held) {
      held_before = std::exchange(held_, {});
      transition_left_ = 2;
      next.held = kind(wish) <= Verb::change_all && !stands_in;
      if (next.held) held_ = {next.plan.id};
      if (kind(wish) > Verb::change_all) hold_uncovered(going, held_before);
    }
    replace(wish, subject, going, next);
    release(held_before);
  }

  void replace(const Wish& wish, int subject, const std::vector<int>& going, Actor next) {
    auto place = static_cast<std::ptrdiff_t>(stack_.size() - going.size());
    if (kind(wish) == Verb::push) {
      next.opener = orphaned(wish) ? actors_[wish.asker].opener : wish.asker;
      next.duty = wish.duty;
    } else if (kind(wish) == Verb::change && subject) {
      place = std::find(stack_.begin(), stack_.end(), subject) - stack_.begin();
      next.opener = actors_[subject].opener;
      next.duty = std::exchange(actors_[subject].duty, {});
    } else if (wish.action.verb == Verb::answer) {
      actors_[subject].duty.answer = wish.action.value != 0;
    }
    remove(going, wish.asker);
    if (kind(wish) <= Verb::change_all) return enter(next, place);
    if (wish.action.verb == Verb::fail && stack_.empty()) exit_code_ = 1;
    refresh(0);
  }

  void quit(const Wish& wish) {
    const auto discard = [this] {
      joined_ = 0;
      for (const Wish& one : std::exchange(queue_, {})) drop(one);
      for (const Wish& one : std::exchange(parked_, {})) drop(one);
    };
    discard();
    remove(std::vector(stack_), 0);
    discard();
    transition_left_ = 0;
    exit_code_ = wish.action.value;
  }

  void remove(const std::vector<int>& going, int asker) {
    for (auto id = going.rbegin(); id != going.rend(); ++id) {
      exiting_ = true;
      guarded([&] { hook("exit", *id); });
      exiting_ = false;
      actors_[*id].removed_itself = *id == asker;
      destroy(*id);
    }
  }

  void destroy(int id) {
    for (const int number : actors_[id].asking_for) {
      if (Wish* wish = find_parked(number)) wish->ready = true;
    }
    std::erase(stack_, id);
    owe(actors_[id].duty);
    const auto take_along = [&](const Wish& wish) {
      if (wish.asker == id && !wish.ignored && !orphaned(wish)) destroy_unborn(wish);
    };
    std::for_each(queue_.begin(), queue_.end(), take_along);
    std::for_each(parked_.begin(), parked_.end(), take_along);
    if (id > 0) note("destroy", id);
  }

  void enter(const Actor& next, std::ptrdiff_t place) {
    const int id = next.plan.id;
    Actor& actor = actors_[id] = next;
    stack_.insert(stack_.begin() + place, id);
    exit_code_ = 0;
    refresh(id);
    actor.entering = true;
    if (id < 0) ask_for_real_state(id);
    const bool entered = guarded([&] { hook("enter", id); }) && !actor.failed;
    actor.entering = false;
    if (!entered) {
      destroy(id);
      if (stack_.empty()) exit_code_ = 1;
    }
    refresh(0);
  }

  void refresh(int except) {
    const auto set = [&](int id, bool paused) {
      if (id == except || actors_[id].paused == paused) return;
      if ((all_above(id, &Layer::update_below) && !actors_[id].held) == paused) return;
      actors_[id].paused = paused;
      guarded([&] { hook(paused ? "pause" : "resume", id); });
    };
    for (auto id = stack_.rbegin(); id != stack_.rend(); ++id) set(*id, true);
    for (const int id : stack_) set(id, false);
  }

  // Answers.

  void owe(const Duty& duty) {
    if (duty.listener != Listener::none) answers_.push_back(duty);
  }

  bool answer_one() {
    std::erase_if(answers_, [&](const Duty& duty) { return duty.opener && !here(duty.opener); });
    const auto found = std::find_if(answers_.begin(), answers_.end(), [&](const Duty& duty) {
      return duty.listener == Listener::guard || !actors_[duty.opener].paused;
    });
    if (found == answers_.end()) return false;
    const Duty duty = *found;
    answers_.erase(found);
    if (duty.listener == Listener::opener) {
      note(duty.answer ? "yes" : "no", duty.opener);
      if (duty.opener) guarded([&] { act(duty.opener); });
      return true;
    }
    for (const int number : std::exchange(actors_[duty.opener].asking_for, {})) {
      if (Wish* wish = find_parked(number); wish && duty.answer) {
        wish->approved.push_back(duty.opener);
        wish->ready = true;
      } else {
        refuse(number);
      }
    }
    return true;
  }

  // Requests that wait.

  Wish* find_parked(int number) {
    const auto found = std::find_if(parked_.begin(), parked_.end(),
                                    [&](const Wish& wish) { return wish.number == number; });
    return found == parked_.end() ? nullptr : &*found;
  }
  void park(Wish wish) {
    wish.was_parked = true;
    wish.ready = false;
    parked_.push_back(wish);
  }
  void refuse(int number) {
    if (const Wish* wish = find_parked(number)) drop(*wish);
    std::erase_if(parked_, [&](const Wish& wish) { return wish.number == number; });
  }
  bool is_same_asker(const Wish& wish, const Wish& parked) {
    return !wish.was_parked && parked.asker == wish.asker && (!wish.asker || here(wish.asker));
  }

  bool repeats(const Wish& wish) {
    return wish.action.verb != Verb::fail &&
           std::any_of(parked_.begin(), parked_.end(), [&](const Wish& parked) {
             return is_same_asker(wish, parked) && kind(parked) == kind(wish) &&
                    parked.action.plan.home == wish.action.plan.home;
           });
  }

  void supersede(const Wish& wish) {
    if (kind(wish) == Verb::push || kind(wish) == Verb::quit) return;
    for (const Wish& parked : std::vector(parked_)) {
      if (is_same_asker(wish, parked)) refuse(parked.number);
    }
  }

  bool rejoin_one() {
    for (const Wish& wish : parked_) {
      if (!stale(wish) && !(wish.ready && (orphaned(wish) || !actors_[wish.asker].paused)))
        continue;
      queue_.push_back(wish);
      joined_ = 1;
      std::erase_if(parked_, [&](const Wish& one) { return one.number == queue_[0].number; });
      return true;
    }
    return false;
  }

  bool passes_guards(const Wish& wish, const std::vector<int>& going) {
    if (wish.action.verb == Verb::quit || wish.action.verb == Verb::fail) return true;
    for (auto id = going.rbegin(); id != going.rend(); ++id) {
      Actor& actor = actors_[*id];
      if (actor.plan.guarding == Guarding::none) continue;
      if (std::count(wish.approved.begin(), wish.approved.end(), *id)) continue;
      if (actor.asking_for.empty()) {
        note("guard", *id);
        if (actor.plan.guarding == Guarding::decides) {
          if (dice.roll(2) == 0) continue;
          drop(wish);
          return false;
        }
        ask(*id, {.verb = Verb::push, .listens = true, .plan = dice.plan()}, Listener::guard);
      }
      actor.asking_for.push_back(wish.number);
      park(wish);
      return false;
    }
    return true;
  }

  bool is_loaded(Wish wish) {
    if (!wish.action.plan.loads || wish.load_updates == 0) return true;
    if (wish.load_updates < 0) wish.load_updates = Dice::updates_for_load(loads_++);
    loading_.push_back(wish.number);
    park(wish);
    return false;
  }

  void advance_loads() {
    for (const int id : stack_) actors_[id].preload_updates -= actors_[id].preload_updates > 0;
    for (const int number : std::vector(loading_)) {
      Wish* wish = find_parked(number);
      if (wish && --wish->load_updates > 0) continue;
      std::erase(loading_, number);
      if (!wish) continue;
      (wish->action.posts_wait ? wish->ready_after_update : wish->ready) = true;
      if (!wish->action.plan.load_fails) continue;
      const bool handled = wish->asker > 0 && here(wish->asker) &&
                           (note("load failed", wish->asker), dice.roll(2) == 0);
      if (!handled) error(ErrorCode::load_failed);
      if (!handled && stack_.empty() && queue_.empty()) ask(0, {.verb = Verb::quit, .value = 1});
      refuse(number);
    }
  }

  // Time scales, which are counted in halves.

  static int halves_of(const Actor& actor) {
    for (auto one = actor.timed_halves.rbegin(); one != actor.timed_halves.rend(); ++one) {
      if (one->second > 0) return one->first;
    }
    return actor.halves;
  }

  void run_updates(int id) {
    if (id < 0) return update_stand_in(id);
    Actor& actor = actors_[id];
    const int halves = actor.tick_halves = halves_of(actor);
    for (auto& timed : actor.timed_halves) --timed.second;
    actor.owed_halves =
        halves == 2 ? 2 : std::min(actor.owed_halves, halves > 2 ? halves : 0) + halves;
    if (actor.owed_halves <= 0) cases.insert("skipped update");
    for (int count = 0; actor.owed_halves > 0 && (count == 0 || queue_.empty()); ++count) {
      if (count > 0) cases.insert("repeated update");
      actor.owed_halves -= 2;
      note("index", actor.updates++);
      hook("update", id);
    }
  }

  void change_timing(Actor& actor, const Action& action) {
    if (action.verb == Verb::post) return posts_.push_back(action.value);
    if (action.verb == Verb::preload) {
      if (exiting_) return;
      actor.preload = action.plan;
      actor.preload_updates = Dice::updates_for_load(loads_++);
      return;
    }
    if (action.value > 0) {
      actor.timed_halves.emplace_back(action.halves, action.value);
    } else {
      actor.halves = action.halves;
      actor.timed_halves.clear();
    }
    if (action.halves < actor.tick_halves) actor.owed_halves = std::min(actor.owed_halves, 0);
  }

  // Preloads, stand-ins, and what waits for a request.

  void use_preload(int id, Wish& wish) {
    Actor& actor = actors_[id];
    if (actor.preload.id == 0) return;
    wish.action.plan = std::exchange(actor.preload, {});
    const bool failed = actor.preload_updates == 0 && wish.action.plan.load_fails;
    if (!failed) wish.load_updates = actor.preload_updates;
    if (!failed) cases.insert(wish.load_updates > 0 ? "preload at work" : "preload complete");
    note("preloaded", id);
    note("ready", wish.load_updates == 0);
  }

  void ask_for_real_state(int id) {
    cases.insert("stand-in");
    Action action = actors_[id].stands_for;
    action.verb = Verb::change;
    action.by_stack = action.uses_preload = action.plan.alone = false;
    ask(id, action);
    actors_[id].request = wishes_;
  }

  void update_stand_in(int id) {
    if (find_parked(actors_[id].request)) return;
    cases.insert("stand-in gives up");
    ask(id, {.verb = stack_.size() == 1 ? Verb::quit : Verb::pop, .value = 1});
  }

  bool posts_wait() {
    const auto holds = [](const Wish& wish) { return wish.action.posts_wait; };
    const bool wait = std::any_of(parked_.begin(), parked_.end(), holds);
    if (wait) cases.insert("posts wait");
    return wait;
  }

  void hold_uncovered(const std::vector<int>& going, std::vector<int>& held_before) {
    for (auto id = stack_.rbegin(); id != stack_.rend(); ++id) {
      if (std::count(going.begin(), going.end(), *id)) continue;
      if (actors_[*id].paused) {
        cases.insert("held by a pop");
        actors_[*id].held = true;
        held_.insert(held_.begin(), *id);
        std::erase(held_before, *id);
      }
      if (!layer_of(*id).update_below) return;
    }
  }

  void release(std::vector<int>& held) {
    for (const int id : std::exchange(held, {})) {
      actors_[id].held = false;
      refresh(0);
    }
  }

  std::map<int, Actor> actors_;  ///< Number 0 stands for the stack itself.
  std::vector<int> stack_;
  std::deque<Wish> queue_;
  std::size_t joined_ = 0;  ///< Where in the queue the next wish goes.
  std::vector<Wish> parked_;
  std::vector<Duty> answers_;
  std::vector<int> loading_;
  std::set<int> unborn_;  ///< Destroyed without having entered.
  std::deque<int> posts_;
  std::vector<int> held_;
  int transition_left_ = 0;
  int wishes_ = 0;
  std::uint64_t loads_ = 0;
  bool exiting_ = false;
  bool thrown_ = false;
  int exit_code_ = 0;
};

}  // namespace entracte::testing::model
