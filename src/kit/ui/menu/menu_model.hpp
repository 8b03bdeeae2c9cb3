#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/ui/menu.hpp>

#include "ui/context.hpp"
#include "ui/menu/menu_focus.hpp"
#include "ui/menu/menu_frame.hpp"
#include "ui/menu/menu_keys.hpp"
#include "ui/menu/menu_painter.hpp"
#include "ui/menu/menu_place.hpp"
#include "ui/menu/menu_pointer.hpp"
#include "ui/menu/menu_prompts.hpp"
#include "ui/menu/menu_scroll.hpp"
#include "ui/widgets/tab_bar.hpp"
#include "ui/widgets/widget.hpp"

namespace entracte::detail {

struct TableShape;

enum class MenuLayout : std::uint8_t { page, panel, title };

/// A state's menu: its widgets and commands. It passes the state's hooks on to its parts, which
/// lay it out, move its focus, take its input and draw it.
///
/// Events and ticks bring the layout up to date before they use it, so what a menu does never
/// depends on whether it was drawn.
class MenuModel final : public Attachment {
 public:
  /// What an action does that belongs to the whole menu.
  struct Command {
    std::string action;
    ui::Text label;
    std::function<void()> callback;
  };

  explicit MenuModel(State& owner);
  ~MenuModel() override;

  template <class W, class... Args>
  std::shared_ptr<Widget> add(Args&&... args) {
    return adopt(std::make_shared<W>(*this, std::forward<Args>(args)...));
  }
  void clear();
  void set_command(Command command);
  const Command* command(std::string_view action) const;
  void invalidate() { stale_ = true; }
  void open_tab(int index);
  int current_tab() const;
  void turn_tab(int by, bool wrap);

  /// Lays out again if anything has changed. With `follow_device` off, a change of device alone
  /// does not count, so that a first touch hits what the player saw.
  void refresh(bool follow_device = true);
  Skin skin() const { return {*context.canvas, place.look()}; }
  /// What its player used last.
  Device device() const { return context.actions.last_device(place.player()); }
  Align alignment() const;
  /// It is laid out from left to right all the same, and flipped as it is drawn and pointed at.
  bool mirrored() const { return place.look().mirrored(); }
  /// A transition has yet to show it.
  bool is_hidden() const;
  /// Acts on where a stick points, once both of its axes are known.
  void follow_stick();
  bool rolls() const { return roll_speed > 0; }
  Rect screen_rect(const Widget& widget) const;
  Vec2 to_local(const Widget& widget, Vec2 point) const;
  /// Whether it is visible, and on the open tab or on none.
  bool shows(const Widget& widget) const {
    return widget.visible && (widget.tab < 0 || widget.tab == tab_);
  }
  /// Of the open tab, with the tab bar.
  int focusable_count() const { return focusable_count_; }
  std::optional<Rect> typing_caret();
  std::span<const std::shared_ptr<Widget>> widgets() const { return widgets_; }

  State& state;
  UiContext& context;
  const std::uint64_t serial = ++context.menus_made;
  Duration came_to_front = context.now;
  ui::Menu handle{*this};
  MenuPlace place{state, context};

  MenuLayout layout = MenuLayout::page;
  ui::Text heading;
  ui::Text subheading;
  ui::Text footnote;
  bool follows_play = false;
  bool backdrop = true;
  bool shows_prompts = true;
  float roll_speed = 0;
  std::function<void()> on_roll_end;
  std::vector<Command> commands;
  const std::shared_ptr<TabBar> tab_bar;

  std::shared_ptr<TableShape> table;  ///< What new rows join.
  int columns = 1;                    ///< What new widgets get.
  int grid = 0;

  std::array<int, 2> binding_cell{0, 2};  ///< For the keyboard, and for a gamepad.
  bool stirred = true;                    ///< There has been input since the last tick.

  std::vector<Widget*> placed;  ///< What the open tab shows, in order.

  MenuFrame frame{*this};
  MenuScroll scroll{*this};
  MenuFocus focus{*this};
  MenuPrompts prompts{*this};
  MenuKeys keys{*this};
  MenuPointer pointer{*this};
  MenuPainter painter{*this};

 private:
  void on_entered() override;
  void on_pause() override;
  void on_resume() override;
  void on_event(Event& event, bool broadcast) override;
  void on_tick(const Tick& tick) override;
  void after_draw(const Frame& drawn) override;

  std::shared_ptr<Widget> adopt(std::shared_ptr<Widget> widget);
  void lay_out();
  void let_go();

  std::vector<std::shared_ptr<Widget>> widgets_;
  int tab_ = 0;
  int focusable_count_ = 0;
  bool stale_ = true;
  bool at_rest_ = true;  // The next layout is not animated.
  std::uint64_t look_revision_ = 0;
  std::uint64_t input_revision_ = 0;
};

}  // namespace entracte::detail
