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
#include "ui/menu/prompt_bar.hpp"
#include "ui/widgets/tab_bar.hpp"
#include "ui/widgets/widget.hpp"

namespace entracte::detail {

struct TableShape;

enum class MenuLayout : std::uint8_t { page, panel, title };

/// A state's menu: its widgets, where they stand, and which has the focus.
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

  // Building: menu.cpp
  template <class W, class... Args>
  std::shared_ptr<Widget> add(Args&&... args) {
    return adopt(std::make_shared<W>(*this, std::forward<Args>(args)...));
  }
  void clear();
  void set_command(Command command);
  const Command* command(std::string_view action) const;
  void invalidate() { stale_ = true; }
  void ask_for_focus(Widget& widget);
  void ask_to_reveal(Widget& widget);
  void open_tab(int index);
  int current_tab() const;

  // Layout: menu_layout.cpp
  /// Lays out again if anything has changed. With `follow_device` off, a change of device alone
  /// does not count, so that a first touch hits what the player saw.
  void refresh(bool follow_device = true);
  Align alignment() const;
  bool rolls() const { return roll_speed > 0; }
  Rect screen_rect(const Widget& widget) const;
  Vec2 to_local(const Widget& widget, Vec2 point) const;

  // Focus and scrolling: menu_focus.cpp
  Widget* focus() const { return focus_; }
  /// Of the open tab, with the tab bar.
  int focusable_count() const { return focusable_count_; }
  void step_focus(int direction, bool wrap = true);
  void turn_tab(int by, bool wrap);

  // Feedback: menu_draw.cpp
  void acknowledge();
  void deny();
  /// Shows a line in place of the prompts for a while. Empty text ends it.
  void notify(ui::Text text, ui::Tone tone = ui::Tone::normal,
              Duration length = std::chrono::seconds(3));
  void animate(float seconds);

  std::optional<Rect> typing_caret();
  std::span<const std::shared_ptr<Widget>> widgets() const { return widgets_; }

  State& state;
  UiContext& context;
  ui::Menu handle{*this};

  MenuLayout layout = MenuLayout::page;
  ui::Text heading;
  ui::Text subheading;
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

 private:
  /// Where the focus was when its widget went.
  struct Bookmark {
    std::string label;
    std::size_t index = 0;
  };
  /// A mouse button or finger that is down.
  struct Press {
    enum class Drag : std::uint8_t { none, widget, list, scroll_bar };
    std::optional<std::int64_t> finger;
    Vec2 start;
    Vec2 last;
    std::weak_ptr<Widget> widget{};
    ui::Text label{};  // Of the widget, which a rebuild may replace.
    std::string action{};
    bool had_focus = false;
    Drag drag = Drag::none;
    float fling = 0;
    Rect track{};  // As it was at the start: a slider for the text size moves itself.
  };

  void on_entered() override;
  void on_pause() override;
  void on_resume() override;
  void on_event(Event& event, bool broadcast) override;
  void on_tick(const Tick& tick) override;
  void after_draw(const Frame& frame) override;

  std::shared_ptr<Widget> adopt(std::shared_ptr<Widget> widget);

  // menu_layout.cpp
  void lay_out();
  Rect column(const Skin& skin) const;
  float arrange_header(const Skin& skin, Rect area);
  float arrange_list(const Skin& skin, float width);
  void pin_last_buttons(const Skin& skin);
  std::vector<PromptBar::Prompt> prompts() const;
  void arrange_prompts();

  // menu_focus.cpp
  void settle_focus();
  void set_focus(Widget* widget);
  void move_focus(Widget* widget);
  Widget* neighbor(int direction, const Widget* from) const;
  void step_sideways(int direction);
  void turn_page(int direction);
  float scroll_to_show(const Widget& widget) const;
  bool scroll_to(float position);

  // menu_input.cpp
  bool take_input(const Event& event);
  bool take_key(const Event& event);
  bool perform(std::string_view action, bool repeat);
  void roll_on(const Tick& tick);
  void let_go();

  // menu_pointer.cpp
  bool take_pointer(const Event& event);
  Widget* widget_at(Vec2 point) const;
  bool pointer_down(Vec2 point, std::optional<std::int64_t> finger);
  void pointer_move(Vec2 point);
  void pointer_up(Vec2 point);
  void hover(Vec2 point);

  // menu_draw.cpp
  Rect focus_mark(const Skin& skin) const;
  Rect scroll_thumb(const Skin& skin) const;
  void draw_backdrop(const Skin& skin) const;
  void draw_widgets(const Skin& skin, bool pinned, Vec2 shift);

  std::vector<std::shared_ptr<Widget>> widgets_;
  std::vector<Widget*> placed_;  // What the open tab shows, in order.
  int tab_ = 0;
  int focusable_count_ = 0;
  Widget* focus_ = nullptr;
  Widget* to_reveal_ = nullptr;
  std::optional<Bookmark> bookmark_;
  std::any handed_over_;
  bool tab_turned_ = false;  // Since the last layout.

  bool stale_ = true;
  bool prompts_stale_ = true;
  bool focus_stirred_ = false;  // Of the prompts, only what depends on the focus may be stale.
  bool at_rest_ = true;         // The next layout is not animated.
  std::uint64_t look_revision_ = 0;
  std::uint64_t input_revision_ = 0;
  Vec2 screen_;

  Caption heading_caption_;
  Caption subheading_caption_;
  Rect heading_rect_;
  Rect subheading_rect_;
  Rect card_;
  Rect view_;  // Where the list shows.
  Rect prompt_area_;
  PromptBar prompt_bar_;
  // The focus decides the prompts by its verb, and by whether it takes typing. The bars for those
  // seen since the last change are kept, so that moving the focus allocates nothing.
  using PromptKey = std::pair<std::string_view, bool>;
  PromptKey prompt_key_;
  std::vector<std::pair<PromptKey, PromptBar>> spare_prompt_bars_;
  ui::Text notice_;
  ui::Tone notice_tone_{};
  Duration notice_until_{};

  float scroll_ = 0;  // It eases towards the goal.
  float scroll_goal_ = 0;
  float scroll_min_ = 0;
  float scroll_max_ = 0;
  float roll_step_ = 0;
  bool rolled_ = false;

  Rect glide_;  // How far the focus mark still is from its place, side by side.
  float pulse_ = 0;
  float shake_ = 0;
  float slide_ = 0;

  std::optional<Press> press_;
  std::string_view repeating_;
  Duration next_repeat_{};
};

}  // namespace entracte::detail
