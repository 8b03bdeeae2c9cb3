#include "tools/script/raw_readers.hpp"

#include "app/characters.hpp"
#include "input/reads_actions.hpp"

namespace entracte::detail {
namespace {

/// Notes which types a state's `on_event` asks a press for.
class PressQuestions final : public Attachment, private EventQuestions {
 public:
  PressQuestions(State& state, RawReaders& readers) : state_(state), readers_(readers) {}

 private:
  void on_event(Event& event, bool /*broadcast*/) override {
    press_ = nullptr;
    report_questions(event, nullptr);
    if (!event.is<KeyDown>() && !event.is<MouseDown>() && !event.is<PadDown>()) return;
    press_ = &event;
    report_questions(event, this);
  }

  void after_event() override {
    if (press_) report_questions(*std::exchange(press_, nullptr), nullptr);
  }

  void asked(TypeId type) override {
    asks_for_raw_ = asks_for_raw_ || type->name == readers_.raw_event();
    asks_for_press_ = asks_for_press_ || same_type(type, type_id<KeyDown>) ||
                      same_type(type, type_id<MouseDown>) || same_type(type, type_id<PadDown>);
  }

  // Only after an update is it known whether the state reads actions instead.
  void after_tick(const Tick& /*tick*/) override {
    if (!std::exchange(asks_for_raw_, false) || asks_for_press_) return;
    if (!reads_actions(state_)) readers_.report(state_);
  }

  State& state_;
  RawReaders& readers_;
  Event* press_ = nullptr;
  bool asks_for_raw_ = false;
  bool asks_for_press_ = false;
};

}  // namespace

RawReaders::RawReaders(App& app) : Observer({}, {Hook::enter}), raw_event_(app.config().raw_event) {
  if (!raw_event_.empty()) add_observer(app.stack(), *this);
}

// After `on_enter`, so that it comes after the state's menu and subscriptions.
void RawReaders::after_hook(State& state, Hook /*hook*/) {
  attachment<PressQuestions>(state, *this);
}

void RawReaders::report(const State& state) {
  if (!reported_.emplace(state.state_name()).second) return;
  print_message(std::string(state.state_name()) + " reads only " + raw_event_ +
                ", which scripts and test drivers do not send, so it has missed a press. Have it "
                "read KeyDown and the like, or actions.");
}

}  // namespace entracte::detail
