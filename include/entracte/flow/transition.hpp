#pragma once

#include <entracte/core/stack.hpp>
#include <entracte/time/easing.hpp>

namespace entracte {
namespace detail {
/// How a transition looks. Only the presenter knows what is in one.
class Effect;
class Director;
}  // namespace detail

/// How one picture gives way to the next: `change<Play>().with(fade(300ms))`. The request itself
/// is applied at once, as ever. A game with its own renderer passes a plain `Transition(300ms)`
/// and draws by `transition_progress`.
class Transition {
 public:
  /// A cut: no transition, even where there is a default.
  Transition() = default;
  explicit Transition(AnyDuration duration, Easing curve = ease::linear,
                      std::shared_ptr<const detail::Effect> effect = nullptr)
      : duration_(duration), easing_(curve), effect_(std::move(effect)) {}

  /// A copy in which the old state keeps moving: it is updated and drawn, can no longer act, and
  /// gets `on_exit` at the end.
  [[nodiscard]] Transition lingering() const {
    Transition copy = *this;
    copy.lingers_ = true;
    return copy;
  }

  /// A copy in which the new state, or those that a pop uncovers, wait paused until the end.
  [[nodiscard]] Transition held() const {
    Transition copy = *this;
    copy.holds_ = true;
    return copy;
  }

  /// A copy that promises to show nothing of either picture at progress 0.5, as `fade` does. For a
  /// state that loads, it starts at once and waits there.
  [[nodiscard]] Transition covering() const {
    Transition copy = *this;
    copy.covers_ = true;
    return copy;
  }

  Duration duration() const { return duration_; }
  Easing easing() const { return easing_; }

 private:
  friend class detail::Director;
  friend void prepare_option(Stack& stack, const Transition& transition);

  Duration duration_{};
  Easing easing_ = ease::linear;
  std::shared_ptr<const detail::Effect> effect_;
  bool lingers_ = false;
  bool holds_ = false;
  bool covers_ = false;
};

/// The transition for requests that name none. `quit`, `fail`, the first state and a request that
/// only adds or removes `layer::hud` states never get it.
void set_default_transition(Stack& stack, Transition transition);

/// The eased progress of the running transition, from 0 to 1; empty when none runs.
std::optional<float> transition_progress(Stack& stack);

/// True while a transition has yet to show the new picture: the first half of a `covering` one, and
/// of any other until a quarter of a second before its middle. Menus take no presses then.
bool transition_hides(Stack& stack);

/// True if the state has left the stack and goes on only as the old picture of a transition.
bool is_lingering(const State& state);

namespace detail {

/// The running transition, as a presenter sees it.
class TransitionScene {
 public:
  virtual ~TransitionScene() = default;
  /// Null for a plain `Transition(duration)`.
  virtual const Effect* effect() const = 0;
  virtual RequestKind kind() const = 0;
  /// Eased, and interpolated by the frame's alpha.
  virtual float progress() const = 0;
  /// The old picture is live: draw it with `draw_old` instead of from the snapshot.
  virtual bool old_is_live() const = 0;
  /// It began while another was running, so the snapshot shows a blend that `draw_old` does not.
  virtual bool interrupted() const = 0;
  /// It hides a load, and nothing has changed yet: `draw_new` draws both pictures.
  virtual bool has_one_picture() const = 0;
  /// The progress that it began with, which is above 0 if it takes over from such a one.
  virtual float first_progress() const = 0;
  /// How many states, from the bottom, both pictures begin with: the still background of a modal.
  virtual std::size_t shared_count() const = 0;
  /// Draws a picture, leaving out its lowest `skip` states.
  virtual void draw_old(std::size_t skip = 0) const = 0;
  virtual void draw_new(std::size_t skip = 0) const = 0;
  /// Draws those lowest `shared_count` states.
  virtual void draw_shared() const = 0;
};

/// Gives one stack's transitions their pictures. It is called from that stack's hooks.
class Presenter {
 public:
  virtual ~Presenter() = default;
  /// Before a request that starts a transition changes anything. `draw_now(stack)` draws the
  /// picture to keep; if another transition is running, that calls `draw` for it, so capture into
  /// a spare target. `next` describes the new transition, and its `draw_old` works.
  virtual void begin(Stack& stack, const TransitionScene& next) = 0;
  /// The lingering states must go early: keep `scene.draw_old()` as the snapshot.
  virtual void freeze(const TransitionScene& scene) = 0;
  /// Draws the frame, in place of the stack's own drawing.
  virtual void draw(const TransitionScene& scene) = 0;
  /// No transition runs any more. Not called for one that another supersedes.
  virtual void end() = 0;
};

/// Borrowed; null removes it. Without one, a transition draws the old live picture and the new.
void set_presenter(Stack& stack, Presenter* presenter);

}  // namespace detail
}  // namespace entracte
