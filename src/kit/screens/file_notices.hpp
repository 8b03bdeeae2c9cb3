#pragma once

#include <vector>

#include <entracte/app/overlay.hpp>
#include <entracte/core/basics.hpp>
#include <entracte/storage/file_problem.hpp>
#include <entracte/ui/text.hpp>

namespace entracte::detail {

/// Tells the player of problems with files, as toasts. It needs a `Canvas`, but not the shell.
class FileNotices {
 public:
  /// A problem that keeps coming, as in a game that saves every second, is shown once a minute.
  void show(const Overlay& overlay, const FileProblem& problem, Duration now);

 private:
  struct Notice {
    ui::Text text;
    Duration shown;
    Duration happened;
  };

  std::vector<Notice> recent_;
};

}  // namespace entracte::detail
