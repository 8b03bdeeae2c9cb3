#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>

#include <entracte/graphics/canvas.hpp>

#include "app/app.hpp"

namespace entracte::detail {

/// What the inspector has noted of a running game.
struct Inspection {
  struct HookTimes {
    float event = 0;  ///< Smoothed, in milliseconds.
    float update = 0;
    float draw = 0;
  };
  struct Note {
    std::uint64_t tick;
    std::string text;
    bool is_bad;
  };

  std::map<const State*, HookTimes> hook_times;
  std::deque<Note> notes;                ///< The newest last.
  std::array<float, 120> frame_times{};  ///< In milliseconds, in a ring.
  std::size_t frames = 0;
};

void draw_inspection(Canvas& canvas, App& app, const Inspection& inspection);

/// The overlay on F12. It is no state and takes its keys before the gate, so neither the game nor a
/// recording can tell that it is there.
class Inspector final : public Stage, public Observer {
 public:
  Inspector(App& app, Canvas& canvas);

  bool intercept(const Event& event) override;
  void on_event(const Event& event) override;
  void after_draw() override;
  void end_frame() override;

  void on_request(const Ticket& request) override { note(request.describe(), false); }
  void on_dropped(const Ticket& request, std::string_view why) override;
  void on_error(const Error& error) override { note(error.message, true); }
  void on_removed(const State& state) override { inspection_.hook_times.erase(&state); }
  void on_child(Stack& child) override { add_observer(child, *this); }
  void before_hook(State& state, Hook hook) override;
  void after_hook(State& state, Hook hook) override;

 private:
  bool press(Key key);
  void toggle();
  void note(std::string text, bool is_bad);

  App& app_;
  Canvas& canvas_;
  Inspection inspection_;
  bool open_ = false;
  std::map<Key, bool> taken_;  ///< A key's release goes where its press went.
  std::map<const State*, std::chrono::steady_clock::time_point> began_;
};

}  // namespace entracte::detail
