// The timing of transitions. What they look like is the presenter's business.

#include <algorithm>

#include <entracte/core/extension.hpp>
#include <entracte/flow/transition.hpp>

#include "core/scopes.hpp"
#include "flow/cover.hpp"
#include "flow/scene.hpp"

namespace entracte {
namespace detail {
namespace {

using States = std::vector<State*>;

bool contains(const States& states, const State* state) {
  return std::find(states.begin(), states.end(), state) != states.end();
}

// What will be visible once the request has been applied.
States visible_after(Stack& stack, const Ticket& request, const States& leaving) {
  State* incoming = request.incoming();
  States all;
  for (State* state : states(stack)) {
    if (!contains(leaving, state)) {
      all.push_back(state);
    } else if (incoming && state == leaving.back()) {
      all.push_back(std::exchange(incoming, nullptr));
    }
  }
  if (incoming) all.push_back(incoming);
  auto first = all.end();
  while (first != all.begin()) {
    --first;
    if (!inspect(**first).layer.draw_below) break;
  }
  return {first, all.end()};
}

States without_huds(States states) {
  std::erase_if(states, [](const State* state) { return is_hud(inspect(*state).layer); });
  return states;
}

// What a request is about to do to the picture.
struct Outlook {
  Outlook(Stack& stack, const Ticket& request)
      : leaving(request.leaving()),
        before(visible_states(stack)),
        after(visible_after(stack, request, leaving)),
        restarts(contains(leaving, request.incoming())) {}

  bool changes_screen() const { return restarts || without_huds(before) != without_huds(after); }

  States leaving;
  States before;
  States after;
  bool restarts;
};

// The paused states that will run once these have left, from the bottom up.
States uncovered_by(Stack& stack, const States& leaving) {
  States found;
  for (State* state = stack.top(); state; state = inspect(*state).below) {
    if (contains(leaving, state)) continue;
    if (state->is_paused()) found.insert(found.begin(), state);
    if (!inspect(*state).layer.update_below) break;
  }
  return found;
}

}  // namespace

/// Starts, advances and ends a stack's transitions.
class Director final : public Interceptor {
 public:
  explicit Director(Stack& stack)
      : Interceptor({Topic::requests, Topic::updates, Topic::drawing}, {Hook::enter}),
        stack_(stack) {}

  void set_default(Transition transition) { default_ = std::move(transition); }
  void set_presenter(Presenter* presenter) { presenter_ = presenter; }

  std::optional<float> progress() const {
    if (!scene_) return std::nullopt;
    return scene_->progress_at(drawing_ ? alpha_ : 1.0f);
  }

  bool hides_new_picture() const {
    if (!scene_) return false;
    if (scene_->stops_at) return true;
    const Duration allowance = std::chrono::milliseconds(scene_->transition.covers_ ? 0 : 250);
    return scene_->progress_at(1) < 0.5f && scene_->elapsed + allowance < scene_->time_at(0.5f);
  }

  Cover cover(const Ticket& request, bool may_begin) {
    if (may_begin && !(scene_ && scene_->hides)) begin_cover(request);
    if (!scene_ || scene_->hides != request || !scene_->stops_at) return Cover::none;
    return scene_->elapsed < *scene_->stops_at ? Cover::closing : Cover::closed;
  }

  void on_request(const Ticket& request) override {
    if (request.kind() == RequestKind::quit) return;
    if (!scene_ && named_or_default(request).duration() <= Duration::zero()) return;

    const Interlude* interlude = request.option<Interlude>();
    const Ticket& served = interlude ? interlude->request : request;
    const bool continues = scene_ && served && scene_->hides == served;
    const Outlook outlook(stack_, request);
    const Transition* chosen = continues ? &scene_->transition : choose(request, outlook);
    if (!chosen) return cut(request, outlook);

    auto next = make_scene(*chosen, request);
    const States& before = next->old = outlook.before;
    const States& after = outlook.after;
    next->leads_to_stand_in = !served && chosen->covers_;
    next->live = chosen->lingers_ && served && !outlook.leaving.empty() && !outlook.restarts;
    while (next->shared < std::min(before.size(), after.size()) &&
           before[next->shared] == after[next->shared] &&
           !contains(outlook.leaving, after[next->shared])) {
      ++next->shared;
    }
    // A loading screen comes with the cover, and goes with the transition of the state after it.
    if (interlude && chosen->covers_ && (continues || request.kind() == RequestKind::pop)) {
      next->hides = served;
    }
    if (continues) hand_over(*next);
    next->interrupts = scene_ != nullptr;
    begin(std::move(next), request, outlook);
  }

  void on_applied(const Ticket& request) override {
    to_hold_ = nullptr;
    // Only now, so that a held state which this request has covered or removed is not resumed.
    release(held_before_);
    if (!scene_) return;
    if (request.kind() == RequestKind::quit) return end();
    scene_->trim_shared();
  }

  // The cover opens again, on what is there.
  void on_dropped(const Ticket& request, std::string_view /*why*/) override {
    if (!scene_ || scene_->hides != request) return;
    const float progress = scene_->progress_at(1);
    scene_->hides = {};
    scene_->stops_at.reset();
    if (scene_->one_picture) scene_->jump_to(scene_->time_at(1 - progress));
  }

  void before_hook(State& state, Hook /*hook*/) override {
    if (&state != to_hold_) return;
    hold(state);
    held_.push_back(&state);
  }

  void on_removed(const State& state) override {
    std::erase(held_, &state);
    std::erase(held_before_, &state);
    if (scene_) scene_->forget(state);
  }

  void after_update(Duration dt) override {
    if (!scene_) return;
    scene_->advance(dt);
    if (!scene_->stops_at && scene_->elapsed >= scene_->transition.duration()) end();
  }

  bool draw_instead(float alpha) override {
    alpha_ = alpha;
    if (!scene_) return false;
    const Override drawing(drawing_, true);
    if (presenter_) {
      presenter_->draw(*scene_);
      return true;
    }
    // What arrives is drawn over what leaves, and what is uncovered under it.
    const bool arrives = scene_->kind() <= RequestKind::change_all;
    scene_->draw_shared();
    if (!arrives) scene_->draw_new(scene_->shared);
    for (State* state : scene_->old) {
      if (is_lingering(*state)) draw_state(*state, alpha);
    }
    if (arrives) scene_->draw_new(scene_->shared);
    return true;
  }

 private:
  const Transition& named_or_default(const Ticket& request) const {
    const Transition* named = request.option<Transition>();
    return named ? *named : default_;
  }

  // Null for a cut.
  const Transition* choose(const Ticket& request, const Outlook& outlook) const {
    const Transition& chosen = named_or_default(request);
    const bool takes_default =
        request.can_be_refused() && !outlook.before.empty() && outlook.changes_screen();
    const bool applies = &chosen != &default_ || takes_default;
    return applies && chosen.duration() > Duration::zero() ? &chosen : nullptr;
  }

  std::unique_ptr<Scene> make_scene(const Transition& transition, const Ticket& request) const {
    auto scene = std::make_unique<Scene>(stack_, alpha_);
    scene->transition = transition;
    scene->look = transition.effect_;
    scene->request_kind = request.kind();
    return scene;
  }

  void cut(const Ticket& request, const Outlook& outlook) {
    if (!scene_) return;
    // A pause menu must not open in the dark.
    if (scene_->stops_at && outlook.changes_screen()) return end();
    if (scene_->live && strands_lingering(request, outlook.leaving)) freeze();
  }

  void begin_cover(const Ticket& request) {
    if (!named_or_default(request).covers_) return;
    const Transition* chosen = choose(request, Outlook(stack_, request));
    if (!chosen) return;
    if (!scene_ || scene_->one_picture) {
      auto next = make_scene(*chosen, request);
      next->one_picture = true;
      if (scene_) next->jump_to(next->time_at(1 - scene_->progress_at(1)));
      scene_ = std::move(next);
      if (presenter_) run_without_requests(stack_, [this] { presenter_->begin(stack_, *scene_); });
    } else if (!std::exchange(scene_->leads_to_stand_in, false) ||
               scene_->elapsed > Duration::zero()) {
      return;
    }
    scene_->hides = request;
    scene_->stops_at = scene_->time_at(0.5f);
  }

  // `next` begins as covered as the picture is now, and covers it further. What is drawn from here
  // until it begins is its old picture, which must be bare.
  void hand_over(Scene& next) {
    const float progress = scene_->progress_at(1);
    next.jump_to(progress > 0.5f ? next.time_at(1 - progress) : scene_->elapsed);
    if (scene_->one_picture || progress > 0.5f) return scene_.reset();
    scene_->jump_to({});
  }

  // A lingering state may refer to its opener, so it must not outlive it.
  bool strands_lingering(const Ticket& request, const States& leaving) const {
    const States& lingering = lingering_states(stack_);
    return contains(lingering, request.incoming()) ||
           std::any_of(lingering.begin(), lingering.end(),
                       [&](const State* one) { return contains(leaving, inspect(*one).opener); });
  }

  void freeze() {
    const Finally always([this] {
      scene_->live = false;
      end_lingering(stack_);
    });
    if (presenter_) run_without_requests(stack_, [this] { presenter_->freeze(*scene_); });
  }

  void begin(std::unique_ptr<Scene> next, const Ticket& request, const Outlook& outlook) {
    // Even if a draw hook throws: the request is applied all the same.
    const Finally always([&] {
      end_lingering(stack_);
      scene_ = std::move(next);
      held_before_ = std::exchange(held_, {});
      if (scene_->live) request.linger();
      if (scene_->transition.holds_ && !request.option<Interlude>()) hold_for(request, outlook);
    });
    if (presenter_) run_without_requests(stack_, [&] { presenter_->begin(stack_, *next); });
  }

  void hold_for(const Ticket& request, const Outlook& outlook) {
    to_hold_ = request.incoming();
    if (to_hold_) return;
    held_ = uncovered_by(stack_, outlook.leaving);
    for (State* state : held_) {
      hold(*state);
      std::erase(held_before_, state);
    }
  }

  // One at a time, since a hook may destroy a borrowed state.
  static void release(States& held) {
    while (!held.empty()) {
      State& state = *held.front();
      held.erase(held.begin());
      release_held(state);
    }
  }

  void end() {
    scene_.reset();
    end_lingering(stack_);
    release(held_);
    if (presenter_) presenter_->end();
  }

  Stack& stack_;
  Transition default_;
  Presenter* presenter_ = nullptr;
  std::unique_ptr<Scene> scene_;
  const State* to_hold_ = nullptr;  ///< When it enters.
  States held_;
  States held_before_;  ///< By a transition that is being superseded.
  float alpha_ = 1.0f;
  bool drawing_ = false;
};

Cover cover_load(Stack& stack, const Ticket& request, bool may_begin) {
  auto* director = find_extension<Director>(stack);
  return director ? director->cover(request, may_begin) : Cover::none;
}

void set_presenter(Stack& stack, Presenter* presenter) {
  extension<Director>(stack).set_presenter(presenter);
}

}  // namespace detail

void prepare_option(Stack& stack, const Transition& /*transition*/) {
  detail::extension<detail::Director>(stack);
}

void set_default_transition(Stack& stack, Transition transition) {
  detail::extension<detail::Director>(stack).set_default(std::move(transition));
}

std::optional<float> transition_progress(Stack& stack) {
  const auto* director = detail::find_extension<detail::Director>(stack);
  return director ? director->progress() : std::nullopt;
}

bool transition_hides(Stack& stack) {
  const auto* director = detail::find_extension<detail::Director>(stack);
  return director && director->hides_new_picture();
}

bool is_lingering(const State& state) {
  return detail::inspect(state).phase == detail::Phase::lingering;
}

}  // namespace entracte
