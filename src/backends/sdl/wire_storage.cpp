#include <entracte/storage.hpp>

#include "sdl/compat.hpp"
#include "sdl/storage_stage.hpp"
#include "sdl/wiring.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/files.hpp"
#include "storage/files/game_folder.hpp"
#include "storage/gamepad_mappings.hpp"
#include "storage/saves/save_access.hpp"

namespace entracte::detail {
namespace {

// SDL creates the folder when asked for it, so it is asked only where there is no other way.
GameFolder usual_data_folder(const GameNames& names) {
  if (const os::Path all = os::user_data_folder(); !all.empty()) {
    return prepare_game_folder(all, names);
  }
  const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", names.folder.c_str()),
                                                        SDL_free);
  if (!path) return {};
  // It ends with a separator, and on Android it does not depend on the name.
  const os::Path folder = os::path_from_utf8(path.get()).parent_path();
  if (os::path_to_utf8(folder.filename()) != names.folder) return {folder};
  return prepare_game_folder(folder.parent_path(), names);
}

void add_gamepad_mappings(const std::string& lines) {
  if (lines.empty()) return;
#if ENTRACTE_SDL_MAJOR == 3
  SDL_AddGamepadMappingsFromIO(SDL_IOFromConstMem(lines.data(), lines.size()), true);
#else
  SDL_GameControllerAddMappingsFromRW(
      SDL_RWFromConstMem(lines.data(), static_cast<int>(lines.size())), 1);
#endif
}

}  // namespace

void wire_storage(const Wiring& wiring) {
  App& app = wiring.app;
  const GameNames names(wiring.options.id, wiring.options.title, os::program_file());
  const bool in_memory =
      app.gate().replaying() || (wiring.launch.headless && wiring.launch.data_dir.empty());
  const bool is_usual = !in_memory && wiring.launch.data_dir.empty();
  const GameFolder usual = is_usual ? usual_data_folder(names) : GameFolder{};
  const std::string path =
      in_memory || is_usual ? os::path_to_utf8(usual.path) : wiring.launch.data_dir;

  std::unique_ptr<Files> owned = path.empty() ? files_in_memory() : files_on_disk(path);
  const Files& files = *owned;
  auto& folder = app.own<DataFolder>(std::move(owned), app.gate());
  if (path.empty() && !in_memory) {
    folder.warn("there is no folder for settings, scores and saves. Name one with --data-dir.");
  }
  if (usual.error) {
    folder.warn("cannot copy the files of " + path + " to the folder " + names.folder + ": " +
                usual.error.message() + ". They are used where they are.");
  }
  // These bypass the gate: a recording holds the buttons that they led to.
  add_gamepad_mappings(read_gamepad_mappings(files, folder, SDL_GetPlatform()));

  const auto now = [&app] { return app.system().now(); };
  app.add_stage<StorageStage>(app, folder, wiring.options.file_notices);
  app.add_service<Settings>(folder);
  app.add_service<Scores>(folder, now);
  app.add_service<Unlocks>(folder);
  const auto exceptions = [&app] { return app.exceptions(); };
  app.add_service<Saves>(SaveContext{folder, app.stack(), app.random(), names.in_saves, now,
                                     former_names_in_saves(folder, names), exceptions});
}

}  // namespace entracte::detail
