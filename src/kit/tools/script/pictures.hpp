#pragma once

#include <optional>
#include <string>

#include <entracte/graphics/image.hpp>
#include <entracte/tools/driver.hpp>

#include "app/app.hpp"

namespace entracte::detail {

Image to_image(const Screenshot& shot);
/// Gives what went wrong, or an empty string.
std::string save_screenshot(const Screenshot& shot, const std::string& file);

/// What `Driver::matches` does with its picture.
Comparison compare_with_golden(const Image& actual, const std::string& file, Tolerance tolerance);

/// Keeps the picture from just before the game's stack was emptied. Make it with `App::own`.
class LastFrame final : public Observer {
 public:
  explicit LastFrame(App& app) : app_(app) { add_observer(app.stack(), *this); }

  void on_request(const Ticket& request) override;
  /// An empty frame if no state ever entered.
  Screenshot shot();

 private:
  App& app_;
  std::optional<Screenshot> kept_;
};

}  // namespace entracte::detail
