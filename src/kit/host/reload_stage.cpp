#include "host/reload_stage.hpp"

#include <cstdio>
#include <sstream>

#include "screens/toast.hpp"

namespace entracte::detail {

void ReloadStage::begin_frame() {
  using namespace std::chrono_literals;
  until_next_ -= app_.time().frame_time();
  if (until_next_ > Duration::zero()) return;
  until_next_ = 250ms;

  std::istringstream faults(reloader_.reload_changed());
  for (std::string fault; std::getline(faults, fault);) {
    std::fputs((fault + '\n').c_str(), stderr);
    if (!app_.stack().try_use<Canvas>()) continue;
    // A toast has no room for the folders.
    const std::size_t slash = fault.find_last_of("/\\", fault.find(": "));
    show_toast(app_.stack().use<Overlay>(),
               ui::verbatim(fault.substr(slash == fault.npos ? 0 : slash + 1)), 6s);
  }
}

}  // namespace entracte::detail
