// Holds a request back while its state loads, and shows the loading screen meanwhile.

#include <algorithm>

#include <entracte/flow/transition.hpp>

#include "core/scopes.hpp"
#include "flow/load.hpp"

namespace entracte {
namespace detail {
namespace {

struct Wait {
  Ticket request;
  std::shared_ptr<Load> load;
  std::uint64_t number = 0;  ///< The gate's.
  Duration waited{};
  bool screen_asked = false;
  State* screen = nullptr;
  std::uint64_t last_frame = 0;  ///< For a sliced load: the frames drawn by its last update.
};

// A request option, on the push of a loading screen.
struct ScreenFor {
  std::weak_ptr<Wait> wait;
};

class Loader final : public Interceptor {
 public:
  explicit Loader(Stack& stack)
      : Interceptor({Topic::requests, Topic::updates}, {}), stack_(stack) {}
  ~Loader() override {
    for (const Cancelled& one : cancelled_) discard(*one.state);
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
    waits_.push_back(std::make_shared<Wait>(Wait{request, attached->load}));
    start(*waits_.back());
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

  void on_dropped(const Ticket& request, std::string_view /*why*/) override {
    if (const State* incoming = request.incoming()) on_removed(*incoming);
    const auto wait = find([&](const Wait& one) { return one.request == request; });
    if (!wait) return;
    end(*wait);
    // The game does not wait for cancelled work; the state is kept until that has noticed.
    wait->load->cancel();
    const bool busy = wait->load->status() == Load::Status::working;
    if (State* state = busy ? request.take_incoming() : nullptr) {
      cancelled_.push_back({state, wait->load, wait->number});
    } else {
      wait->load->stop();
    }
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
    std::uint64_t number;
  };

  template <class Test>
  std::shared_ptr<Wait> find(Test test) const {
    const auto found =
        std::find_if(waits_.begin(), waits_.end(), [&](const auto& one) { return test(*one); });
    return found == waits_.end() ? nullptr : *found;
  }

  void start(Wait& wait) {
    auto* gate = stack_.try_use<LoadGate>();
    if (gate) wait.number = gate->begin_load();
    if (!gate || !gate->loads_block()) return wait.load->start(false);
    wait.load->start_in_slices();
    wait.last_frame = gate->frames_drawn();
  }

  // The picture stands still during a slice, so the loading screen must be in full view by then.
  void work_a_slice(Wait& wait) {
    const std::uint64_t frame = stack_.use<LoadGate>().frames_drawn();
    const bool screen_is_coming = (make_screen_ && !wait.screen_asked) ||
                                  (wait.screen && inspect(*wait.screen).phase == Phase::made);
    const bool is_new_frame = std::exchange(wait.last_frame, frame) != frame;
    if (is_new_frame && !screen_is_coming && !transition_progress(stack_)) {
      wait.load->work_a_slice();
    }
  }

  Decision load_now(const Ticket& request, Load& load, const State* opener) {
    load.start(true);
    load.finish(stack_, opener);
    if (load.status() == Load::Status::complete) return Decision::proceed;
    report_failure({std::string(request.incoming()->state_name()), load.failure()});
    return Decision::drop;
  }

  void advance(const std::shared_ptr<Wait>& wait, Duration dt) {
    Load& load = *wait->load;
    const Ticket& request = wait->request;
    if (!request.incoming()) return request.refuse();
    if (load.status() == Load::Status::idle) start(*wait);
    if (load.status() == Load::Status::working && load.is_sliced()) work_a_slice(*wait);

    if (load.status() == Load::Status::working && admitted(*wait)) {
      load.finish(stack_, request.opener());
      if (load.status() == Load::Status::complete) {
        end(*wait);
        return request.resume();
      }
      if (!keep_after_failure(*wait)) return;
    }

    // Never over a pause menu or a dialog: the player is busy with that.
    if (!make_screen_ || wait->screen_asked || (request.asker() && request.asker()->is_paused())) {
      return;
    }
    wait->waited += dt;
    if (wait->waited >= patience_ || load.is_sliced() || load.status() == Load::Status::failed) {
      show_screen(wait);
    }
  }

  bool admitted(const Wait& wait) {
    auto* gate = stack_.try_use<LoadGate>();
    const bool done = wait.load->work_is_done();
    return gate ? gate->admit_load(wait.number, done) : done;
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
    if (!screen) return;
    wait->screen = screen.get();
    stack_.push(std::move(screen)).with(ScreenFor{wait}).then([weak = std::weak_ptr(wait)] {
      if (const auto abandoned = weak.lock()) abandoned->request.refuse();
    });
  }

  // The screen leaves with the request's transition, so that this starts from what is shown.
  void end(Wait& wait) {
    if (State* screen = std::exchange(wait.screen, nullptr)) {
      const Request<> pop = screen->pop();
      const Transition* transition = wait.request.option<Transition>();
      if (transition && wait.load->status() == Load::Status::complete) pop.with(*transition);
    }
    std::erase_if(waits_, [&](const auto& one) { return one.get() == &wait; });
  }

  // A destructor can change the game, so the gate decides on which tick it runs.
  void destroy_cancelled() {
    auto* gate = cancelled_.empty() ? nullptr : stack_.try_use<LoadGate>();
    for (std::size_t i = cancelled_.size(); i-- > 0;) {
      const bool done = cancelled_[i].load->work_is_done();
      if (!(gate ? gate->admit_cancelled(cancelled_[i].number, done) : done)) continue;
      State& state = *cancelled_[i].state;
      cancelled_.erase(cancelled_.begin() + static_cast<std::ptrdiff_t>(i));
      discard(state);
    }
  }

  Stack& stack_;
  std::vector<std::shared_ptr<Wait>> waits_;
  std::vector<Cancelled> cancelled_;
  Callback<std::unique_ptr<State>(LoadStatus)> make_screen_;
  Duration patience_{};
};

}  // namespace

void StateLoad::on_requested(Stack& stack) { extension<Loader>(stack); }

}  // namespace detail

void set_loading_screen(Stack& stack, detail::Callback<std::unique_ptr<State>(LoadStatus)> make,
                        AnyDuration patience) {
  detail::extension<detail::Loader>(stack).set_screen(std::move(make), patience);
}

}  // namespace entracte
