#pragma once

#include <memory>
#include <vector>

#include "app/app.hpp"

namespace entracte::detail {

/// Turns the system's signals into `Terminating`, `Suspending` and `Resuming`. It leaves alone a
/// signal that the game handles or ignores. A second SIGINT or SIGTERM ends the process at once.
/// On Windows, logging off, shutting down and closing the console are `Terminating` too.
class Signals final : public Stage {
 public:
  explicit Signals(App& app);
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals() override;

  void begin_frame() override;

 private:
  App& app_;
  std::vector<int> taken_;
  std::shared_ptr<void> session_watch_;
};

}  // namespace entracte::detail
