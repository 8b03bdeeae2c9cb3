#include "host/storage_stage.hpp"

#include <entracte/graphics/canvas.hpp>

#include "host/ignored_events.hpp"

namespace entracte::detail {

void StorageStage::on_event(const Event& event) {
  if (event.is<Terminating>()) terminating_ = true;
}

void StorageStage::before_tick(Duration /*dt*/) {
  for (const FileProblem& problem : folder_.admit_results(!has_player())) {
    if (shows_notices()) notices_.show(app_.stack().use<Overlay>(), problem, app_.elapsed());
    app_.overlay().broadcast(problem);
    app_.stack().broadcast(problem);
  }
}

void StorageStage::shutdown() {
  folder_.flush();
  if (has_player() && !terminating_ && !folder_.replaying() && shows_notices()) show_last_notices();
}

bool StorageStage::shows_notices() const {
  return wants_notices_ && app_.stack().try_use<Canvas>() != nullptr;
}

// The save that closing the window makes comes after the last tick. If it fails, the window stays
// for long enough to say so.
void StorageStage::show_last_notices() {
  using namespace std::chrono_literals;
  const std::vector<FileProblem> problems = folder_.admit_results(true);
  if (problems.empty() || !app_.platform().visible()) return;
  FileNotices last;
  for (const FileProblem& problem : problems) last.show(app_.stack().use<Overlay>(), problem, {});

  IgnoredEvents ignored;
  constexpr Duration step = 25ms;
  for (Duration shown{}; shown < 3s; shown += step) {
    app_.platform().poll(ignored);
    app_.overlay().update(step);
    app_.loop().draw({});
    if (!app_.platform().present()) break;
    os::sleep_precisely(step);
  }
  app_.overlay().quit();
  app_.overlay().settle();
}

}  // namespace entracte::detail
