#include "storage/files/game_folder.hpp"

#include <filesystem>
#include <tuple>

#include "os/folders.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/files.hpp"

namespace entracte::detail {
namespace {

namespace fs = std::filesystem;

// It is renamed to `copied_mark` once all files are there.
constexpr const char* copying_mark = ".copying";
constexpr std::size_t largest_copy = std::size_t{256} << 20;

bool is_players_file(std::string_view name) {
  return name == "saves" || name == "gamecontrollerdb.txt" || name.starts_with("settings.toml") ||
         name.starts_with("scores.toml") || name.starts_with("unlocks.toml");
}

// A folder that is named after a title may be another program's, so the rest is left out.
std::vector<os::Path> players_files_in(const os::Path& folder) {
  std::error_code missing;
  std::vector<os::Path> files = os::list_folder(folder, missing);
  std::erase_if(files, [](const os::Path& file) {
    return !is_players_file(os::path_to_utf8(file.filename()));
  });
  return files;
}

bool has_mark(const os::Path& folder, const char* mark) {
  std::error_code missing;
  return os::file_kind(folder / mark, missing) != os::FileKind::none;
}

bool is_in_use(const os::Path& folder) {
  return !has_mark(folder, copying_mark) &&
         (has_mark(folder, copied_mark) || !players_files_in(folder).empty());
}

// False if `from` is no link, or if this user may not make one, as is usual on Windows.
bool copy_link(const os::Path& from, const os::Path& to) {
  const os::Path link = os::read_link(from);
  if (link.empty()) return false;
  // A relative link starts from the folder that it really is in.
  std::error_code error;
  const os::Path target = fs::canonical(from.parent_path(), error) / link;
  if (error) return false;
  fs::is_directory(target, error) ? fs::create_directory_symlink(target, to, error)
                                  : fs::create_symlink(target, to, error);
  return !error;
}

std::error_code copy_entry(const os::Path& from, const os::Path& to) {
  if (copy_link(from, to)) return {};
  std::error_code error;
  if (os::file_kind(from, error) == os::FileKind::folder) {
    error = make_folders(to);
    if (error) return error;
    for (const os::Path& entry : os::list_folder(from, error)) {
      if (!error) error = copy_entry(entry, to / entry.filename());
    }
    return error;
  }
  const os::FileContents contents = os::read_file(from, largest_copy);
  if (is_missing(contents.error)) return {};
  return contents.error ? contents.error : os::replace_file(to, contents.bytes);
}

std::error_code copy_players_files(const os::Path& from, const os::Path& to,
                                   const std::string& name_in_saves) {
  const std::unique_ptr<Files> files = files_on_disk(os::path_to_utf8(to));
  return files->exclusively([&] {
    if (is_in_use(to)) return std::error_code();  // Another copy of the game was quicker.
    std::error_code error = files->write(copying_mark, name_in_saves);
    for (const os::Path& left_by_earlier_try : players_files_in(to)) {
      if (!error) error = os::remove_tree(left_by_earlier_try);
    }
    for (const os::Path& file : players_files_in(from)) {
      if (!error) error = copy_entry(file, to / file.filename());
    }
    return error ? error : files->rename(copying_mark, copied_mark);
  });
}

}  // namespace

GameNames::GameNames(const std::string& id, const std::string& title, const os::Path& program) {
  const std::string usual = folder_name_for(title);
  const bool untitled = usual == folder_name_for("");
  const os::Path name = program.extension() == ".exe" ? program.stem() : program.filename();
  if (untitled && !name.empty()) {
    former.push_back({folder_name_for(usual + '-' + os::path_to_utf8(name)), false});
  }
  former.push_back({usual, untitled});

  folder = id.empty() ? former.front().folder : folder_name_for(id);
  in_saves = id.empty() ? title : id;
  former_in_saves = title;
  if (id.empty()) former.erase(former.begin());
}

GameFolder prepare_game_folder(const os::Path& all, const GameNames& names) {
  const auto path_of = [&](const std::string& name) { return all / os::path_from_utf8(name); };
  const os::Path folder = path_of(names.folder);
  if (is_in_use(folder)) return {folder};
  for (const GameNames::Former& former : names.former) {
    const os::Path old = path_of(former.folder);
    if (!is_in_use(old)) continue;
    // A folder that the player has linked to a synced one stays linked to it.
    if (!former.shared && copy_link(old, folder)) {
      std::ignore = os::replace_file(folder / copied_mark, names.former_in_saves);
      break;
    }
    const std::error_code error = copy_players_files(old, folder, names.former_in_saves);
    return {error ? old : folder, error};
  }
  // With nothing left to copy, what an unfinished try has brought is the game's from now on.
  std::ignore = os::move_file(folder / copying_mark, folder / copied_mark);
  return {folder};
}

std::vector<std::string> former_names_in_saves(const DataFolder& folder, const GameNames& names) {
  std::vector<std::string> known{names.former_in_saves};
  const Answer copied = folder.read(copied_mark, [](const Files& files) -> Answer {
    os::FileContents mark = files.read(copied_mark, largest_copy);
    return mark.error ? Answer() : std::move(mark.bytes);
  });
  if (copied) known.push_back(*copied);
  return known;
}

}  // namespace entracte::detail
