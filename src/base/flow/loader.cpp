// Holds a request back while its state loads, and shows the loading screen meanwhile.

#include <algorithm>

#include <entracte/flow/posts_wait.hpp>
#include <entracte/flow/transition.hpp>

#include "core/scopes.hpp"
#include "flow/cover.hpp"
#include "flow/load.hpp"
#include "flow/stand_in.hpp"

namespace entracte {
namespace detail {
namespace {

struct Wait {
  Ticket request;
  std::shared_ptr<Load> load;
  const State* front = nullptr;  ///< The highest state but HUDs when it began. Only compared.
  Duration waited{};
  bool screen_asked = false;
  State* screen = nullptr;
  bool ends_with_update = false;
};

// A request option, on the push of a loading screen.
struct ScreenFor {
  std::weak_ptr<Wait> wait;
};

const State* front_of(Stack& stack) {
  const State* state = stack.top();
  while (state && is_hud(inspect(*state).layer)) state = inspect(*state).below;
  return state;
}

bool asker_is_paused(const Ticket& request) {
  return request.asker() && request.asker()->is_paused();
}

class Loader final : public Interceptor {
 public:
  explicit Loader(Stack& stack)
      : Interceptor({Topic::requests, Topic::updates}, {}), stack_(stack) {}
  ~Loader() override {
    for (const Cancelled& one : std::exchange(cancelled_, {})) destroy(*one.state);
  }

  void set_screen(Callback<std::unique_ptr<State>(LoadStatus)> make, Duration patience) {
    make_screen_ = std::move(make);
    patience_ = patience;
  }

  // After the guards: no work starts for a request that they refuse.
  int rank() const override { return 1; }

  Decision intercept(const Ticket& request) override {
    if (const ScreenFor* screen = request.option<ScreenFor>(); screen && screen->wait.expired()) {
      return Decision::drop;
    }
    const StateLoad* attached =
        request.incoming() ? find_attachment<StateLoad>(*request.incoming()) : nullptr;
    if (!attached || attached->load->status() == Load::Status::complete) return Decision::proceed;
    // A borrowed state that another request is loading.
    if (find([&](const Wait& wait) { return wait.load == attached->load; })) return Decision::drop;
    if (const Placement* placement = request.option<Placement>()) {
      return load_now(request, *attached->load, placement->opener);
    }
    if (attached->alone && must_free_first(request, *attached->load)) {
      put_stand_in(request);
      return Decision::proceed;
    }
    begin_wait(request, *attached);
    return Decision::park;
  }

  void before_update(Duration dt) override {
    destroy_cancelled();
    if (waits_.empty()) return;
    // A copy, since the hooks below may end any of them.
    for (const std::shared_ptr<Wait>& wait : std::vector(waits_)) {
      if (wait->request.waiting_on()) advance(wait, dt);
    }
  }

  void after_update(Duration /*dt*/) override {
    while (const auto wait = find([](const Wait& one) { return one.ends_with_update; })) {
      end(*wait);
      wait->request.resume();
    }
  }

  void on_dropped(const Ticket& request, std::string_view /*why*/) override {
    const State* incoming = request.incoming();
    if (incoming) on_removed(*incoming);
    const auto wait = find([&](const Wait& one) { return one.request == request; });
    if (wait) end(*wait);
    // A preloaded state is at work before its request waits.
    const StateLoad* attached = incoming ? find_attachment<StateLoad>(*incoming) : nullptr;
    if (State* state = attached && attached->is_working() ? request.take_incoming() : nullptr) {
      abandon(*state);
    } else if (wait) {
      wait->load->stop();
    }
  }

  // The game does not wait for cancelled work; the state is kept until that has noticed.
  void abandon(State& state) {
    const StateLoad* attached = find_attachment<StateLoad>(state);
    if (!attached || !attached->is_working()) return destroy(state);
    attached->load->cancel();
    cancelled_.push_back({&state, attached->load});
  }

  void on_removed(const State& state) override {
    if (const auto wait = find([&](const Wait& one) { return one.screen == &state; })) {
      wait->screen = nullptr;
    }
  }

 private:
  struct Cancelled {
    State* state;
    std::shared_ptr<Load> load;
  };

  template <class Test>
  std::shared_ptr<Wait> find(Test test) const {
    const auto found =
        std::find_if(waits_.begin(), waits_.end(), [&](const auto& one) { return test(*one); });
    return found == waits_.end() ? nullptr : *found;
  }

  static bool must_free_first(const Ticket& request, const Load& load) {
    return load.status() == Load::Status::idle && !request.option<FromStandIn>() &&
           inspect(*request.incoming()).source != Source::borrowed && !request.leaving().empty();
  }

  void begin_wait(const Ticket& request, const StateLoad& attached) {
    Load& load = *attached.load;
    load.needs_press = attached.waits_for_press && make_screen_;
    load.can_go_back = !request.option<FromStandIn>();
    waits_.push_back(std::make_shared<Wait>(Wait{request, attached.load, front_of(stack_)}));
    if (load.status() == Load::Status::idle) load.start(stack_);
    hide(*waits_.back());
  }

  // Never while the player is busy with something that has opened since.
  Cover hide(const Wait& wait) {
    const bool may_begin =
        !wait.screen_asked && !asker_is_paused(wait.request) && front_of(stack_) == wait.front;
    return cover_load(stack_, wait.request, may_begin);
  }

  // The picture stands still during a slice, so the loading screen must be in full view by then.
  bool picture_may_stop(const Wait& wait, Cover cover) {
    const bool screen_is_coming = (make_screen_ && !wait.screen_asked) ||
                                  (wait.screen && inspect(*wait.screen).phase == Phase::made);
    return !screen_is_coming && (cover == Cover::closed || !transition_progress(stack_));
  }

  Decision load_now(const Ticket& request, Load& load, const State* opener) {
    load.run_here(stack_, opener);
    if (load.status() == Load::Status::complete) return Decision::proceed;
    report_failure({std::string(request.incoming()->state_name()), load.failure()});
    return Decision::drop;
  }

  void advance(const std::shared_ptr<Wait>& wait, Duration dt) {
    Load& load = *wait->load;
    const Ticket& request = wait->request;
    if (!request.incoming()) return request.refuse();
    if (load.status() == Load::Status::idle) load.start(stack_);
    const Cover cover = hide(*wait);
    load.offer_slice(stack_, picture_may_stop(*wait, cover));

    if (load.status() == Load::Status::working && load.is_admitted(stack_)) {
      load.finish(stack_, request.opener());
      if (load.status() == Load::Status::failed && !keep_after_failure(*wait)) return;
    }
    if (load.status() == Load::Status::complete && !load.needs_press) return let_in(*wait);

    // Never over a pause menu or a dialog: the player is busy with that.
    if (!make_screen_ || wait->screen_asked || asker_is_paused(request)) return;
    wait->waited += dt;
    const bool is_due = wait->waited >= patience_ || load.needs_press || load.is_sliced();
    if ((is_due && cover != Cover::closing) || load.status() == Load::Status::failed) {
      show_screen(wait);
    }
  }

  void let_in(Wait& wait) {
    // Posts arrive at the start of an update, and must come before the state's first.
    wait.ends_with_update = wait.request.option<PostsWait>() != nullptr;
    if (wait.ends_with_update) return;
    end(wait);
    wait.request.resume();
  }

  // True if the request goes on waiting, for the loading screen to offer another try.
  bool keep_after_failure(const Wait& wait) {
    const LoadFailed failure{std::string(wait.request.incoming()->state_name()),
                             wait.load->failure()};
    bool keep = false;
    const Finally refuse([&] {
      if (!keep) wait.request.refuse();
    });
    State* asker = wait.request.asker();
    if (asker && send(*asker, Event(failure), Delivery::broadcast)) return false;
    keep = static_cast<bool>(make_screen_);
    if (!keep) report_failure(failure);
    return keep;
  }

  void report_failure(const LoadFailed& failure) {
    report(stack_, {ErrorCode::load_failed, failure.state,
                    failure.state + " could not be loaded: " + failure.why +
                        ". To handle that, consume LoadFailed in the state that asked for it."});
    if (stack_.size() == 0 && !has_queued_requests(stack_)) stack_.quit(1);
  }

  void show_screen(const std::shared_ptr<Wait>& wait) {
    wait->screen_asked = true;
    auto screen = make_state(stack_, [&] { return make_screen_(LoadStatus(wait->load)); });
    wait->screen = screen.get();
    if (!screen) {
      wait->load->needs_press = false;
      return;
    }
    stack_.push(std::move(screen))
        .with(ScreenFor{wait})
        .with(Interlude{wait->request})
        .then([weak = std::weak_ptr(wait)] {
          if (const auto abandoned = weak.lock()) abandoned->request.refuse();
        });
  }

  // The screen leaves with the request's transition, so that this starts from what is shown.
  void end(Wait& wait) {
    if (State* screen = std::exchange(wait.screen, nullptr)) {
      const Request<> pop = screen->pop();
      if (wait.load->status() == Load::Status::complete) {
        pop.with(Interlude{wait.request});
        if (const auto* transition = wait.request.option<Transition>()) pop.with(*transition);
      }
    }
    std::erase_if(waits_, [&](const auto& one) { return one.get() == &wait; });
  }

  // A destructor can change the game, so the gate decides on which tick it runs.
  void destroy_cancelled() {
    for (std::size_t i = cancelled_.size(); i-- > 0;) {
      if (!cancelled_[i].load->is_admitted(stack_)) continue;
      State& state = *cancelled_[i].state;
      cancelled_.erase(cancelled_.begin() + static_cast<std::ptrdiff_t>(i));
      destroy(state);
    }
  }

  void destroy(State& state) {
    if (inspect(state).machine) return discard(state);
    // It was never requested. Its destructor finds the stack's services as a constructor would.
    if (const auto* attached = find_attachment<StateLoad>(state)) attached->load->stop();
    construct_for(stack_, [&state] { delete &state; });
  }

  Stack& stack_;
  std::vector<std::shared_ptr<Wait>> waits_;
  std::vector<Cancelled> cancelled_;
  Callback<std::unique_ptr<State>(LoadStatus)> make_screen_;
  Duration patience_{};
};

}  // namespace

void StateLoad::on_requested(Stack& stack) { expect_loads(stack); }

void expect_loads(Stack& stack) { extension<Loader>(stack); }

void abandon(Stack& stack, State& state) { extension<Loader>(stack).abandon(state); }

}  // namespace detail

void set_loading_screen(Stack& stack, detail::Callback<std::unique_ptr<State>(LoadStatus)> make,
                        AnyDuration patience) {
  detail::extension<detail::Loader>(stack).set_screen(std::move(make), patience);
}

}  // namespace entracte
