#pragma once

#include <string>
#include <vector>

#include <entracte/screens/common.hpp>

namespace entracte::screens {

struct Credit {
  ui::Text role{};
  std::vector<std::string> names{};  ///< They are never translated.
};

/// Rolls up the screen, and pops at the end, on Back or on Confirm.
class Credits : public State {
 public:
  explicit Credits(std::vector<Credit> credits, ui::Text heading = "Credits");

 protected:
  void on_enter() override;

 private:
  std::vector<Credit> credits_;
  ui::Text heading_;
};

}  // namespace entracte::screens
