#include <entracte/app/assets.hpp>

#include "os/os.hpp"

namespace entracte {
namespace {

constinit const detail::GameFiles* game_files = nullptr;

os::Path find_assets_folder() {
  // In a browser the program has no file, and its assets are at the root.
  const os::Path program = os::program_file();
  const os::Path program_folder = program.empty() ? os::Path("/") : program.parent_path();
  os::Path beside = program_folder / "assets";
  if (!game_files) return beside;

  const os::Path installed =
      program_folder.parent_path() / "share" / os::path_from_utf8(game_files->target) / "assets";
  const os::Path in_source = os::path_from_utf8(game_files->assets_in_source);
  std::error_code ignored;
  for (const os::Path& folder : {beside, installed, in_source}) {
    if (std::filesystem::is_directory(folder, ignored)) return folder;
  }
  return beside;
}

}  // namespace

std::string asset_path(std::string_view name) {
  static const os::Path folder = find_assets_folder();
  return os::path_to_utf8((folder / os::path_from_utf8(name).relative_path()).make_preferred());
}

detail::GameFiles::GameFiles(std::string_view its_target, std::string_view its_assets,
                             std::string_view its_icon)
    : target(its_target), assets_in_source(its_assets), icon(its_icon) {
  game_files = this;
}

const detail::GameFiles* detail::GameFiles::of_this_program() { return game_files; }

}  // namespace entracte
