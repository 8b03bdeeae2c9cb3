#include "flow/refill.hpp"

#include <entracte/flow/timers.hpp>

namespace entracte::detail {
namespace {

// What `on_empty` has started may have nothing to do with the child stack, and may never end.
constexpr Duration longest_wait_for_refill = std::chrono::seconds(10);

}  // namespace

RefillWatch::RefillWatch(State& owner, ChildStack& child)
    : Observer({Topic::requests}, {}),
      owner_(owner),
      refill_(child.refill_),
      timers_before_(job_count(owner)) {
  refill_ = {Refill::Step::running, inspect(owner).time};
  add_observer(owner.stack(), *this);
}

RefillWatch::~RefillWatch() {
  remove_observer(owner_.stack(), *this);
  refill_.step = job_count(owner_) > timers_before_ ? Refill::Step::began_job
                 : made_request_                    ? Refill::Step::made_request
                                                    : Refill::Step::did_nothing;
}

bool awaits_refill(const State& owner, const ChildStack& child, bool under_saved_state) {
  using Step = Refill::Step;
  if (child.size() > 0) return false;
  const auto [step, since] = child.refill_;
  if (child.running() || step == Step::running) return true;
  if (!child.on_empty_ || step == Step::did_nothing) return false;
  if (under_saved_state && step != Step::began_job) return false;

  const Record& record = inspect(owner);
  if (record.time - since >= longest_wait_for_refill) return false;
  const bool awaits_answer = record.covered && !under_saved_state && step != Step::never_called;
  return awaits_answer || job_count(owner) > 0;
}

}  // namespace entracte::detail
