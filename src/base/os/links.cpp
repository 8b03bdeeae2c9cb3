#include "os/os.hpp"

namespace entracte::os {

Path follow_links(Path path, std::error_code& error) {
  constexpr int longest_chain = 40;
  error.clear();
  for (int links = 0; links <= longest_chain; ++links) {
    const Path target = read_link(path);
    if (target.empty()) return path;
    path = path.parent_path() / target;  // An absolute target replaces the folder.
  }
  error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  return {};
}

}  // namespace entracte::os
