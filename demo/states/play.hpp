#pragma once

#include <optional>

#include <entracte/entracte.hpp>
#include <entracte/storage/saves.hpp>

#include "art/picture.hpp"
#include "game/rules.hpp"

namespace limelight {

/// One act. The shell around it does the pausing, saving and scoring.
class Play : public entracte::State, public entracte::Saveable {
 public:
  static constexpr entracte::SavedAs saved_as{"Play"};

  /// A new game, from that act on.
  explicit Play(int act);
  /// The next act of a game. Its scenery is painted in the background while the last one goes on.
  explicit Play(const Run& run);

  void fields(entracte::Archive& archive) override;
  const World& world() const { return world_; }

 protected:
  void on_enter() override;
  void on_update(const entracte::Tick& tick) override;
  void on_draw(const entracte::Frame& frame) override;

 private:
  Controls read_controls();
  entracte::Task curtain_call();

  World world_;
  Backdrop backdrop_;
  std::optional<int> aim_;
  bool touched_ = false;
  /// A task cannot be saved. This is not either, so a restored game starts the task again.
  bool curtain_called_ = false;
};

}  // namespace limelight
