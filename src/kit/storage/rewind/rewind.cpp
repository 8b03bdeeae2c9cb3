#include <entracte/storage/rewind.hpp>

#include <algorithm>
#include <utility>

#include <entracte/core/extension.hpp>

#include "app/characters.hpp"
#include "storage/rewind/history.hpp"
#include "storage/saves/save_access.hpp"

namespace entracte {
namespace {

using detail::History;
using detail::SaveAccess;

SaveResult rewind_failure(const std::string& what, const std::string& cause) {
  return {detail::printable("Cannot " + what + ": " + cause + (cause.ends_with('.') ? "" : "."))};
}

}  // namespace

class Rewind::Parts : public std::enable_shared_from_this<Parts> {
 public:
  Parts(Stack& game, Saves& saves) : game_(game), saves_(saves) {}

  SaveResult snapshot() {
    if (!step_under_way_.expired()) return {};
    due_ = SaveAccess::must_wait(saves_);
    if (due_) {
      follow_updates();
      return {};
    }
    History::Snapshot present;
    if (const SaveResult taken = capture(present); !taken) {
      return rewind_failure("take a snapshot", taken.error);
    }
    history.add(std::move(present));
    updates_ = 0;
    return {};
  }

  void snapshot_every(int updates) {
    period_ = std::max(updates, 0);
    if (period_ > 0) follow_updates();
  }

  SaveResult step(bool back, int steps, const Transition& transition) {
    const char* const what = back ? "step back" : "step forward";
    const int reach = back ? history.steps_back() : history.steps_forward();
    if (steps < 1) return rewind_failure(what, "the number of steps must be 1 or more");
    if (reach == 0) return rewind_failure(what, "there is no snapshot in that direction");
    const int way = std::min(steps, reach) * (back ? -1 : 1);

    // A present that could not be restored is left out of the way back to it.
    History::Snapshot present;
    if (saves_.can_save()) (void)capture(present);
    return go_to(history.at(way), what, transition,
                 [this, way, present] { history.step(way, present); });
  }

  SaveResult retry(const Transition& transition) {
    if (history.steps_back() == 0) return rewind_failure("retry", "there is no snapshot");
    return go_to(history.at(-1), "retry", transition, [this] { history.forget_future(); });
  }

  void clear() {
    history.clear();
    due_ = false;
    updates_ = 0;
  }

  History history{default_budget};

 private:
  /// Holds the parts weakly, since either they or the stack may be destroyed first.
  struct Updates final : detail::Observer {
    explicit Updates(Stack& /*stack*/) : Observer({detail::Topic::updates}, {}) {}
    void before_update(Duration /*dt*/) override {
      if (const auto alive = parts.lock()) alive->before_update();
    }
    std::weak_ptr<Parts> parts;
  };

  // Only from when it is needed, so that other games pay nothing in a tick.
  void follow_updates() { detail::extension<Updates>(game_).parts = weak_from_this(); }

  void before_update() {
    const bool counts = period_ > 0 && SaveAccess::has_saved_state(saves_, true);
    if ((due_ || (counts && updates_ >= period_)) && saves_.can_save()) {
      if (const SaveResult taken = snapshot(); !taken) {
        period_ = 0;
        detail::report(game_, {ErrorCode::failed, "", taken.error});
      }
    }
    if (counts && updates_ < period_) ++updates_;
  }

  SaveResult capture(History::Snapshot& snapshot) const {
    std::string bytes;
    if (SaveResult captured = SaveAccess::capture_bytes(saves_, bytes); !captured) return captured;
    bytes.shrink_to_fit();
    auto made = std::make_shared<const std::string>(std::move(bytes));
    if (const std::size_t cost = History::cost_of(made); cost > history.budget()) {
      return {"it takes " + std::to_string(cost) + " bytes, and the budget is " +
              std::to_string(history.budget()) + ". Raise that with Rewind::set_budget"};
    }
    snapshot = std::move(made);
    return {};
  }

  // The history moves only once the guards of any unsaved states have agreed.
  SaveResult go_to(const History::Snapshot& snapshot, const char* what,
                   const Transition& transition, std::function<void()> move_history) {
    if (!step_under_way_.expired()) return rewind_failure(what, "another step is under way");
    // A copy, since a state's constructor may change the history.
    const History::Snapshot target = snapshot;  // NOLINT(performance-unnecessary-copy-*)
    const auto token = std::make_shared<char>();
    step_under_way_ = token;
    const auto begun = [this, token, move_history = std::move(move_history)] {
      move_history();
      due_ = false;
      updates_ = 0;
    };
    const auto done = [this](State& /*top*/) { step_under_way_.reset(); };
    const SaveResult asked = SaveAccess::restore_bytes(
        saves_, *target,
        {.begun = begun, .then = done, .transition = transition, .skips_guards = true});
    return asked ? SaveResult{} : rewind_failure(what, asked.error);
  }

  Stack& game_;
  Saves& saves_;
  int period_ = 0;
  int updates_ = 0;                     ///< Since the last snapshot or step.
  bool due_ = false;                    ///< A snapshot was asked for at a moment that had to pass.
  std::weak_ptr<void> step_under_way_;  ///< Expires with the restore, however that ends.
};

Rewind::Rewind(Stack& game, Saves& saves) : parts_(std::make_shared<Parts>(game, saves)) {
  const auto forget_other_game = [parts = parts_](std::string_view name, const SaveInfo& /*info*/) {
    if (!name.empty()) parts->clear();
  };
  saves.add_hooks({.restoring = forget_other_game});
}

Rewind::~Rewind() = default;

SaveResult Rewind::snapshot() { return parts_->snapshot(); }
void Rewind::snapshot_every(int updates) { parts_->snapshot_every(updates); }

SaveResult Rewind::back(int steps, const Transition& transition) {
  return parts_->step(true, steps, transition);
}

SaveResult Rewind::forward(int steps, const Transition& transition) {
  return parts_->step(false, steps, transition);
}

SaveResult Rewind::retry(const Transition& transition) { return parts_->retry(transition); }

int Rewind::steps_back() const { return parts_->history.steps_back(); }
int Rewind::steps_forward() const { return parts_->history.steps_forward(); }

void Rewind::set_budget(std::size_t bytes) { parts_->history.set_budget(bytes); }
std::size_t Rewind::bytes_used() const { return parts_->history.used(); }
void Rewind::clear() { parts_->clear(); }

}  // namespace entracte
