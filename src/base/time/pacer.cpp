#include <entracte/time/pacer.hpp>

#include "os/os.hpp"
#include "time/pace_keeper.hpp"

namespace entracte {
namespace {

class MachineClock final : public detail::PaceClock {
 public:
  Duration now() override { return std::chrono::steady_clock::now().time_since_epoch(); }
  void sleep(Duration time) override { os::sleep_precisely(time); }
};

}  // namespace

Pacer::Pacer(double frames_per_second) {
  if (frames_per_second > 0) {
    keeper_ = std::make_unique<detail::PaceKeeper>(frames_per_second, MachineClock().now());
  }
}

Pacer::~Pacer() = default;
Pacer::Pacer(Pacer&&) noexcept = default;
Pacer& Pacer::operator=(Pacer&&) noexcept = default;

void Pacer::wait() {
  MachineClock clock;
  if (keeper_) keeper_->wait(clock);
}

}  // namespace entracte
