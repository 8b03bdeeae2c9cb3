#pragma once

#include <string>

#include <entracte/input/actions.hpp>
#include <entracte/ui/text.hpp>

namespace entracte::detail {

struct UiContext;

/// A control's name, to be translated. What is printed on a gamepad stays as it is.
ui::Text name_of(const Actions& actions, Binding binding, int player);

/// Makes the pictures of keys and buttons that stand in texts.
class ControlPictures {
 public:
  explicit ControlPictures(UiContext& context) : context_(context) {}

  /// The character that the `Canvas` draws as that control. Without a `Canvas`, its name.
  std::string character(Binding binding, int player);
  /// The look has changed, so the pictures are to be made anew.
  void forget() { edition_.clear(); }

 private:
  UiContext& context_;
  std::string edition_;
};

}  // namespace entracte::detail
