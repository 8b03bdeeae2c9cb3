#include "tools/inspector/inspector.hpp"

namespace entracte::detail {
namespace {

constexpr std::size_t most_notes = 8;
constexpr double slowest_speed = 0.125;

float milliseconds_of(Duration time) {
  return std::chrono::duration<float, std::milli>(time).count();
}

}  // namespace

Inspector::Inspector(App& app, Canvas& canvas) : app_(app), canvas_(canvas) {
  add_observer(app.stack(), *this);
  add_observer(app.overlay(), *this);
}

bool Inspector::intercept(const Event& event) {
  if (const auto* up = event.get<KeyUp>()) return std::exchange(taken_[up->key], false);
  const auto* down = event.get<KeyDown>();
  if (!down) return false;
  if (!down->repeat) return taken_[down->key] = press(down->key);
  if (taken_[down->key] && down->key == Key::f10) press(down->key);
  return taken_[down->key];
}

// A script can open it too, for a screenshot. It cannot freeze the ticks that it runs on.
void Inspector::on_event(const Event& event) {
  const auto* down = event.get<KeyDown>();
  if (down && down->key == Key::f12 && !down->repeat) toggle();
}

void Inspector::toggle() {
  open_ = !open_;
  began_.clear();
  app_.loop().set_debug_speed(1);
}

bool Inspector::press(Key key) {
  const double speed = app_.loop().debug_speed();
  if (key == Key::f12) {
    toggle();
  } else if (open_ && key == Key::f9) {
    app_.loop().set_debug_speed(speed == 0 ? 1 : 0);
  } else if (open_ && key == Key::f10) {
    speed == 0 ? app_.loop().debug_step() : app_.loop().set_debug_speed(0);
  } else if (open_ && key == Key::f11) {
    app_.loop().set_debug_speed(speed == 0 ? slowest_speed : speed > slowest_speed ? speed / 2 : 1);
  } else {
    return false;
  }
  return true;
}

void Inspector::after_draw() {
  if (open_) draw_inspection(canvas_, app_, inspection_);
}

void Inspector::end_frame() {
  auto& times = inspection_.frame_times;
  times[inspection_.frames++ % times.size()] = milliseconds_of(app_.time().frame_time());
}

void Inspector::on_dropped(const Ticket& request, std::string_view why) {
  note(request.describe() + " dropped: " + std::string(why), true);
}

void Inspector::note(std::string text, bool is_bad) {
  inspection_.notes.push_back({app_.ticks(), std::move(text), is_bad});
  if (inspection_.notes.size() > most_notes) inspection_.notes.pop_front();
}

void Inspector::before_hook(State& state, Hook hook) {
  if (open_ && hook >= Hook::event) began_[&state] = std::chrono::steady_clock::now();
}

void Inspector::after_hook(State& state, Hook hook) {
  const auto began = began_.find(&state);
  if (began == began_.end() || hook < Hook::event) return;
  const float took = milliseconds_of(std::chrono::steady_clock::now() - began->second);
  began_.erase(began);
  Inspection::HookTimes& times = inspection_.hook_times[&state];
  float& shown = hook == Hook::event    ? times.event
                 : hook == Hook::update ? times.update
                                        : times.draw;
  shown = shown == 0 ? took : shown + (took - shown) / 16;
}

}  // namespace entracte::detail
