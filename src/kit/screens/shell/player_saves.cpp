#include "screens/shell/player_saves.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include <entracte/app/overlay.hpp>

#include "screens/save_words.hpp"
#include "screens/shell/save_notes.hpp"
#include "screens/shell/shell_flow.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

constexpr const char* quick_name = "quick";

}  // namespace

std::vector<std::string> PlayerSaves::likely_names() const {
  const screens::ShellSaves& offer = flow_.config.saves;
  const Saves& saves = flow_.game.use<Saves>();
  std::vector<std::string> found;
  if (flow_.run.has_autosave()) found.push_back(flow_.config.autosave);
  if (offer.quick && saves.exists(quick_name)) found.emplace_back(quick_name);
  if (offer.slots > 0) {
    std::string last = flow_.game.use<Settings>().get(last_slot());
    if (saves.exists(last)) found.push_back(std::move(last));
  }
  return found;
}

std::vector<std::string> PlayerSaves::names() const {
  std::vector<std::string> found = likely_names();
  if (flow_.config.saves.slots <= 0) return found;
  const std::size_t likely = found.size();
  for (std::string& name : flow_.game.use<Saves>().names()) {
    const auto end = found.begin() + static_cast<std::ptrdiff_t>(likely);
    if (name.starts_with("slot-") && std::find(found.begin(), end, name) == end)
      found.push_back(std::move(name));
  }
  return found;
}

void PlayerSaves::sort_newest_first(std::vector<std::string>& names) const {
  if (names.size() < 2) return;
  std::multimap<std::uint64_t, std::string, std::greater<>> by_stamp;
  const std::vector<std::string> likely = likely_names();
  for (const std::string& name : names) {
    const std::optional<SaveInfo> info = flow_.game.use<Saves>().info(name);
    const std::uint64_t guess =
        std::ranges::count(likely, name) > 0 ? std::numeric_limits<std::uint64_t>::max() : 0;
    by_stamp.emplace(info ? note::stamp(*info) : guess, name);
  }
  names.clear();
  for (const auto& [stamp, name] : by_stamp) names.push_back(name);
}

std::uint64_t PlayerSaves::newest_stamp() const {
  std::uint64_t newest = 0;
  for (const std::string& name : likely_names()) {
    if (const std::optional<SaveInfo> info = flow_.game.use<Saves>().info(name))
      newest = std::max(newest, note::stamp(*info));
  }
  return newest;
}

ui::Text PlayerSaves::describe(const SaveInfo& info) const {
  if (const std::string own = note::text(info, note::label); !own.empty()) return ui::verbatim(own);
  const std::vector<screens::Level>& levels = flow_.config.levels;
  const std::optional<int> level =
      levels.empty() ? std::nullopt : level_with_id(levels, info.label);
  return flow_.modes.describe(
      level ? level_name(levels, *level) : "",
      flow_.modes.with_ids(note::text(info, note::mode), note::text(info, note::difficulty)));
}

ui::Text PlayerSaves::describe_newest() const {
  std::vector<std::string> likely = likely_names();
  sort_newest_first(likely);
  for (const std::string& name : likely) {
    if (const std::optional<SaveInfo> info = flow_.game.use<Saves>().info(name))
      return describe(*info);
  }
  return {};
}

screens::SaveSlotsConfig PlayerSaves::slots_config() {
  screens::SaveSlotsConfig config{
      .slots = flow_.config.saves.slots,
      .can_save = flow_.run.playing() != nullptr,
      .describe = [this](const SaveInfo& info) { return describe(info); },
      .save = [this](State& /*screen*/, const std::string& name) { return save(name); },
      .load = [this](State& screen, const std::string& name) { load_slot(screen, name); }};
  if (!flow_.config.autosave.empty()) config.own.push_back({"Autosave", flow_.config.autosave});
  if (flow_.config.saves.quick) config.own.push_back({"Quick save", quick_name});
  return config;
}

SaveResult PlayerSaves::save(std::string_view name) {
  if (!flow_.game.use<Saves>().can_save()) {
    return {"cannot save \"" + std::string(name) + "\": this moment could not be restored."};
  }
  return flow_.run.save_as(name, true);
}

SaveResult PlayerSaves::restore(const std::string& name, bool paused) {
  const auto then = [&flow = flow_, paused](State& top) {
    // One that was saved at its very end has finished on entering.
    if (flow.run.phase() != Run::Phase::playing) return;
    State* play = flow.run.playing();
    // With a cut, so that the menu comes in with the game.
    if (play && flow.run.completion() == Run::Completion::unshown) {
      flow.show_level_complete(*play, {}, false, Transition());
    } else if (paused && flow.run.completion() == Run::Completion::none &&
               !flow.keeps_running(play)) {
      flow.open_pause(play ? *play : top, Transition());
    }
  };
  return flow_.game.use<Saves>().restore(name, then, flow_.play_transition());
}

void PlayerSaves::continue_newest(State& asker) {
  std::vector<std::string> all = names();
  if (all.empty()) all.push_back(flow_.config.autosave);
  sort_newest_first(all);
  SaveResult passed_over;
  for (const std::string& name : all) {
    SaveResult result = restore(name, true);
    if (result && !passed_over) {
      show_toast(flow_.game.use<Overlay>(),
                 ui::Text("{problem} {cause}")
                     .with("problem", "A save was passed over.")
                     .with("cause", words_for(passed_over.cause)),
                 std::chrono::seconds(6));
    }
    if (result) return;
    // Its file is whole. Going on from an older one would soon save over it.
    const bool is_whole = result.cause == SaveResult::Cause::other;
    if (passed_over || is_whole) passed_over = std::move(result);
    if (is_whole) break;
  }
  tell_refusal(asker, "Cannot continue", passed_over);
}

void PlayerSaves::load_slot(State& screen, const std::string& name) {
  const auto load = [this, name](State& top, bool agreed) {
    if (!agreed) return;
    if (const SaveResult restored = restore(name, true); !restored)
      tell_refusal(top, "Cannot load", restored);
  };
  std::vector<std::string> likely = likely_names();
  std::erase_if(likely,
                [&](const std::string& one) { return !flow_.game.use<Saves>().check(one); });
  sort_newest_first(likely);
  const bool loses_autosave =
      !likely.empty() && likely.front() == flow_.config.autosave && name != likely.front();
  if (!flow_.run.in_progress() && !loses_autosave) return load(screen, true);
  flow_.ask(screen, "Load this game? What you have not saved will be lost.", load);
}

void PlayerSaves::quick_save() {
  const SaveResult saved = save(quick_name);
  quick_save_waits_ = static_cast<bool>(saved);
  if (!saved) tell_unsaved(flow_.game.use<Overlay>(), saved);
}

void PlayerSaves::quick_load() {
  if (const SaveResult restored = restore(quick_name, false); !restored) {
    show_toast(flow_.game.use<Overlay>(), words_for(restored.cause));
  }
}

// A write that fails has a notice of its own.
void PlayerSaves::end_tick() {
  if (!quick_save_waits_) return;
  const SaveStatus status = flow_.game.use<Saves>().status(quick_name);
  quick_save_waits_ = status == SaveStatus::writing;
  if (status == SaveStatus::on_disk) show_toast(flow_.game.use<Overlay>(), "Game saved");
}

}  // namespace entracte::detail
