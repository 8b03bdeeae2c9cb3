#include "storage/save_slots.hpp"

#include <charconv>

#include "storage/files.hpp"
#include "storage/save_format.hpp"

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

}  // namespace

std::string SaveSlots::describe(std::string_view name) const {
  return folder_.describe(save_path(name));
}

const std::set<std::string, std::less<>>& SaveSlots::names() {
  if (names_) return *names_;
  const Answer listing = folder_.read("saves", [](const Files& files) -> Answer {
    std::string text;
    for (const std::string& file : files.list("saves")) {
      if (name_of_save_file(file)) text += file + '/';
    }
    return text;
  });
  names_.emplace();
  std::string_view rest = listing ? std::string_view(*listing) : std::string_view();
  for (std::size_t end = rest.find('/'); end != rest.npos; end = rest.find('/')) {
    if (auto name = name_of_save_file(rest.substr(0, end))) names_->insert(std::move(*name));
    rest.remove_prefix(end + 1);
  }
  return *names_;
}

SaveSlots::Contents SaveSlots::read(std::string_view name) {
  constexpr const char* missing = "there is no such save";
  if (const auto known = written_.find(name); known != written_.end()) {
    return known->second ? Contents{.bytes = *known->second} : Contents{.error = missing};
  }
  // The answer's first character tells the file's bytes from the reason why there are none.
  const std::string path = save_path(name);
  const Answer answer = folder_.read(path, [&](const Files& files) -> Answer {
    const auto [bytes, error] = files.read(path, max_save_bytes);
    if (is_missing(error)) return {};
    if (error == std::errc::file_too_large) return "!it is larger than the limit of 16 MB";
    return error ? "!" + error.message() : "=" + bytes;
  });
  if (!answer || answer->empty()) return {.error = missing};
  if (answer->front() == '!') return {.error = answer->substr(1)};
  return {.bytes = answer->substr(1)};
}

void SaveSlots::write(std::string_view name, std::string bytes) {
  replace(name, std::make_shared<const std::string>(std::move(bytes)));
}

void SaveSlots::remove(std::string_view name) {
  if (names().contains(name)) replace(name, nullptr);
}

void SaveSlots::mark_unreadable(std::string_view name, std::string bytes) {
  unreadable_[std::string(name)] = std::make_shared<const std::string>(std::move(bytes));
}

void SaveSlots::replace(std::string_view name, const Bytes& bytes) {
  const std::string key(name);
  names();
  bytes ? void(names_->insert(key)) : void(names_->erase(key));
  written_[key] = bytes;

  const std::string path = save_path(name);
  const auto job = [&folder = folder_, path, bytes, marked = unreadable_[key]](Files& files) {
    const os::FileContents old = files.read(path, max_save_bytes);
    const bool keep =
        old.error ? !is_missing(old.error)
                  : (marked && *marked == old.bytes) || !unseal_save(old.bytes).error.empty();
    if (keep) {
      const std::string aside = name_to_set_aside(files, path);
      if (const std::error_code error = files.rename(path, aside)) return error;
      folder.warn(files.describe(path) + " could not be read, and is set aside as " + aside + ".");
      folder.report({FileProblem::Kind::set_aside, path, aside});
    }
    return bytes ? files.write(path, *bytes) : files.remove(path);
  };
  bytes ? folder_.replace(path, job) : folder_.remove(path, job);
}

}  // namespace entracte::detail
