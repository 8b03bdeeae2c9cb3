#include <entracte/storage/saves.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <list>
#include <map>
#include <set>
#include <tuple>

#include <entracte/storage/archive.hpp>
#include <entracte/storage/pack.hpp>

#include "app/characters.hpp"
#include "core/scopes.hpp"
#include "storage/saves/restore.hpp"
#include "storage/saves/save_format.hpp"
#include "storage/saves/save_moments.hpp"
#include "storage/saves/save_slots.hpp"
#include "storage/saves/saved_stack.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte {
namespace {

auto parts_of(DateTime& at) {
  return std::tie(at.year, at.month, at.day, at.hour, at.minute, at.second, at.unix_time);
}

/// What a save holds besides its states.
struct SaveHeading {
  std::string game{};
  SaveInfo info{};
  Random random{};
  std::vector<std::uint8_t> picture{};

  void transfer(detail::SaveCodec& codec) {
    auto time = parts_of(info.time);
    if (!codec.record()) return;
    Archive(codec, 1)("game", game)("label", info.label)("time", time)("random", random);
    if (codec.loading() || !info.notes.empty()) Archive(codec, 1)("notes", info.notes);
    if (codec.loading() || !picture.empty()) Archive(codec, 1)("picture", picture);
  }
};

using Cause = SaveResult::Cause;

// A summary of a save that cannot be restored starts with this, and the number of the cause.
constexpr char fault_mark = '!';

std::string mark_of(Cause cause) {
  return {fault_mark, static_cast<char>('0' + static_cast<int>(cause))};
}

std::string quoted_name(std::string_view name) {
  return detail::string_literal(name.substr(0, 64));
}

constexpr const char* save_name_rule = "a save's name must have 1 to 64 bytes";

}  // namespace

struct Saves::Parts final : detail::SaveMoments::Listener {
  /// What the game has given to `Saves::save`, besides the name.
  struct SaveExtras {
    std::string label;
    std::string picture;
  };

  /// A restore whose states are entering.
  struct Restoring {
    std::vector<std::pair<std::string, SaveExtras>> saves;  ///< Asked for meanwhile.
    bool failing = false;
  };
  /// A save that waits until a child stack of `owner` has been refilled.
  struct PutOff {
    SaveExtras extras;
    const State* owner;
  };

  explicit Parts(const detail::SaveContext& game)
      : context(game),
        slots(game.folder),
        moments(detail::extension<detail::SaveMoments>(game.stack)) {}

  /// Whether the states that are there now may have been left half updated.
  bool after_exception() const { return context.exceptions() != exceptions_before; }

  const State* waits_for_refill() const {
    return types.empty() ? nullptr : detail::find_wait_for_refill(types, context.stack);
  }

  /// A reader that has read the heading, or else null and the `fault`.
  std::unique_ptr<detail::SaveCodec> open(std::string_view bytes, SaveHeading& heading,
                                          SaveResult& fault) const {
    const detail::UnsealedSave unsealed = detail::unseal_save(bytes);
    fault = {unsealed.error, unsealed.newer ? Cause::newer : Cause::damaged};
    if (!fault) return nullptr;
    auto reader = detail::make_save_reader(unsealed.body);
    heading.transfer(*reader);
    if (reader->error().empty() && heading.game != context.game &&
        std::ranges::count(context.former_names, heading.game) == 0) {
      reader->refuse("it belongs to another game, " + quoted_name(heading.game));
      fault.cause = Cause::other_game;
    }
    fault.error = reader->error();
    return fault ? std::move(reader) : nullptr;
  }

  // A menu asks every frame, so the heading is kept in short.
  std::string summary(std::string_view name) {
    return slots.summary(name, [&](const detail::SaveSlots::Contents& file) {
      SaveHeading heading;
      SaveResult fault;
      const auto reader = open(file.bytes, heading, fault);
      const bool newer = reader && detail::holds_newer_state(*reader, types);
      if (!reader || newer) slots.mark_unreadable(name, file.bytes);
      if (!reader) return mark_of(file.error.empty() ? fault.cause : Cause::unreadable);
      return (newer ? mark_of(Cause::newer) : "") +
             detail::pack(
                 std::tuple(heading.info.label, parts_of(heading.info.time), heading.info.notes));
    });
  }

  std::string capture(SaveInfo info, std::string_view picture, std::string& bytes) const {
    constexpr const char* nothing =
        "no state on the stack is saved. Derive one from Saveable, and give it to Saves::add";
    if (types.empty()) return nothing;  // Such a game may be built without RTTI.

    const auto writer = detail::make_save_writer();
    SaveHeading heading{
        context.game, std::move(info), context.random, {picture.begin(), picture.end()}};
    for (const SaveHooks& one : hooks) {
      if (one.describe) one.describe(heading.info);
    }
    heading.transfer(*writer);
    const std::size_t count = detail::write_stack(*writer, types, context.stack);
    if (count == 0) writer->refuse(nothing);
    if (count > detail::max_saved_states) {
      writer->refuse("it holds more than the limit of " + std::to_string(detail::max_saved_states) +
                     " states");
    }
    if (!writer->error().empty()) return writer->error();

    // What could not be restored must not replace a good save.
    bytes = detail::seal_save(writer->bytes());
    return detail::unseal_save(bytes).error;
  }

  std::unique_ptr<State> construct(const detail::SavedType& type, const SaveInfo& info) const {
    for (const SaveHooks& one : hooks) {
      auto made = one.construct ? one.construct(type.name, info) : nullptr;
      if (made && types.find(*made) == &type) return made;
    }
    return type.make();
  }

  SaveResult cannot_restore(std::string_view name, const std::string& why,
                            Cause cause = Cause::other) const {
    return {"Cannot restore " + (name.empty() ? "the snapshot" : slots.describe(name)) + ": " +
                why + (why.ends_with('.') ? "" : "."),
            cause};
  }

  /// Why the save cannot be restored, if it cannot.
  struct Refusal {
    std::string why{};
    Cause cause = Cause::other;  ///< `other` is no fault of the file's.
  };

  Refusal restore(std::string_view name, std::string_view bytes, detail::RestoreManner how) {
    SaveHeading heading;
    SaveResult fault;
    const auto reader = open(bytes, heading, fault);
    if (!reader) return {fault.error, fault.cause};
    const bool newer = detail::holds_newer_state(*reader, types);

    const Random before = context.random;  // Constructors may draw from it.
    std::optional<detail::LoadedStack> loaded;
    try {
      tell_constructing(&heading.info);
      const detail::Finally constructed([this] { tell_constructing(nullptr); });
      const auto make = [this, &info = heading.info](const detail::SavedType& type) {
        return construct(type, info);
      };
      loaded.emplace(detail::read_stack(*reader, types, context.stack, make));
      if (loaded->states.empty()) reader->refuse("it holds no states");
    } catch (const std::exception& thrown) {
      reader->refuse(std::string("a state threw an exception: ") + thrown.what());
    }
    context.random = before;
    if (!reader->error().empty()) {
      const bool is_whole = loaded && loaded->load_failed;
      return {reader->error(), is_whole ? Cause::other : newer ? Cause::newer : Cause::damaged};
    }

    enter(std::string(name), std::move(*loaded), heading, std::move(how));
    return {};
  }

  void tell_constructing(const SaveInfo* info) const {
    for (const SaveHooks& one : hooks) {
      if (one.constructing) one.constructing(info);
    }
  }

  void enter(const std::string& name, detail::LoadedStack loaded, const SaveHeading& heading,
             detail::RestoreManner how) {
    const auto progress = std::make_shared<Restoring>();
    detail::RestoreCallbacks callbacks;
    callbacks.begun = [this, name, info = heading.info, random = heading.random, progress,
                       begun = std::move(how.begun)] {
      context.random = random;
      restoring = progress;
      if (begun) begun();
      for (const SaveHooks& one : hooks) {
        if (one.restoring) one.restoring(name, info);
      }
    };
    callbacks.done = [this, random = heading.random, progress, then = std::move(how.then)] {
      context.random = random;  // Again: entering may have drawn from it.
      restoring.reset();
      for (const auto& [slot, extras] : progress->saves) save_or_warn(slot, extras);
      if (then && context.stack.top()) then(*context.stack.top());
    };
    callbacks.failing = [progress] { progress->failing = true; };
    callbacks.failed = [this, name](const std::string& cause) {
      restoring.reset();
      for (const SaveHooks& one : hooks) {
        if (one.restore_failed) one.restore_failed(cannot_restore(name, cause).error);
      }
    };
    detail::RestoreOptions options{.transition = std::move(how.transition)};
    if (how.skips_guards) {
      options.skip_guards = {[this](const State& state) { return types.find(state) != nullptr; }};
    }
    detail::enter_stack(context.stack, std::move(loaded), std::move(callbacks), std::move(options));
  }

  SaveResult save(std::string_view name, const SaveExtras& extras) {
    const auto refuse = [&](const std::string& cause) {
      return SaveResult{detail::printable("Cannot save " + quoted_name(name) + ": " + cause + ".")};
    };
    if (!detail::SaveSlots::is_valid_name(name)) return refuse(save_name_rule);
    if (const auto progress = restoring.lock()) {
      if (progress->failing) return refuse("a restore has failed, and the game is not whole");
      progress->saves.emplace_back(name, extras);
      return {};
    }
    if (after_exception() && slots.exists(name)) {
      return refuse("an exception may have left the game half updated, so the old save is kept");
    }
    if (const State* owner = waits_for_refill()) {
      if (owner->is_paused()) {
        return refuse(std::string(owner->state_name()) +
                      " is paused between two phases. Let it go on, and save again");
      }
      put_off[std::string(name)] = {extras, owner};
      return {};
    }

    put_off.erase(std::string(name));
    std::string bytes;
    const std::string error = capture({extras.label, context.now()}, extras.picture, bytes);
    if (!error.empty()) return refuse(error);
    slots.write(name, std::move(bytes));
    dropped.erase(std::string(name));
    return {};
  }

  void save_or_warn(std::string_view name, const SaveExtras& extras) {
    if (const SaveResult saved = save(name, extras); !saved) drop(name, saved.error);
  }

  void drop(std::string_view name, const std::string& warning) {
    dropped.emplace(name);
    context.folder.warn(warning);
  }

  void on_entering(const State& state) override {
    if (!detail::inspect(state).below) exceptions_before = context.exceptions();
  }

  void on_chance_to_save() override {
    if (put_off.empty() || waits_for_refill()) return;
    for (const auto& [name, waiting] : std::exchange(put_off, {}))
      save_or_warn(name, waiting.extras);
  }

  void on_removed(const State& owner) override {
    std::erase_if(put_off, [&](const auto& entry) {
      if (entry.second.owner != &owner) return false;
      drop(entry.first, "Cannot save " + quoted_name(entry.first) +
                            ": a state left before its child stack was refilled.");
      return true;
    });
  }

  detail::SaveContext context;
  detail::SaveSlots slots;
  detail::SavedTypes types;
  detail::SaveMoments& moments;
  std::list<SaveHooks> hooks;
  std::weak_ptr<Restoring> restoring;  // Expires with the restore, however that ends.
  std::map<std::string, PutOff> put_off;
  std::uint64_t exceptions_before = 0;  // Those before the lowest state entered.
  std::set<std::string> dropped;        // Saves that were put off, and then could not be made.
};

Saves::Saves(const detail::SaveContext& context) : parts_(std::make_shared<Parts>(context)) {
  parts_->moments.set_listener(parts_);
}

Saves::~Saves() = default;

void Saves::add_type(detail::SavedType type) {
  const std::string error = parts_->types.add(std::move(type));
  if (error.empty()) return;
  detail::print_message("Saves::add: " + error + ".");
  std::abort();
}

bool Saves::knows(std::string_view saved_as) const {
  return parts_->types.find(saved_as) != nullptr;
}

void Saves::add_hooks(SaveHooks hooks) { parts_->hooks.push_back(std::move(hooks)); }

bool Saves::can_save() const {
  const Parts& parts = *parts_;
  return !parts.types.empty() && parts.restoring.expired() && !parts.after_exception() &&
         !parts.moments.is_changing(parts.types) && !parts.waits_for_refill();
}

SaveResult Saves::save(std::string_view name, std::string_view label, std::string_view picture) {
  return parts_->save(name, {std::string(label), std::string(picture)});
}

SaveResult Saves::restore(std::string_view name, std::function<void(State&)> then,
                          std::optional<Transition> transition) {
  if (!detail::SaveSlots::is_valid_name(name)) {
    return {"Cannot restore " + quoted_name(name) + ": " + save_name_rule + "."};
  }
  auto [bytes, error] = parts_->slots.read(name);
  const detail::RestoreManner how{.then = std::move(then), .transition = std::move(transition)};
  const Parts::Refusal refusal =
      error.empty() ? parts_->restore(name, bytes, how)
                    : Parts::Refusal{error, exists(name) ? Cause::unreadable : Cause::missing};
  if (refusal.why.empty()) return {};
  if (refusal.cause != Cause::other && !bytes.empty()) parts_->slots.mark_unreadable(name, bytes);
  return parts_->cannot_restore(name, refusal.why, refusal.cause);
}

SaveStatus Saves::status(std::string_view name) const {
  if (parts_->put_off.contains(std::string(name))) return SaveStatus::writing;
  if (parts_->dropped.contains(std::string(name))) return SaveStatus::failed;
  if (const auto restoring = parts_->restoring.lock()) {
    const auto is_it = [&](const auto& save) { return save.first == name; };
    if (std::ranges::any_of(restoring->saves, is_it)) return SaveStatus::writing;
  }
  switch (parts_->slots.progress(name)) {
    case detail::DataFolder::Progress::waiting: return SaveStatus::writing;
    case detail::DataFolder::Progress::failed: return SaveStatus::failed;
    case detail::DataFolder::Progress::done: break;
  }
  return exists(name) ? SaveStatus::on_disk : SaveStatus::missing;
}

bool Saves::exists(std::string_view name) const { return parts_->slots.exists(name); }

std::optional<SaveInfo> Saves::info(std::string_view name) const {
  if (!exists(name)) return {};
  std::string summary = parts_->summary(name);
  if (summary.starts_with(fault_mark)) summary.erase(0, 2);
  SaveInfo info;
  auto time = parts_of(info.time);
  auto parts = std::tie(info.label, time, info.notes);
  if (!detail::unpack(summary, parts)) return {};
  return info;
}

SaveResult Saves::check(std::string_view name) const {
  if (!exists(name)) return parts_->cannot_restore(name, "there is no such save", Cause::missing);
  const std::string summary = parts_->summary(name);
  if (!summary.empty() && !summary.starts_with(fault_mark)) return {};
  for (const auto& [cause, why] : {std::pair(Cause::unreadable, "it cannot be read"),
                                   {Cause::newer, "it is from a newer version of the game"},
                                   {Cause::other_game, "it belongs to another game"}}) {
    if (summary.starts_with(mark_of(cause))) return parts_->cannot_restore(name, why, cause);
  }
  return parts_->cannot_restore(name, "it is damaged", Cause::damaged);
}

std::string Saves::picture(std::string_view name) const {
  SaveHeading heading;
  SaveResult fault;
  if (!exists(name) || !parts_->open(parts_->slots.read(name).bytes, heading, fault)) return {};
  return {heading.picture.begin(), heading.picture.end()};
}

std::vector<std::string> Saves::names() const {
  const auto names = parts_->slots.names();
  return {names.begin(), names.end()};
}

void Saves::remove(std::string_view name) {
  parts_->put_off.erase(std::string(name));
  parts_->dropped.erase(std::string(name));
  parts_->slots.remove(name);
}

const detail::SavedTypes& detail::SaveAccess::types(const Saves& saves) {
  return saves.parts_->types;
}

bool detail::SaveAccess::must_wait(const Saves& saves) {
  return !saves.parts_->restoring.expired() || saves.parts_->waits_for_refill();
}

bool detail::SaveAccess::has_saved_state(const Saves& saves, bool running_only) {
  const Saves::Parts& parts = *saves.parts_;
  for (const State* state = parts.context.stack.top(); state; state = inspect(*state).below) {
    if (!(running_only && state->is_paused()) && parts.types.find(*state)) return true;
  }
  return false;
}

SaveResult detail::SaveAccess::capture_bytes(const Saves& saves, std::string& bytes) {
  if (saves.parts_->after_exception()) return {"an exception may have left the game half updated"};
  return {saves.parts_->capture({}, {}, bytes)};
}

SaveResult detail::SaveAccess::restore_bytes(Saves& saves, std::string_view bytes,
                                             RestoreManner how) {
  return {saves.parts_->restore({}, bytes, std::move(how)).why};
}

}  // namespace entracte
