#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <entracte/host.hpp>

#include "classic/engine_renderer.hpp"
#include "classic/missed_events.hpp"
#include "classic/overhearing.hpp"
#include "classic/seat_stack.hpp"
#include "classic/window.hpp"
#include "sdl/platform.hpp"

namespace entracte::detail {

/// A `ClassicEngine`'s insides. While it has a window, a `Host` runs its stack.
class Engine final : public SeatStack {
 public:
  Engine(ClassicLoop& loop, ClassicGame game);
  ~Engine() override { drop_host(); }

  bool open(const ProgramOptions& options);
  bool attach(SDL_Window* window, ProgramOptions options);
  EngineWindow& window() { return window_; }

  void prepare(bool for_request) override;
  void set_frame_rate(double frames_per_second) override;

 private:
  void events_step() override;
  void update_step() override;
  void draw_step() override;
  void draw_seat(Seat& seat) override;
  void after_hook(State& state, Hook hook) override;
  void close() override;
  bool is_paced() const override;

  void provide_window();
  bool fail(const std::string& why);
  bool hosted() const { return host_ && host_->running(); }
  void start_host(ProgramOptions options);
  void follow_video();
  void drop_host();
  void forget_finished_host();

  bool classic_takes_input() const;
  void deliver_overheard(bool presses);
  bool note_lost_stills(const SDL_Event& event);
  bool classic_is_alone() const;
  std::vector<Seat*> seats_in_picture() const;
  void refresh_stills();

  EngineWindow window_;
  /// The host starts when the game first uses the stack, by when it has set its renderer up.
  std::optional<ProgramOptions> waiting_options_;
  std::shared_ptr<SdlPlatform> platform_;
  std::shared_ptr<EngineRenderer> renderer_;  ///< Null on OpenGL before 3.0.
  std::optional<Overhearing> overhearing_;
  MissedEvents missed_;
  std::unique_ptr<Host> host_;
  backend::Viewport view_;
  /// A classic state has drawn into its still, and presented, during this `Draw`.
  bool captured_ = false;
};

}  // namespace entracte::detail
