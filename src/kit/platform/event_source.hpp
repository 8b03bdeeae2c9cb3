#pragma once

#include <entracte/core/event.hpp>
#include <entracte/input/deliver.hpp>

namespace entracte::platform {

class EventSink {
 public:
  virtual ~EventSink() = default;

  /// Positions are in window units.
  virtual void translated(const InputEvent& event) = 0;
  /// The back end's own event, just before those that it translates to.
  virtual void raw(Event& event) = 0;
  /// The renderer has lost its targets; with `device`, every texture.
  virtual void picture_lost(bool device) = 0;
};

class EventSource {
 public:
  virtual ~EventSource() = default;

  /// Hands over every event that is waiting.
  virtual void poll(EventSink& sink) = 0;
  /// Hands over one of the back end's own events, which somebody else has polled.
  virtual void take(const Event& raw, EventSink& sink) = 0;
};

}  // namespace entracte::platform
