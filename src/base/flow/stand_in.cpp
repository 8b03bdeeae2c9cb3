#include "flow/stand_in.hpp"

#include <entracte/flow/posts_wait.hpp>
#include <entracte/flow/transition.hpp>

#include "flow/cover.hpp"

namespace entracte::detail {
namespace {

class StandIn final : public State {
 public:
  explicit StandIn(const Ticket& request)
      : State(inspect(*request.incoming()).layer), posts_wait_(request.option<PostsWait>()) {
    if (const auto* named = request.option<Transition>()) transition_ = *named;
  }

  std::string_view state_name() const override { return "Unloaded"; }
  void stand_for(State* state) { next_.reset(state); }

 private:
  void on_enter() override {
    const Request<> request = change(std::move(next_)).with(FromStandIn{});
    if (transition_) request.with(*transition_);
    if (posts_wait_) request.with(PostsWait());
    request_ = Ticket(request);
  }

  // The load has failed or been given up, and there is nothing to go back to.
  void on_update(const Tick& /*tick*/) override {
    if (request_.waiting_on() || is_lingering(*this)) return;
    stack().size() == 1 ? quit(1) : void(pop());
  }

  std::unique_ptr<State> next_;
  std::optional<Transition> transition_;
  bool posts_wait_;
  Ticket request_;
};

}  // namespace

void put_stand_in(const Ticket& request) {
  auto* const stand_in = new StandIn(request);  // The request owns it.
  stand_in->stand_for(request.take_incoming(stand_in));
  request.add_option(box(Interlude{}));
}

}  // namespace entracte::detail
