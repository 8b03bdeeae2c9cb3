#pragma once

#include <cstdint>
#include <memory>
#include <thread>

#include <entracte/backend/platform.hpp>
#include <entracte/core/extension.hpp>

#include "app/mailbox.hpp"
#include "app/resting_axes.hpp"

namespace entracte::detail {

class App;

/// Takes events from the platform, the tools and other threads through the gate to the stacks.
class EventRouter final : public backend::EventSink, private Observer {
 public:
  explicit EventRouter(App& app) : Observer({}, {}), app_(app) {}

  /// Takes over the posts to that stack and its child stacks.
  void watch(Stack& stack);

  void send(const InputEvent& event) override;
  void send_raw(const Event& event) override;
  void textures_lost() override;
  bool busy() const override;

  /// Takes a live event in logical coordinates: stages may intercept it, and a replay ignores it.
  void receive(const InputEvent& event);
  /// Plays an event of a script or a recording. Positions are logical.
  void play(const InputEvent& event);
  /// The same for a registered event. False if the game lacks its stack or its type.
  bool play(const Message& message);

  /// Lets in what waits for the next tick: posts, and the size after a change of video settings.
  void take_waiting();
  void video_changed() { check_size_ = true; }
  Mailbox& mailbox() { return mailbox_; }

 private:
  void on_child(Stack& child) override { watch(child); }
  void dispatch(const InputEvent& event);
  void give_to_stacks(const InputEvent& event);
  void take_mail();
  bool asks_for_fullscreen(const InputEvent& event) const;
  bool filter_post(const Event& event, const std::shared_ptr<Stack>& stack);

  App& app_;
  Mailbox mailbox_;
  RestingAxes resting_axes_;
  std::thread::id main_thread_ = std::this_thread::get_id();
  bool check_size_ = false;
  bool raw_event_acted_ = false;
};

}  // namespace entracte::detail
