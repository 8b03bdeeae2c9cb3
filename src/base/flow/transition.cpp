// The timing of transitions. What they look like is the presenter's business.

#include <algorithm>

#include <entracte/core/extension.hpp>
#include <entracte/flow/transition.hpp>

#include "core/scopes.hpp"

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

}  // namespace

/// One running transition.
class Scene final : public TransitionScene {
 public:
  Scene(Stack& stack, const float& alpha) : stack_(stack), alpha_(alpha) {}

  const Effect* effect() const override { return look.get(); }
  RequestKind kind() const override { return request_kind; }
  float progress() const override { return progress_at(alpha_); }
  bool old_is_live() const override { return live; }
  bool interrupted() const override { return interrupts; }
  std::size_t shared_count() const override { return shared; }

  void draw_old(std::size_t skip) const override {
    for (std::size_t i = skip; i < old.size(); ++i) draw_state(*old[i], alpha_);
  }
  void draw_new(std::size_t skip) const override {
    std::size_t i = 0;
    for (State* state = lowest_visible(stack_); state; state = inspect(*state).above) {
      if (i++ >= skip) draw_state(*state, alpha_);
    }
  }
  void draw_shared() const override {
    for (std::size_t i = 0; i < shared; ++i) draw_state(*old[i], alpha_);
  }

  // Like the game's own motion, the picture lies between the last two updates.
  float progress_at(float alpha) const {
    const double shown = static_cast<double>(elapsed.count()) -
                         static_cast<double>(last_step.count()) * (1.0 - alpha);
    const auto fraction = static_cast<float>(
        std::clamp(shown / static_cast<double>(transition.duration().count()), 0.0, 1.0));
    return transition.easing() ? transition.easing()(fraction) : fraction;
  }

  // Keeps `shared` true to what is visible now.
  void trim_shared() {
    std::size_t same = 0;
    for (State* state = lowest_visible(stack_); same < shared && state == old[same]; ++same) {
      state = inspect(*state).above;
    }
    shared = same;
  }

  void forget(const State& state) {
    const auto found = std::find(old.begin(), old.end(), &state);
    if (found == old.end()) return;
    shared = std::min(shared, static_cast<std::size_t>(found - old.begin()));
    old.erase(found);
  }

  Transition transition;
  std::shared_ptr<const Effect> look;
  RequestKind request_kind{};
  Duration elapsed{};
  Duration last_step{};
  States old;  ///< What was visible before, and still exists.
  std::size_t shared = 0;
  bool live = false;
  bool interrupts = false;

 private:
  Stack& stack_;
  const float& alpha_;
};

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

  void on_request(const Ticket& request) override {
    const Transition* named = request.option<Transition>();
    if (request.kind() == RequestKind::quit) return;
    if (!scene_ && (named ? *named : default_).duration() <= Duration::zero()) return;

    const States leaving = request.leaving();
    const States before = visible_states(stack_);
    const States after = visible_after(stack_, request, leaving);
    const bool restarts = contains(leaving, request.incoming());
    const bool takes_default = request.can_be_refused() && !before.empty() &&
                               (restarts || without_huds(before) != without_huds(after));
    const Transition* chosen = named ? named : takes_default ? &default_ : nullptr;
    if (!chosen || chosen->duration() <= Duration::zero()) {
      if (scene_ && scene_->live && strands_lingering(request, leaving)) freeze();
      return;
    }

    auto next = std::make_unique<Scene>(stack_, alpha_);
    next->transition = *chosen;
    next->look = chosen->effect_;
    next->request_kind = request.kind();
    next->old = before;
    next->live = chosen->lingers_ && !leaving.empty() && !restarts;
    next->interrupts = scene_ != nullptr;
    while (next->shared < std::min(before.size(), after.size()) &&
           before[next->shared] == after[next->shared] && !contains(leaving, after[next->shared])) {
      ++next->shared;
    }
    begin(std::move(next), request);
  }

  void on_applied(const Ticket& request) override {
    // Only now, so that a held state which this request has covered or removed is not resumed.
    if (State* state = std::exchange(held_before_, nullptr)) release_held(*state);
    if (!scene_) return;
    if (request.kind() == RequestKind::quit) return end();
    scene_->trim_shared();
  }

  void before_hook(State& state, Hook /*hook*/) override {
    if (inspect(state).held) held_ = &state;
  }

  void on_removed(const State& state) override {
    if (held_ == &state) held_ = nullptr;
    if (held_before_ == &state) held_before_ = nullptr;
    if (scene_) scene_->forget(state);
  }

  void after_update(Duration dt) override {
    if (!scene_) return;
    scene_->elapsed += dt;
    scene_->last_step = dt;
    if (scene_->elapsed >= scene_->transition.duration()) end();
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

  void begin(std::unique_ptr<Scene> next, const Ticket& request) {
    // Even if a draw hook throws: the request is applied all the same.
    const Finally always([&] {
      end_lingering(stack_);
      scene_ = std::move(next);
      held_before_ = std::exchange(held_, nullptr);
      if (scene_->live) request.linger();
      if (scene_->transition.holds_) request.hold();
    });
    if (presenter_) run_without_requests(stack_, [&] { presenter_->begin(stack_, *next); });
  }

  void end() {
    scene_.reset();
    end_lingering(stack_);
    if (State* state = std::exchange(held_, nullptr)) release_held(*state);
    if (presenter_) presenter_->end();
  }

  Stack& stack_;
  Transition default_;
  Presenter* presenter_ = nullptr;
  std::unique_ptr<Scene> scene_;
  State* held_ = nullptr;
  State* held_before_ = nullptr;  ///< By a transition that is being superseded.
  float alpha_ = 1.0f;
  bool drawing_ = false;
};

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

bool is_lingering(const State& state) {
  return detail::inspect(state).phase == detail::Phase::lingering;
}

}  // namespace entracte
