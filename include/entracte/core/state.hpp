#pragma once

#include <string>
#include <string_view>
#include <typeinfo>

#include <entracte/core/basics.hpp>
#include <entracte/core/event.hpp>
#include <entracte/core/requester.hpp>

#if defined(__cpp_rtti) || defined(_CPPRTTI)
#define ENTRACTE_DETAIL_RTTI
#endif

namespace entracte {
namespace detail {

class Attachment;
class Pace;
struct StateExtras;

enum class Phase : std::uint8_t {
  made,       ///< Constructed and not yet entered.
  entering,   ///< On the stack; `on_enter` has not returned.
  failing,    ///< As above, and it has called `fail` or thrown.
  active,     ///< On the stack.
  exiting,    ///< In `on_exit`, or its attachments are being destroyed.
  lingering,  ///< Off the stack, but updated and drawn until a transition ends.
  gone,       ///< It has left, or it is a borrowed state between two visits.
};

/// What the stack knows about a state.
struct Record {
  Machine* machine = nullptr;
  State* above = nullptr;
  State* below = nullptr;
  State* opener = nullptr;
  RequestHandle owed_answer;  ///< The push that this state's answer goes to.
  Attachment* first_attachment = nullptr;
  Attachment* last_attachment = nullptr;
  StateExtras* extras = nullptr;
  Pace* pace = nullptr;   ///< Null for one update in each of the stack's.
  TypeId type = nullptr;  ///< Exact if the request constructed it; otherwise as the caller knew it.
  Duration time{};
  std::uint64_t index = 0;
  float alpha = 1.0f;
  Phase phase = Phase::made;
  Source source = Source::borrowed;
  bool paused = false;         ///< The last of `on_pause` and `on_resume` was `on_pause`.
  bool covered = false;        ///< A state above blocks updates.
  bool input_blocked = false;  ///< A state above blocks input.
  bool held = false;           ///< A transition keeps it paused.
  Layer layer;
};

/// For the core alone. Other layers read it with `inspect`.
inline Record& record_of(const State&);
std::string_view plain_name(TypeId);
std::string_view demangled_name(const char* mangled);
void forget_state(State&) noexcept;

}  // namespace detail

/// One screen, phase or mode of a program. Derive from it and override the hooks you need.
/// It makes requests with `push`, `change`, `change_all`, `pop`, `pop_to` and `quit`, sends
/// events with `post` and reaches services with `use`: see `requester.hpp`.
///
/// The constructor takes arguments and may call `use`, but runs while the old state is still
/// alive. Requests, timers, tasks and music start in `on_enter`.
class State : public detail::EntracteRequester<State> {
 public:
  explicit State(Layer lets_through = layer::screen) { record_.layer = lets_through; }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  virtual ~State() { detail::forget_state(*this); }

  /// Reports an error and leaves. From `on_enter`, the state gets no `on_exit`.
  void fail(std::string why);

  Stack& stack() const;

  /// True from `on_pause` until `on_resume`.
  bool is_paused() const { return record_.paused; }

  /// True if this state is on the stack and every state above it lets input through.
  bool takes_input() const;

  /// The name in errors, traces and scripts. By default, the type's name without namespaces.
  virtual std::string_view state_name() const {
#ifdef ENTRACTE_DETAIL_RTTI
    if (record_.source != detail::Source::constructed) {
      return detail::demangled_name(typeid(*this).name());
    }
#endif
    return detail::plain_name(record_.type);
  }

 protected:
  /// The state is on the stack, and the states that it replaces have been destroyed.
  virtual void on_enter() {}
  /// The state is leaving. The only request allowed here is `quit`.
  virtual void on_exit() {}
  /// Updates stop, because a state above blocks them.
  virtual void on_pause() {}
  /// Updates start again.
  virtual void on_resume() {}
  /// Input that the states above let through, or a broadcast.
  virtual void on_event(Event& /*event*/) {}
  /// Advances the state, while it is running.
  virtual void on_update(const Tick& /*tick*/) {}
  /// Draws the state, while it is visible. This can come before its first update.
  virtual void on_draw(const Frame& /*frame*/) {}

 private:
  friend class detail::Machine;
  friend detail::Record& detail::record_of(const State&);

  virtual detail::TypeId returned_type() const { return nullptr; }

  mutable detail::Record record_;
};

/// A state that answers the one that pushed it with a `T`.
template <class T>
class Returns : public State {
 public:
  explicit Returns(Layer lets_through = layer::screen) : State(lets_through) {}

  /// Leaves with no answer.
  using State::pop;

  /// Leaves with an answer.
  Request<> pop(T answer) {
    return Request<>(detail::request_pop(detail::Origin(*this), detail::box<T>(std::move(answer))));
  }

 private:
  detail::TypeId returned_type() const final { return detail::type_id<T>; }
};

namespace detail {

inline Record& record_of(const State& state) { return state.record_; }

inline Origin::Origin(const State& state)
    : machine(record_of(state).machine), asker(const_cast<State*>(&state)) {}

template <class S>
void* match_state(State& state) {
  using Plain = std::remove_cv_t<S>;
#ifdef ENTRACTE_DETAIL_RTTI
  return dynamic_cast<Plain*>(&state);
#else
  const bool matches =
      std::is_same_v<Plain, State> || same_type(record_of(state).type, type_id<Plain>);
  return matches ? static_cast<Plain*>(&state) : nullptr;
#endif
}

}  // namespace detail
}  // namespace entracte
