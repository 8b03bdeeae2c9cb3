#include "app/mouse.hpp"

#include <atomic>
#include <utility>
#include <vector>

#include <entracte/app/mouse.hpp>
#include <entracte/core/extension.hpp>

#include "app/app.hpp"
#include "input/scope.hpp"

namespace entracte {
namespace detail {
namespace {

using backend::CursorMode;

constinit std::atomic<bool> program_captures = false;

/// What one state has asked of the mouse.
class MouseWish final : public Attachment {
 public:
  explicit MouseWish(State& state) : state_(state), mouse_(Mouse::of(state)) { mouse_.note_wish(); }

  std::optional<CursorMode> mode() const {
    if (captures_) return CursorMode::captured;
    return hides_ ? std::optional(CursorMode::hidden) : std::nullopt;
  }
  void capture(bool on) {
    if (std::exchange(captures_, on) != on) free_moves_ = mouse_.free_moves();
  }
  void hide(bool on) { hides_ = on; }

 private:
  void on_resume() override { free_moves_ = mouse_.free_moves(); }

  // Under a menu that lets input through, pointing at its items must not turn the camera.
  void on_tick(const Tick& /*tick*/) override {
    const std::uint64_t before = std::exchange(free_moves_, mouse_.free_moves());
    if (!captures_ || before == free_moves_) return;
    if (auto* scope = find_attachment<InputScope>(state_)) scope->forget_pointer_delta();
  }

  State& state_;
  Mouse& mouse_;
  bool captures_ = false;
  bool hides_ = false;
  std::uint64_t free_moves_ = 0;
};

}  // namespace

Mouse& Mouse::of(const State& state) { return state.use<Window>().app_->mouse(); }

void Mouse::set_shown_by_default(bool shown) {
  default_mode_ = shown ? CursorMode::shown : CursorMode::hidden;
  note_wish();
}

std::optional<CursorMode> Mouse::wanted_in(Stack& stack) const {
  for (State* state = stack.top(); state && state->takes_input(); state = inspect(*state).below) {
    const std::vector<Stack*>& children = children_of(stack);
    for (std::size_t i = children.size(); i-- > 0;) {
      if (owner_of(*children[i]) != state) continue;
      if (const auto mode = wanted_in(*children[i])) return mode;
    }
    const auto* wish = find_attachment<MouseWish>(*state);
    if (wish && wish->mode()) return wish->mode();
    if (has_menu_ && has_menu_(*state)) return CursorMode::shown;
  }
  return std::nullopt;
}

CursorMode Mouse::wanted() const {
  if (!any_wish_) return CursorMode::shown;
  if (const auto mode = wanted_in(app_.overlay())) return *mode;
  if (!lets_input_through(app_.overlay())) return default_mode_;
  return wanted_in(app_.stack()).value_or(default_mode_);
}

CursorMode Mouse::mode() const { return app_.window().has_focus() ? wanted() : CursorMode::shown; }

bool Mouse::game_captures() const {
  const auto read = [] { return program_captures ? Answer("yes") : std::nullopt; };
  return app_.gate().ask("mouse:captures", read).has_value();
}

void Mouse::update_platform() {
  // Someone who watches a script or a replay keeps their mouse.
  if (!any_wish_ || app_.launch().scripted || app_.gate().replaying()) return;
  set_platform(drawn_ && mode() == CursorMode::shown ? CursorMode::hidden : mode());
}

void Mouse::set_platform(CursorMode mode) {
  if (mode == platform_mode_) return;
  if (platform_captured() || mode == CursorMode::captured) just_switched_ = true;
  platform_mode_ = mode;
  backend::Platform& platform = app_.platform();
  const bool cannot = platform_captured() && !platform.features().mouse_capture;
  platform.set_cursor(cannot ? CursorMode::hidden : mode);
}

bool Mouse::switching() const {
  return just_switched_ || platform_captured() != (mode() == CursorMode::captured);
}

bool Mouse::adjust(InputEvent& event) {
  const bool asked = wanted() == CursorMode::captured;
  const bool captured = asked && app_.window().has_focus();
  std::visit(
      [&](auto& value) {
        if constexpr (requires { value.position; }) {
          if (!captured) position_ = value.position;
          value.position = position_;
        }
      },
      event);

  auto* const move = std::get_if<MouseMove>(&event);
  if (!move) return true;
  // A cursor that crosses a window in the background does not turn its camera.
  if (asked && !captured) return false;
  if (captured) {
    const MouseLook& look = app_.window().mouse_look();
    move->delta = {move->delta.x * look.sensitivity,
                   move->delta.y * (look.invert ? -look.sensitivity : look.sensitivity)};
  } else {
    ++free_moves_;
  }
  return true;
}

bool note_that_program_captures() noexcept { return program_captures = true; }

void set_mouse_capture(State& state, bool on) { attachment<MouseWish>(state).capture(on); }

}  // namespace detail

void hide_cursor(State& state, bool on) { detail::attachment<detail::MouseWish>(state).hide(on); }

}  // namespace entracte
