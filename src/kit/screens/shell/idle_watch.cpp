#include <entracte/app/playback.hpp>
#include <entracte/app/window.hpp>
#include <entracte/flow/provide.hpp>
#include <entracte/screens/attract.hpp>
#include <entracte/ui/look.hpp>

#include "screens/shell/shell_flow.hpp"
#include "screens/style.hpp"

namespace entracte::detail {
namespace {

struct TitleMark {};

class IdleWatch : public State {
 public:
  explicit IdleWatch(ShellFlow& flow) : State(layer::hud), flow_(flow) {}

 private:
  void on_event(Event& event) override {
    if (is_sign_of_life(*this, event)) idle_ = {};
  }

  void on_update(const Tick& tick) override {
    idle_ = may_attract() ? idle_ + tick.dt : Duration{};
    if (idle_ <= flow_.config.attract.after) return;
    idle_ = {};
    flow_.open_page(*flow_.game.top(), [&config = flow_.config]() -> std::unique_ptr<State> {
      return config.replace.attract ? config.replace.attract()
                                    : std::make_unique<screens::Attract>(config.attract.recording);
    });
  }

  // One who listens to the menu, or has asked for less motion, is left in peace.
  bool may_attract() const {
    const ui::Accessibility& needs = use<ui::Look>().accessibility();
    return flow_.game.size() == 1 && flow_.game.top()->try_use<TitleMark>() &&
           use<Window>().has_focus() && !needs.narration && !needs.reduced_motion;
  }

  ShellFlow& flow_;
  Duration idle_{};
};

}  // namespace

void mark_as_title(State& title) { provide(title, std::make_unique<TitleMark>()); }

std::unique_ptr<State> make_idle_watch(ShellFlow& flow) {
  return std::make_unique<IdleWatch>(flow);
}

}  // namespace entracte::detail
