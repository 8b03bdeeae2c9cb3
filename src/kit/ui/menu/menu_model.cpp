#include "ui/menu/menu_model.hpp"

#include <entracte/flow/transition.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/input/events.hpp>

#include "ui/split/pointer_events.hpp"

namespace entracte::detail {
namespace {

bool is_from_player(const Event& event) {
  return event.is<KeyDown>() || event.is<KeyUp>() || event.is<TextInput>() ||
         event.is<TextEditing>() || event.is<MouseMove>() || event.is<MouseDown>() ||
         event.is<MouseUp>() || event.is<MouseWheel>() || event.is<TouchDown>() ||
         event.is<TouchMove>() || event.is<TouchUp>() || event.is<PadDown>() || event.is<PadUp>() ||
         event.is<PadAxisMove>();
}

}  // namespace

Align MenuModel::alignment() const {
  const bool centered =
      layout == MenuLayout::title ? context.theme().centered_title : layout == MenuLayout::panel;
  return centered || rolls() ? Align::center : Align::left;
}

bool MenuModel::is_hidden() const {
  for (const State* at = &state; at; at = owner_of(at->stack())) {
    if (transition_hides(at->stack())) return true;
  }
  return false;
}

void MenuModel::follow_stick() {
  refresh(false);
  keys.follow_stick();
  refresh();
}

Rect MenuModel::screen_rect(const Widget& widget) const {
  return widget.pinned ? widget.rect
                       : widget.rect.moved({frame.view.x, frame.view.y - scroll.position});
}

Vec2 MenuModel::to_local(const Widget& widget, Vec2 point) const {
  return point - screen_rect(widget).position();
}

void MenuModel::refresh(bool follow_device) {
  place.refresh();
  const bool new_look = look_revision_ != context.revision || frame.screen != place.look().size();
  const bool new_input = follow_device && input_revision_ != context.actions.revision();
  if (new_look) {
    at_rest_ = true;
    focus.reveal_again();
  }
  if (stale_ || new_look || new_input) {
    look_revision_ = context.revision;
    input_revision_ = context.actions.revision();
    lay_out();
  }
  prompts.arrange();
}

void MenuModel::lay_out() {
  const bool tabbed = !tab_bar->tabs.empty();
  stale_ = false;
  tab_ = tabbed ? current_tab() : 0;
  tab_bar->translate(context.translator);
  placed.clear();
  focusable_count_ = tabbed ? 1 : 0;
  for (const auto& widget : widgets_) {
    widget->translate(context.translator);
    if (!shows(*widget)) continue;
    placed.push_back(widget.get());
    if (widget->focusable()) ++focusable_count_;
  }

  frame.arrange(skin());
  focus.settle();
  scroll.keep_in_range();
  if (std::exchange(at_rest_, false)) {
    scroll.position = scroll.goal;
    painter.stop_gliding();
    tab_bar->animate(1);
  }
  for (Widget* widget : placed) widget->after_layout();
}

void MenuModel::turn_tab(int by, bool wrap) {
  const int count = tab_bar->count();
  const int wanted = current_tab() + by;
  if (count < 2 || by == 0 || (!wrap && (wanted < 0 || wanted >= count))) return;
  open_tab((wanted + count) % count);
  // On the way through a tab with nothing to focus, the bar had the focus only for want of better.
  if (focusable_count_ == 1 && !keys.repeating()) focus.set(nullptr);
  painter.slide_in(by);
  context.play(&ui::Sounds::adjust);
}

void MenuModel::on_entered() {
  refresh();
  context.sync_text_input();
}

void MenuModel::on_pause() {
  let_go();
  // It may stay in sight, and must not be caught halfway through a move.
  painter.animate(1e3f);
}

void MenuModel::on_resume() {
  came_to_front = context.now;
  stirred = true;
  for (std::size_t i = 0; i < widgets_.size(); ++i) std::shared_ptr(widgets_[i])->poll();
}

void MenuModel::let_go() {
  pointer.let_go();
  keys.let_go();
  if (focus.widget()) focus.widget()->disengage();
  prompts.invalidate();
}

void MenuModel::on_event(Event& event, bool broadcast) {
  if (broadcast) {
    const auto* change = event.get<FocusChanged>();
    if ((change && !change->focused) || event.is<PadDisconnected>()) let_go();
    return;
  }
  if (!is_from_player(event)) return;
  stirred = true;
  refresh(false);
  const auto take = [this](const Event& local) {
    const auto use = [this](const Event& seen) { return keys.take_input(seen); };
    return mirrored() ? seen_in_mirror(frame.screen.x, local, use) : use(local);
  };
  if (seen_from(place.origin(), event, take)) event.consume();
  refresh();
}

void MenuModel::on_tick(const Tick& tick) {
  refresh();
  // A getter may clear the menu.
  for (std::size_t i = 0; i < widgets_.size(); ++i) std::shared_ptr(widgets_[i])->poll();
  stirred = false;
  prompts.end_old_notice();
  refresh();

  if (!state.takes_input()) {
    const bool engaged = focus.widget() && focus.widget()->engaged();
    if (engaged || pointer.pressed() || keys.repeating()) let_go();
  } else {
    keys.repeat_if_due();
  }
  if (rolls()) scroll.roll_on(tick);
  refresh();
}

void MenuModel::after_draw(const Frame& drawn) {
  refresh();
  if (!place.note_drawn_clip()) return;
  const auto saved = context.canvas->save();
  context.canvas->translate(place.origin());
  if (mirrored()) {
    context.canvas->translate({frame.screen.x, 0});
    context.canvas->scale(-1, 1);
  }
  painter.draw(drawn.alpha);
}

std::optional<Rect> MenuModel::typing_caret() {
  if (!focus.widget() || !focus.widget()->caret() || !state.takes_input()) return std::nullopt;
  Rect field = screen_rect(*focus.widget());
  if (mirrored()) field.x = frame.screen.x - field.right();
  return focus.widget()->caret()->moved(field.position() + place.screen_origin());
}

}  // namespace entracte::detail
