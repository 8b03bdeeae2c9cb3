#include <entracte/storage/saves.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <tuple>

#include <entracte/storage/archive.hpp>
#include <entracte/storage/pack.hpp>

#include "app/characters.hpp"
#include "storage/save_format.hpp"
#include "storage/save_slots.hpp"
#include "storage/saved_stack.hpp"
#include "storage/toml_values.hpp"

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

  void transfer(detail::SaveCodec& codec) {
    auto time = parts_of(info.time);
    if (!codec.record()) return;
    Archive(codec, 1)("game", game)("label", info.label)("time", time)("random", random);
  }
};

std::string quoted_name(std::string_view name) {
  return detail::string_literal(name.substr(0, 64));
}

constexpr const char* save_name_rule = "a save's name must have 1 to 64 bytes";

}  // namespace

struct Saves::Parts {
  /// The names and labels of saves asked for while the stack is half restored.
  using PutOff = std::vector<std::pair<std::string, std::string>>;

  explicit Parts(const detail::SaveContext& game) : context(game), slots(game.folder) {}

  /// A reader that has read the heading, or else null and the `error`.
  std::unique_ptr<detail::SaveCodec> open(std::string_view bytes, SaveHeading& heading,
                                          std::string& error) const {
    const detail::UnsealedSave unsealed = detail::unseal_save(bytes);
    error = unsealed.error;
    if (!error.empty()) return nullptr;
    auto reader = detail::make_save_reader(unsealed.body);
    heading.transfer(*reader);
    if (heading.game != context.game &&
        std::ranges::count(context.former_names, heading.game) == 0) {
      reader->refuse("it belongs to another game, " + quoted_name(heading.game));
    }
    error = reader->error();
    return error.empty() ? std::move(reader) : nullptr;
  }

  std::string capture(std::string_view label, std::string& bytes) const {
    constexpr const char* nothing =
        "no state on the stack is saved. Derive one from Saveable, and give it to Saves::add";
    if (types.empty()) return nothing;  // Such a game may be built without RTTI.

    const auto writer = detail::make_save_writer();
    SaveHeading{context.game, {std::string(label), context.now()}, context.random}.transfer(
        *writer);
    const std::size_t count = detail::write_stack(*writer, types, context.stack);
    if (count == 0) writer->refuse(nothing);
    if (count > detail::max_saved_states) {
      writer->refuse("it holds more than the limit of " + std::to_string(detail::max_saved_states) +
                     " states");
    }
    if (!writer->error().empty()) return writer->error();

    // What could not be restored must not replace a good save.
    const std::string body = writer->bytes();
    bytes = detail::seal_save(body);
    const std::string error = detail::unseal_save(bytes).error;
    return error.empty() ? detail::check_cbor_shape(body).error : error;
  }

  std::string restore(std::string_view bytes, std::function<void(State&)> then) {
    SaveHeading heading;
    std::string error;
    const auto reader = open(bytes, heading, error);
    if (!reader) return error;

    const Random before = context.random;  // Constructors may draw from it.
    std::optional<detail::LoadedStack> loaded;
    try {
      loaded.emplace(detail::read_stack(*reader, types, context.stack));
      if (loaded->states.empty()) reader->refuse("it holds no states");
    } catch (const std::exception& thrown) {
      reader->refuse(std::string("a state threw an exception: ") + thrown.what());
    }
    context.random = before;
    if (!reader->error().empty()) return reader->error();

    enter(std::move(*loaded), heading.random, std::move(then));
    return {};
  }

  void enter(detail::LoadedStack loaded, const Random& random, std::function<void(State&)> then) {
    const auto saves = std::make_shared<PutOff>();
    const auto begun = [this, random, saves] {
      context.random = random;
      put_off = saves;
    };
    auto done = [this, random, saves, then = std::move(then)] {
      context.random = random;  // Again: entering may have drawn from it.
      put_off.reset();
      for (const auto& [name, label] : *saves) {
        if (const SaveResult saved = save(name, label); !saved) context.folder.warn(saved.error);
      }
      if (then && context.stack.top()) then(*context.stack.top());
    };
    detail::enter_stack(context.stack, std::move(loaded), begun, std::move(done));
  }

  SaveResult save(std::string_view name, std::string_view label) {
    std::string bytes;
    std::string error;
    if (!detail::SaveSlots::is_valid_name(name)) {
      error = save_name_rule;
    } else if (const auto later = put_off.lock()) {
      later->emplace_back(name, label);
      return {};
    } else {
      error = capture(label, bytes);
    }
    if (!error.empty()) return {"Cannot save " + quoted_name(name) + ": " + error + "."};
    slots.write(name, std::move(bytes));
    return {};
  }

  detail::SaveContext context;
  detail::SaveSlots slots;
  detail::SavedTypes types;
  std::weak_ptr<PutOff> put_off;  // Expires with the restore, however that ends.
};

Saves::Saves(const detail::SaveContext& context) : parts_(std::make_unique<Parts>(context)) {}

Saves::~Saves() = default;

void Saves::add_type(detail::SavedType type) {
  const std::string error = parts_->types.add(std::move(type));
  if (error.empty()) return;
  detail::print_message("Saves::add: " + error + ".");
  std::abort();
}

SaveResult Saves::save(std::string_view name, std::string_view label) {
  return parts_->save(name, label);
}

SaveResult Saves::restore(std::string_view name, std::function<void(State&)> then) {
  if (!detail::SaveSlots::is_valid_name(name)) {
    return {"Cannot restore " + quoted_name(name) + ": " + save_name_rule + "."};
  }
  auto [bytes, error] = parts_->slots.read(name);
  if (error.empty()) error = parts_->restore(bytes, std::move(then));
  if (error.empty()) return {};
  if (!bytes.empty()) parts_->slots.mark_unreadable(name, bytes);
  return {"Cannot restore " + parts_->slots.describe(name) + ": " + error + "."};
}

SaveStatus Saves::status(std::string_view name) const {
  if (const auto later = parts_->put_off.lock()) {
    const auto is_it = [&](const auto& save) { return save.first == name; };
    if (std::ranges::any_of(*later, is_it)) return SaveStatus::writing;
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
  // A menu asks every frame, so the heading is kept in short.
  const std::string summary = parts_->slots.summary(name, [&](detail::SaveSlots::Contents file) {
    SaveHeading heading;
    if (parts_->open(file.bytes, heading, file.error)) {
      return detail::pack(std::pair(heading.info.label, parts_of(heading.info.time)));
    }
    parts_->slots.mark_unreadable(name, file.bytes);
    return std::string();
  });
  SaveInfo info;
  auto time = parts_of(info.time);
  auto parts = std::tie(info.label, time);
  if (!detail::unpack(summary, parts)) return {};
  return info;
}

std::vector<std::string> Saves::names() const {
  const auto names = parts_->slots.names();
  return {names.begin(), names.end()};
}

void Saves::remove(std::string_view name) { parts_->slots.remove(name); }

const detail::SavedTypes& detail::SaveAccess::types(const Saves& saves) {
  return saves.parts_->types;
}

SaveResult detail::SaveAccess::restore_bytes(Saves& saves, std::string_view bytes,
                                             std::function<void(State&)> then) {
  return {saves.parts_->restore(bytes, std::move(then))};
}

}  // namespace entracte
