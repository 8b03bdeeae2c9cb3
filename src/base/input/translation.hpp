#pragma once

#include <memory>
#include <utility>

#include "input/hub.hpp"
#include "input/release.hpp"

namespace entracte::detail {

/// One event, as presses and releases of controls. The first stack that gets the event makes this,
/// which updates the devices. While it exists, a child stack or a second stack that is given an
/// event of that type and control shares the result, even if its position or value was changed.
class Translation {
 public:
  /// An event that the library has made up is not from a device, and changes nothing.
  Translation(std::shared_ptr<InputHub> hub, const Event& event, bool from_device = true)
      : hub_(std::move(hub)),
        event_(event),
        outer_(std::exchange(hub_->translation, this)),
        from_device_(from_device) {
    if (from_device && outer_ && same_control(event, outer_->event_)) {
      changes_ = outer_->changes_;
      from_device_ = outer_->from_device_;
    } else if (from_device) {
      std::swap(own_, hub_->spare_changes);
      hub_->observe(event, own_);
    }
  }
  Translation(const Translation&) = delete;
  Translation& operator=(const Translation&) = delete;
  ~Translation() {
    hub_->translation = outer_;
    if (!outer_) std::swap(own_, hub_->spare_changes);
  }

  const Changes& changes() const { return *changes_; }
  bool from_device() const { return from_device_; }

 private:
  std::shared_ptr<InputHub> hub_;
  const Event& event_;
  const Translation* outer_;
  bool from_device_;
  Changes own_;
  const Changes* changes_ = &own_;
};

}  // namespace entracte::detail
