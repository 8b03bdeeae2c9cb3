#pragma once

#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

struct Credit {
  ENTRACTE_AWAIT_SAFE ui::Text role{};
  ENTRACTE_AWAIT_SAFE std::vector<std::string> names{};  ///< They are never translated.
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
