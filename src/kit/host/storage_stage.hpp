#pragma once

#include "app/app.hpp"
#include "screens/file_notices.hpp"
#include "storage/files/data_folder.hpp"

namespace entracte::detail {

/// Tells the game and the player what has become of writes, and finishes those before a stop.
class StorageStage final : public Stage {
 public:
  StorageStage(App& app, DataFolder& folder, bool notices)
      : Stage({Step::event, Step::before_tick}),
        app_(app),
        folder_(folder),
        wants_notices_(notices) {}

  void on_event(const Event& event) override;
  void before_tick(Duration dt) override;
  void suspended() override { folder_.flush(); }
  void shutdown() override;

 private:
  bool has_player() const { return !app_.launch().headless && !app_.launch().scripted; }
  bool shows_notices() const;
  void show_last_notices();

  App& app_;
  DataFolder& folder_;
  FileNotices notices_;
  bool wants_notices_;
  bool terminating_ = false;
};

}  // namespace entracte::detail
