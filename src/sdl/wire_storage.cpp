#include <entracte/storage.hpp>

#include "sdl/compat.hpp"
#include "sdl/wiring.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/gamepad_mappings.hpp"
#include "storage/save_access.hpp"

namespace entracte::detail {
namespace {

class StorageStage final : public Stage {
 public:
  explicit StorageStage(DataFolder& folder) : folder_(folder) {}
  void suspended() override { folder_.flush(); }
  void shutdown() override { folder_.flush(); }

 private:
  DataFolder& folder_;
};

// SDL creates the folder when asked for it, so it is asked only where there is no other way.
std::string usual_data_folder(const std::string& game) {
  const std::string name = folder_name_for(game);
  if (const os::Path all = os::user_data_folder(); !all.empty()) {
    return os::path_to_utf8(all / os::path_from_utf8(name));
  }
  const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", name.c_str()),
                                                        SDL_free);
  return path ? path.get() : "";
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
  const std::string& game = wiring.options.id.empty() ? wiring.options.title : wiring.options.id;
  const bool in_memory =
      app.gate().replaying() || (wiring.launch.headless && wiring.launch.data_dir.empty());
  const std::string path = in_memory                        ? ""
                           : wiring.launch.data_dir.empty() ? usual_data_folder(game)
                                                            : wiring.launch.data_dir;

  std::unique_ptr<Files> owned = path.empty() ? files_in_memory() : files_on_disk(path);
  const Files& files = *owned;
  auto& folder = app.own<DataFolder>(std::move(owned), app.gate());
  if (path.empty() && !in_memory) {
    folder.warn("there is no folder for settings, scores and saves. Name one with --data-dir.");
  }
  // These bypass the gate: a recording holds the buttons that they led to.
  add_gamepad_mappings(read_gamepad_mappings(files, folder, SDL_GetPlatform()));

  const auto now = [&app] { return app.system().now(); };
  app.add_stage<StorageStage>(folder);
  app.add_service<Settings>(folder);
  app.add_service<Scores>(folder, now);
  app.add_service<Unlocks>(folder);
  app.add_service<Saves>(SaveContext{folder, app.stack(), app.random(), game, now});
}

}  // namespace entracte::detail
