#include "classic/engine.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <entracte/flow/transition.hpp>

#include "core/scopes.hpp"

namespace entracte::detail {
namespace {

// The most that one tick lasts, so that a dragged window does not throw things through walls.
constexpr std::chrono::milliseconds longest_hosted_tick{250};

// Sent down the stack as input, to let a classic state poll.
struct ClassicTurn {};

}  // namespace

class Engine::Seat final : public State {
 public:
  Seat(Engine& engine, classic::CGameState& state) : engine_(engine), state_(state) {}
  ~Seat() override { std::erase(engine_.seats_, this); }

  std::string_view state_name() const override { return "CGameState"; }

  void draw_directly() {
    const Override drawing(engine_.in_draw_, true);
    state_.Draw(&engine_.game_);
  }

  void refresh_still(HostedPicture& picture) {
    if (still_is_fresh_ && picture.fits(still_)) return;
    picture.capture(still_, is_paused(), [this] { draw_directly(); });
    still_is_fresh_ = true;
  }

  void drop_still() { still_ = {}; }

 private:
  void on_enter() override {
    if (engine_.picture_) engine_.picture_->hand_back();
    engine_.clock.uncounted([this] { state_.Init(); });
  }

  void on_exit() override {
    if (engine_.destroying_) return;
    const Override cleaning(engine_.in_cleanup_hook_, true);
    state_.Cleanup();
  }

  void on_pause() override {
    still_is_fresh_ = false;
    state_.Pause();
  }
  void on_resume() override { state_.Resume(); }

  void on_event(Event& event) override {
    if (event.is<ClassicTurn>()) state_.HandleEvents(&engine_.game_);
  }

  void on_update(const Tick& /*tick*/) override {
    still_is_fresh_ = false;
    state_.Update(&engine_.game_);
  }

  void on_draw(const Frame& /*frame*/) override {
    HostedPicture* picture = engine_.picture_ ? &*engine_.picture_ : nullptr;
    if (!picture || !picture->composing()) return draw_directly();
    refresh_still(*picture);
    picture->show(still_.image);
  }

  Engine& engine_;
  classic::CGameState& state_;
  // Its picture, for when it shares the screen and so cannot present for itself.
  HostedPicture::Still still_;
  bool still_is_fresh_ = false;
};

Engine::Engine(classic::CGameEngine& game) : game_(game) {
  add_observer(stack(), *this);
  actions_.attach(stack());
  stack().provide(game);
  provide_lazily(stack(), type_id<SDL_Window>, [this]() -> void* { return window.get(); });
  provide_lazily(stack(), type_id<SDL_Renderer>, [this]() -> void* { return window.renderer(); });
  provide_lazily(stack(), type_id<Canvas>,
                 [this]() -> void* { return picture() ? &picture()->canvas() : nullptr; });
}

Engine::~Engine() {
  destroying_ = true;
  delete stack_;
  close_window();
}

bool Engine::open(const char* title, PixelSize size, bool fullscreen) {
  const auto why = window.open(title, size, fullscreen);
  quit_ = why.has_value();
  if (why) {
    report(stack(), {ErrorCode::failed, "", "CGameEngine::Init could not open a window: " + *why});
    return false;
  }
  if (stack().size() == 0) changes_ = 0;
  loop_began_ = false;
  actions_.set_layout(SdlTranslator::symbol);
  return true;
}

void Engine::clean_up() {
  if (closing_ || destroying_) return;
  closing_ = quit_ = true;
  stack().quit();
  apply_requests();
}

void Engine::close_window() {
  feed_.reset();
  for (Seat* seat : seats_) seat->drop_still();
  if (picture_ && !destroying_) picture_->detach();
  picture_.reset();
  actions_.set_layout({});
  window.close();
}

// A transition takes its snapshot before the request applies, so the picture must be ready by then.
void Engine::on_request(const Ticket& request) {
  const State* incoming = request.incoming();
  if (incoming && !seat_of(incoming)) hosts_ = true;
  const bool pictured = hosts_ || request.option<Transition>();
  if (pictured && request.kind() != RequestKind::quit && picture()) picture_->take_over();
}

void Engine::before_hook(State& /*state*/, Hook hook) {
  if (hook == Hook::enter || hook == Hook::exit) ++changes_;
}

std::unique_ptr<Engine::Seat> Engine::seat_for(classic::CGameState* state) {
  if (!state) return nullptr;  // Which the stack reports.
  auto seat = std::make_unique<Seat>(*this, *state);
  seats_.push_back(seat.get());
  return seat;
}

Engine::Seat* Engine::seat_of(const State* state) const {
  const auto found = std::find(seats_.rbegin(), seats_.rend(), state);
  return found == seats_.rend() ? nullptr : *found;
}

void Engine::change(classic::CGameState* state) {
  request([this, state] { stack().change(seat_for(state)); });
}

void Engine::push(classic::CGameState* state) {
  request([this, state] { stack().push(seat_for(state)); });
}

void Engine::pop() {
  request([this] { stack().pop(); });
}

void Engine::request(std::function<void()> make) {
  if (closing_ || destroying_) return;
  if (in_cleanup_hook_) return from_cleanup_.push_back(std::move(make));
  make();
  apply_requests();
}

void Engine::apply_requests() {
  if (in_hook(stack())) return;
  stack().settle();
  for (std::size_t round = 0; !from_cleanup_.empty(); ++round) {
    const auto waiting = std::exchange(from_cleanup_, {});
    if (closing_) break;
    if (round == StackOptions{}.max_chained_requests) {
      report(stack(),
             {ErrorCode::request_loop, "CGameState",
              "Each Cleanup() changes state again, without end. Change in Update() instead."});
      break;
    }
    for (const auto& make : waiting) make();
    stack().settle();
  }
  if (std::exchange(closing_, false)) {
    close_window();
    // It stays stopped until it gets a state or a window again.
    quit_ = false;
    ++changes_;
  }
}

bool Engine::running() const {
  return !quit_ &&
         (changes_ == 0 || stack_->running() || in_cleanup_hook_ || !from_cleanup_.empty());
}

bool Engine::may_run(const char* call) {
  if (in_hook(stack())) {
    report(stack(), {ErrorCode::reentered, "",
                     std::string("A state called CGameEngine::") + call +
                         "() from one of its hooks. Return, and let the main loop call it."});
    return false;
  }
  if (!std::exchange(loop_began_, true)) {
    clock.restart();
    loop_updated_ = false;
  }
  apply_requests();
  return true;
}

bool Engine::classic_takes_input() const {
  return std::any_of(seats_.rbegin(), seats_.rend(),
                     [](Seat* seat) { return seat->takes_input(); });
}

HostedPicture* Engine::picture() {
  if (!picture_ && !destroying_) {
    if (SDL_Renderer* renderer = window.renderer()) {
      picture_.emplace(stack(), *renderer, window.logical_size());
    }
  }
  return picture_ ? &*picture_ : nullptr;
}

void Engine::handle_events() {
  if (!may_run("HandleEvents")) return;
  // A purely classic game has SDL to itself.
  if (hosts_ && !feed_ && SDL_WasInit(SDL_INIT_EVENTS)) {
    feed_.emplace(stack(), [this](Vec2 at) { return picture_ ? picture_->to_logical(at) : at; });
  }
  if (classic_takes_input()) {
    const std::uint64_t before = changes_;
    stack().handle(ClassicTurn{});
    if (feed_) feed_->deliver_overheard(changes_ == before);
  } else if (feed_) {
    // What is left when a classic state comes to the top is for that state to poll.
    while (stack().size() > 0 && !classic_takes_input() && feed_->poll_one()) continue;
  }
  apply_requests();
}

void Engine::update() {
  if (!may_run("Update")) return;
  if (std::exchange(loop_updated_, true) && !loop_draws_) clock.end_frame();
  stack().update(std::min<Duration>(clock.last_frame(), longest_hosted_tick));
  apply_requests();
}

void Engine::draw() {
  Seat* top = seat_of(stack().top());
  if (top && in_hook(stack()) && !in_draw_) return top->draw_directly();
  if (!may_run("Draw")) return;
  loop_draws_ = true;

  const bool classic_alone = seat_of(stack().top()) && !transition_progress(stack());
  if (classic_alone || stack().size() == 0 || !picture()) {
    if (picture_) picture_->hand_back();
    stack().draw();
  } else {
    std::vector<Seat*> seen;
    for (const State* state : visible_states(stack())) {
      if (Seat* seat = seat_of(state)) seen.push_back(seat);
    }
    const bool moves = !seen.empty() && !seen.back()->is_paused();
    picture_->draw(moves, [&] {
      for (Seat* seat : seen) seat->refresh_still(*picture_);
    });
  }
  apply_requests();
  if (running()) clock.end_frame();
}

}  // namespace entracte::detail
