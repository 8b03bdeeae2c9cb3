#pragma once

#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// A question in a panel. It answers true for `yes`, and false for `no` or Back. The focus starts
/// on `no`, so a hasty press destroys nothing.
class Confirm : public Returns<bool> {
 public:
  explicit Confirm(ui::Text question, ui::Text yes = "Yes", ui::Text no = "No");

 protected:
  void on_enter() override;

 private:
  ui::Text question_;
  ui::Text yes_;
  ui::Text no_;
};

/// A heading, some text and OK, in a panel.
class Message : public State {
 public:
  /// `detail` is small print beneath the text.
  explicit Message(ui::Text heading, ui::Text text = {}, ui::Text detail = {});

 protected:
  void on_enter() override;

 private:
  ui::Text heading_;
  ui::Text text_;
  ui::Text detail_;
};

/// Pushes a `Confirm`. Give the result a `then`, await it, or return it from a guard.
Request<Confirm> confirm(State& asker, ui::Text question, ui::Text yes = "Yes", ui::Text no = "No");

/// Pushes a `Message`.
Request<Message> message(State& asker, ui::Text heading, ui::Text text = {});

/// Shows a line at the top of the screen. It takes no input and outlives `from`. Three show at
/// once and the next 16 wait their turn; one that is already showing only stays longer.
void toast(State& from, ui::Text text, AnyDuration duration = std::chrono::seconds(3));

}  // namespace entracte::screens
