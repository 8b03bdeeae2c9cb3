#pragma once

#include <entracte/backend/platform.hpp>

namespace entracte::detail {

/// Takes the events that come while no game runs.
class IgnoredEvents final : public backend::EventSink {
 public:
  void send(const InputEvent& /*event*/) override {}
  void send_raw(const Event& /*event*/) override {}
  void textures_lost() override {}
};

}  // namespace entracte::detail
