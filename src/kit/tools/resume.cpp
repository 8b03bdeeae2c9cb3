#include "tools/resume.hpp"

#include <filesystem>
#include <utility>

#include "os/os.hpp"
#include "storage/files/files.hpp"
#include "storage/saves/save_access.hpp"
#include "storage/saves/save_format.hpp"

namespace entracte::detail {
namespace {

// As long as a save waits for a child stack to be refilled.
constexpr Duration longest_wait_for_place = std::chrono::seconds(10);

}  // namespace

Resume::Resume(App& app, std::string file)
    : Stage({Step::begin_frame, Step::event, Step::feed}), app_(app), file_(std::move(file)) {}

void Resume::start() {
  const Answer place = app_.gate().ask("resume", [this] { return read_place(); });
  if (!place) return;
  app_.skip_first_state();
  auto& saves = app_.stack().use<Saves>();
  saves.add_hooks({.restore_failed = [this](const std::string& cause) {
    if (app_.ticks() == 0) refuse(cause);
  }});
  const SaveResult asked = SaveAccess::restore_bytes(
      saves, *place, {.then = [this](State& /*top*/) { just_restored_ = true; }});
  if (!asked) refuse(asked.error);
}

Answer Resume::read_place() {
  os::FileContents file = os::read_file(os::path_from_utf8(file_), max_save_bytes);
  if (!file.error) return std::move(file.bytes);
  if (!is_missing(file.error)) refuse(file.error.message());
  return {};
}

void Resume::refuse(const std::string& cause) {
  error_ = "cannot resume from " + file_ + ": " + cause;
  app_.skip_first_state();
  app_.stop();
}

// The game was stopped for a while, so it pauses as it does for that. A recording keeps the events.
void Resume::feed() {
  if (!std::exchange(just_restored_, false) || app_.gate().replaying()) return;
  app_.events().play(Suspending{});
  app_.events().play(Resuming{});
}

bool Resume::is_between_places() const {
  const Saves& saves = app_.stack().use<Saves>();
  return SaveAccess::has_saved_state(saves, false) && !saves.can_save();
}

bool Resume::intercept(const Event& event) {
  if (file_.empty() || !event.is<Terminating>() || ending_for_ || !is_between_places())
    return false;
  ending_for_.emplace();
  return true;
}

void Resume::begin_frame() {
  if (!ending_for_) return;
  *ending_for_ += app_.time().frame_time();
  if (!is_between_places() || *ending_for_ >= longest_wait_for_place) {
    app_.events().receive(Terminating{});
  }
}

void Resume::on_event(const Event& event) {
  if (!file_.empty() && event.is<Terminating>()) write_place();
}

void Resume::write_place() {
  app_.stack().settle();
  const Saves& saves = app_.stack().use<Saves>();
  const os::Path path = os::path_from_utf8(file_);
  std::string cause;
  std::error_code failure;
  if (is_between_places()) {
    cause = "the game is at a moment that cannot be restored";
  } else if (SaveAccess::has_saved_state(saves, false)) {
    std::string place;
    cause = SaveAccess::capture_bytes(saves, place).error;
    if (cause.empty()) failure = os::replace_file(path, place);
  } else {
    std::filesystem::remove(path, failure);  // As on the title: the next run starts as usual.
  }
  if (failure) cause = failure.message();
  if (!cause.empty()) error_ = "cannot keep the game's place in " + file_ + ": " + cause;
}

}  // namespace entracte::detail
