#pragma once

#include <functional>
#include <string>

#include <gmock/gmock.h>

#include <entracte/kit.hpp>
#include <entracte/tools/driver.hpp>
#include <entracte/ui.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::testing {

using Build = std::function<void(State&, ui::Menu&)>;

struct MenuScreen : State {
  explicit MenuScreen(Build how, Layer flags = layer::screen)
      : State(flags), build(std::move(how)) {}
  void on_enter() override { build(*this, ui::menu(*this)); }
  void on_event(Event& event) override { keys_left_over += event.is<KeyDown>() ? 1 : 0; }

  Build build;
  int keys_left_over = 0;
};

/// A game of one menu.
struct Rig : Driver {
  explicit Rig(const Build& build, int width = 640, int height = 360,
               const DriverOptions& options = {})
      : Driver(program<MenuScreen>({.title = "Menus",
                                    .width = width,
                                    .height = height,
                                    .setup =
                                        [](Stack& stack) {
                                          auto& actions = stack.use<Actions>();
                                          actions.define("jump", {Key::j, PadButton::north});
                                          actions.define("fire", {Key::f, PadButton::west});
                                        }},
                                   build),
               options) {
    wait(1);
  }

  detail::MenuModel& model() const {
    return *detail::find_attachment<detail::MenuModel>(*stack().top());
  }
  ui::Menu& menu() const { return model().handle; }

  /// The English label of what has the focus, or "tabs".
  std::string focused() const {
    model().refresh();
    const detail::Widget* widget = model().focus.widget();
    if (widget == model().tab_bar.get()) return "tabs";
    return widget ? ui::Translator::in_english(widget->text) : "";
  }

  Rect rect_of(std::string_view label) const {
    model().refresh();
    for (const auto& widget : model().widgets()) {
      if (ui::Translator::in_english(widget->text) == label) return model().screen_rect(*widget);
    }
    ADD_FAILURE() << "no item " << label;
    return {};
  }

  void click_at(Vec2 point) { click(point.x, point.y); }
  void tap(Vec2 point) {
    send(TouchDown{point});
    send(MouseDown{.position = point, .from_touch = true});
    wait(1);
    send(TouchUp{point});
    send(MouseUp{.position = point, .from_touch = true});
    wait(1);
  }
  void presses(std::initializer_list<std::string_view> controls) {
    for (const std::string_view control : controls) press(control);
  }
};

}  // namespace entracte::testing
