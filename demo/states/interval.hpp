#pragma once

#include <cstdint>

#include <entracte/entracte.hpp>
#include <entracte/ui/item.hpp>

namespace limelight {

enum class Gift : std::uint8_t { life, paddle, beam };

/// The pause between two acts. It answers with the gift that the player picks, or with a life if
/// the bell rings first.
class Interval : public entracte::Returns<Gift> {
 public:
  explicit Interval(int next_act) : Returns(entracte::layer::modal), next_act_(next_act) {}

 protected:
  void on_enter() override;

 private:
  void give(Gift gift);
  void show_time_left();

  int next_act_;
  int seconds_left_ = 30;
  entracte::ui::Item notice_;
  entracte::Handle guard_;
};

}  // namespace limelight
