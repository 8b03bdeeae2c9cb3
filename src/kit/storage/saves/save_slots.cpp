#include "storage/saves/save_slots.hpp"

#include <charconv>

#include <xxhash.h>

#include "storage/files/files.hpp"
#include "storage/saves/save_format.hpp"

namespace entracte::detail {
namespace {

constexpr std::string_view save_suffix = ".save";

// Any name gets a file of its own, also where letter case is ignored, and none leaves the folder.
std::string save_file_name(std::string_view name) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  constexpr std::string_view hex = "0123456789abcdef";
  std::string file;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (plain.find(c) != plain.npos && !(file.empty() && is_device_name(name))) {
      file += c;
    } else {
      file += {'%', hex[byte >> 4], hex[byte & 15]};
    }
  }
  return file += save_suffix;
}

std::optional<std::string> name_of_save_file(std::string_view file) {
  std::string name;
  for (std::size_t at = 0; at + save_suffix.size() < file.size(); ++at) {
    auto byte = static_cast<unsigned char>(file[at]);
    if (byte == '%') {
      std::from_chars(&file[at + 1], &file[at + 3], byte, 16);
      at += 2;
    }
    name += static_cast<char>(byte);
  }
  if (!SaveSlots::is_valid_name(name) || save_file_name(name) != file) return {};
  return name;
}

std::string save_path(std::string_view name) { return "saves/" + save_file_name(name); }

std::uint64_t hash_of_save(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

// A listing is the names of files, each followed by '/'.
SaveSlots::Names names_in_listing(std::string_view rest) {
  SaveSlots::Names names;
  for (std::size_t end = rest.find('/'); end != rest.npos; end = rest.find('/')) {
    if (auto name = name_of_save_file(rest.substr(0, end))) names.insert(std::move(*name));
    rest.remove_prefix(end + 1);
  }
  return names;
}

// The answer's first character tells the file's bytes from the reason why there are none.
SaveSlots::Contents contents_in_answer(Answer answer) {
  if (!answer || answer->empty()) return {.error = "there is no such save"};
  if (answer->front() == '!') return {.error = answer->substr(1)};
  return {.bytes = std::move(answer->erase(0, 1))};
}

}  // namespace

std::string SaveSlots::describe(std::string_view name) const {
  return folder_.describe(save_path(name));
}

SaveSlots::Names SaveSlots::names() {
  const Answer listing = folder_.ask("names", "saves", [this](const Files& files) -> Answer {
    // Before the listing, which would miss a write that ends between the two.
    std::map<std::string, bool> present;
    for (const auto& [name, last] : changed_) {
      if (const auto bytes = last.waiting.lock())
        present[save_file_name(name)] = bytes->has_value();
    }
    for (const std::string& file : files.list("saves")) present.try_emplace(file, true);
    std::string text;
    for (const auto& [file, is_present] : present) {
      if (is_present && name_of_save_file(file)) text += file + '/';
    }
    return text;
  });
  return listing ? names_in_listing(*listing) : unrecorded_names();
}

bool SaveSlots::exists(std::string_view name) {
  if (!is_valid_name(name)) return false;
  const std::string path = save_path(name);
  const Answer answer = folder_.ask("exists", path, [&](const Files& files) -> Answer {
    const auto bytes = waiting(name);
    return (bytes ? bytes->has_value() : files.exists(path)) ? "1" : "0";
  });
  return answer ? *answer == "1" : unrecorded_names().contains(name);
}

// A recording of version 1 holds one listing, from before the run changed anything.
SaveSlots::Names SaveSlots::unrecorded_names() {
  const auto never_asked = [](const Files&) { return Answer(); };
  Names names = names_in_listing(folder_.read("saves", never_asked).value_or(""));
  for (const auto& [name, last] : changed_) {
    last.hash ? void(names.insert(name)) : void(names.erase(name));
  }
  return names;
}

SaveSlots::Contents SaveSlots::read(std::string_view name) {
  const std::string path = save_path(name);
  const auto last = changed_.find(name);
  if (last == changed_.end()) {
    return contents_in_answer(
        folder_.read(path, [&](const Files& files) { return look_at(files, name); }));
  }

  // A replay makes the run's own saves again, so the recording holds only what replaced one.
  Answer own;
  if (const auto& kept = last->second.kept; kept && *kept) own = '=' + **kept;
  Answer other = folder_.ask("replaced", path, [&](const Files& files) -> Answer {
    Answer found = look_at(files, name);
    if (!found) return "";
    if (last->second.hash != hash_of_save(std::string_view(*found).substr(1))) return found;
    own = std::move(found);
    return {};
  });
  return contents_in_answer(other ? std::move(other) : std::move(own));
}

std::string SaveSlots::summary(std::string_view name, const Summarise& summarise) {
  const auto remembered = [&](std::string stamp, const auto& contents) {
    auto known = summaries_.find(name);
    if (known == summaries_.end() || known->second.stamp != stamp) {
      Summary fresh{std::move(stamp), summarise(contents())};
      known = summaries_.insert_or_assign(std::string(name), std::move(fresh)).first;
    }
    return known->second.text;
  };
  const std::string path = save_path(name);
  const Answer answer = folder_.ask("summary", path, [&](const Files& files) -> Answer {
    return remembered(waiting(name) ? "waiting" : files.stamp(path),
                      [&] { return contents_in_answer(look_at(files, name)); });
  });
  // A recording of version 1 holds the whole file instead.
  return answer ? *answer : remembered("", [&] { return read(name); });
}

DataFolder::Progress SaveSlots::progress(std::string_view name) const {
  return folder_.progress(save_path(name));
}

std::shared_ptr<const SaveSlots::Change> SaveSlots::waiting(std::string_view name) const {
  const auto last = changed_.find(name);
  return last == changed_.end() ? nullptr : last->second.waiting.lock();
}

Answer SaveSlots::look_at(const Files& files, std::string_view name) const {
  if (const auto bytes = waiting(name)) return *bytes ? '=' + **bytes : Answer();
  const auto [bytes, error] = files.read(save_path(name), max_save_bytes);
  if (is_missing(error)) return {};
  if (error == std::errc::file_too_large) return "!it is larger than the limit of 16 MB";
  return error ? '!' + error.message() : '=' + bytes;
}

void SaveSlots::write(std::string_view name, std::string bytes) { change(name, std::move(bytes)); }

void SaveSlots::remove(std::string_view name) {
  if (exists(name)) change(name, std::nullopt);
}

void SaveSlots::mark_unreadable(std::string_view name, std::string_view bytes) {
  unreadable_[std::string(name)] = hash_of_save(bytes);
}

void SaveSlots::change(std::string_view name, Change bytes) {
  const std::string key(name);
  const auto wanted = std::make_shared<const Change>(std::move(bytes));
  LastChange& last = changed_[key] = {wanted, folder_.replaying() ? wanted : nullptr, {}};
  if (*wanted) last.hash = hash_of_save(**wanted);
  summaries_.erase(key);
  std::optional<std::uint64_t> marked;
  if (const auto found = unreadable_.find(name); found != unreadable_.end()) marked = found->second;

  const std::string path = save_path(name);
  const auto job = [&folder = folder_, path, wanted, marked](Files& files) {
    const os::FileContents old = files.read(path, max_save_bytes);
    const bool keep = old.error ? !is_missing(old.error)
                                : (marked && *marked == hash_of_save(old.bytes)) ||
                                      !unseal_save(old.bytes).error.empty();
    if (keep) {
      const std::string aside = name_to_set_aside(files, path);
      if (const std::error_code error = files.rename(path, aside)) return error;
      folder.warn(files.describe(path) + " could not be read, and is set aside as " + aside + ".");
      folder.report({FileProblem::Kind::set_aside, path, aside});
    }
    return *wanted ? files.write(path, **wanted) : files.remove(path);
  };
  *wanted ? folder_.replace(path, job) : folder_.remove(path, job);
}

}  // namespace entracte::detail
