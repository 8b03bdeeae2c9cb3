#pragma once

#include "app/app.hpp"
#include "ui/file_reloader.hpp"

namespace entracte::detail {

/// Looks at the theme's files and the catalogues a few times a second, and shows their faults.
class ReloadStage final : public Stage {
 public:
  ReloadStage(App& app, UiContext& context)
      : Stage({Step::begin_frame}), app_(app), reloader_(context) {}

  void begin_frame() override;

 private:
  App& app_;
  FileReloader reloader_;
  Duration until_next_{};
};

}  // namespace entracte::detail
