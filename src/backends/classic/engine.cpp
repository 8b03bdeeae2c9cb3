#include "classic/engine.hpp"

#include <algorithm>
#include <utility>

#include <entracte/app/overlay.hpp>
#include <entracte/flow/transition.hpp>
#include <entracte/screens/options.hpp>

#include "core/scopes.hpp"
#include "sdl/audio_output.hpp"

namespace entracte::detail {
namespace {

/// A classic state's picture, for when it shares the screen and so cannot present for itself.
struct KeptStill final : Attachment {
  explicit KeptStill(State& /*seat*/) {}
  void on_pause() override { fresh = false; }
  void on_tick(const Tick& /*tick*/) override { fresh = false; }

  EngineRenderer::Still still;
  bool fresh = false;
};

bool is_press(const InputEvent& event) {
  return std::holds_alternative<KeyDown>(event) || std::holds_alternative<MouseDown>(event) ||
         std::holds_alternative<MouseWheel>(event) || std::holds_alternative<TouchDown>(event) ||
         std::holds_alternative<PadDown>(event) || std::holds_alternative<TextInput>(event);
}

}  // namespace

Engine::Engine(ClassicLoop& loop, ClassicGame game) : SeatStack(loop, game) { provide_window(); }

void Engine::provide_window() {
  provide_lazily(stack(), type_id<SDL_Window>, [this]() -> void* { return window_.get(); });
  provide_lazily(stack(), type_id<SDL_Renderer>, [this]() -> void* { return window_.renderer(); });
}

// Starting and ending

bool Engine::open(const ProgramOptions& options) {
  forget_finished_host();
  if (const auto why = window_.open(options)) return fail("Init could not open a window: " + *why);
  restart(false);
  window_.set_vsync(options.video.vsync && !chosen_rate());
  if (!host_) waiting_options_ = options;
  return true;
}

bool Engine::attach(SDL_Window* window, ProgramOptions options) {
  forget_finished_host();
  if (!window) {
    return fail(std::string("Attach was given no window. SDL's last error is: ") + SDL_GetError());
  }
  if (host_ || window_.get()) return fail("Attach came with a window open. Call Cleanup first.");
  window_.borrow(*window);
  restart(false);
  options.title = SDL_GetWindowTitle(window);
  waiting_options_ = std::move(options);
  return true;
}

bool Engine::fail(const std::string& why) {
  restart(true);
  report(stack(), {ErrorCode::failed, "", "The engine's " + why});
  return false;
}

void Engine::prepare(bool for_request) {
  if (in_hook(stack())) return;
  if (for_request) forget_finished_host();
  if (auto options = std::exchange(waiting_options_, {}); options && window_.get()) {
    start_host(std::move(*options));
  }
}

void Engine::start_host(ProgramOptions options) {
  view_ = {.logical = window_.logical_size(), .area = {}, .pixel_exact = options.pixel_exact};
  options.width = view_.logical.w;
  options.height = view_.logical.h;
  options.background.a = 255;
  if (chosen_rate()) options.video.vsync = false;
  // One tick for each `Update`, of a quarter of a second at most.
  options.variable_step = true;
  options.ticks_per_second = 60;
  options.max_ticks_per_frame = 15;
  options.flags.clear();
  options.setup = [setup = std::move(options.setup)](Stack& game) {
    if (setup) setup(game);
    screens::apply_settings(game);
  };

  platform_ = std::make_shared<SdlPlatform>(*window_.get(), false);
  platform_->leave_polling_to_the_game();
  // Nothing scales a picture that is drawn with OpenGL, so the game has to expect another size.
  if (window_.context() && !(SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_RESIZABLE)) {
    platform_->keep_window_size();
  }
  if (EngineRenderer::can_draw_in(window_)) {
    renderer_ = std::make_shared<EngineRenderer>(window_, [this] { refresh_stills(); });
  }
  overhearing_.emplace();
  missed_ = {};
  const auto open = [this](const ProgramOptions& /*options*/, bool /*headless*/) {
    return backend::Parts{platform_, renderer_, make_sdl_audio_output()};
  };
  host_ = std::make_unique<Host>(
      backend::with_backend(make_program(options, [](Stack& /*stack*/) {}),
                            {.borrows_window = true, .open = open, .stack = shared_stack()}));
  if (!hosted()) return quit();
  provide_window();
  platform_->connect(host_->events());
  follow_video();
}

// The game's picture must fill a window that the player has changed in Options.
void Engine::follow_video() {
  const VideoSettings& video = host_->use<Window>().video();
  window_.set_vsync(video.vsync);
  if (video.mode != WindowMode::windowed || video.size != WindowSize{}) window_.scale_picture();
}

void Engine::close() {
  waiting_options_.reset();
  if (renderer_) renderer_->check_context();
  if (hosted()) host_->finish();
  SeatStack::close();
  overhearing_.reset();
  window_.close();
}

void Engine::after_hook(State& /*state*/, Hook /*hook*/) {
  if (renderer_) renderer_->check_context();
}

void Engine::drop_host() {
  if (renderer_) renderer_->check_context();
  drop_stack();
  platform_.reset();
  renderer_.reset();
  host_.reset();
}

// A host runs one game, and takes its stack with it. Until now, that has kept the exit code.
void Engine::forget_finished_host() {
  if (!host_ || hosted() || in_hook(stack())) return;
  drop_host();
  make_stack();
  provide_window();
}

// The pace

void Engine::set_frame_rate(double frames_per_second) {
  SeatStack::set_frame_rate(frames_per_second);
  window_.set_vsync(false);
  if (!hosted()) return;
  auto& window = host_->use<Window>();
  VideoSettings video = window.video();
  video.vsync = false;
  window.set_video(video);
}

bool Engine::is_paced() const {
  if (!hosted()) return false;
  const VideoSettings& video = host_->use<Window>().video();
  return video.vsync || video.frame_cap > 0;
}

// Events and updates

bool Engine::classic_takes_input() const {
  return std::ranges::any_of(seats(), [](const Seat* seat) { return seat->takes_input(); });
}

void Engine::events_step() {
  if (!hosted()) return SeatStack::events_step();
  if (classic_takes_input()) {
    missed_.mend_queue();
    const std::uint64_t before = changes();
    SeatStack::events_step();
    // A press that the classic state has answered with a change must not reach the new state too.
    return deliver_overheard(changes() == before);
  }
  // What is left when a classic state comes to the top is for that state to poll.
  while (stack().size() > 0 && !classic_takes_input()) {
    const auto event = platform_->poll_one(host_->events());
    if (!event) break;
    missed_.taken(*event);
  }
  for (const SDL_Event& event : overhearing_->take()) note_lost_stills(event);
}

void Engine::deliver_overheard(bool presses) {
  for (const SDL_Event& event : overhearing_->take()) {
    missed_.overheard(event);
    if (note_lost_stills(event)) host_->events().textures_lost();
    const auto translated = platform_->translate(event);
    // Closing is for the classic state to decide.
    if (!translated || std::holds_alternative<CloseRequested>(*translated)) continue;
    if (presses || !is_press(*translated)) host_->events().send(*translated);
  }
}

bool Engine::note_lost_stills(const SDL_Event& event) {
  if (event.type != compat::targets_reset && event.type != compat::device_reset) return false;
  for (const Seat* seat : seats()) {
    if (auto* kept = find_attachment<KeptStill>(*seat)) kept->still = {};
  }
  return true;
}

void Engine::update_step() {
  if (hosted()) {
    host_->update();
  } else {
    SeatStack::update_step();
  }
}

// The picture

bool Engine::classic_is_alone() const {
  // The overlay always holds the state that keeps the player's bindings, which draws nothing.
  const bool toasts = window_.can_share() && host_->use<Overlay>().stack().size() > 1;
  return seat_of(stack().top()) && !transition_progress(stack()) && !toasts;
}

void Engine::draw_step() {
  if (!hosted()) return SeatStack::draw_step();
  if (stack().size() == 0) return;
  follow_video();
  if (!renderer_) return void(host_->draw());

  const Override aside(renderer_->aside, classic_is_alone());
  renderer_->take_drawn();
  captured_ = false;
  host_->draw();
  if (!renderer_->take_drawn()) return;
  // A running classic state shows this frame when it next presents. Presenting here too would wait
  // for vsync twice, and halve the game's speed.
  const bool runs =
      std::ranges::any_of(seats(), [](const Seat* seat) { return !seat->is_paused(); });
  if (!(captured_ && runs && renderer_->presents_past_still())) platform_->present();
}

std::vector<Seat*> Engine::seats_in_picture() const {
  std::vector<State*> shown = visible_states(stack());
  shown.insert(shown.end(), lingering_states(stack()).begin(), lingering_states(stack()).end());
  // A transition may go on drawing the screen that has just been covered.
  if (transition_progress(stack()) && lowest_visible(stack())) {
    State* below = inspect(*lowest_visible(stack())).below;
    while (below && inspect(*below).layer.draw_below) below = inspect(*below).below;
    shown.push_back(below);
  }
  std::vector<Seat*> seen;
  for (const State* state : shown) {
    if (Seat* seat = seat_of(state)) seen.push_back(seat);
  }
  return seen;
}

void Engine::refresh_stills() {
  for (Seat* seat : seats_in_picture()) {
    auto& kept = attachment<KeptStill>(*seat);
    if (std::exchange(kept.fresh, true) && renderer_->fits(kept.still)) continue;
    captured_ = true;
    // Inside a hook, this is for the picture that a transition takes in the middle of a change.
    const auto run = in_hook(stack()) ? run_without_requests : run_as_hook;
    renderer_->capture(kept.still, view_, [&] { run(stack(), [seat] { seat->draw_directly(); }); });
  }
}

void Engine::draw_seat(Seat& seat) {
  if (!renderer_ || !renderer_->drawing()) return seat.draw_directly();
  if (const auto* kept = find_attachment<KeptStill>(seat)) renderer_->show(kept->still);
}

}  // namespace entracte::detail
