#include <entracte/ui/item.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::ui {
namespace {

std::shared_ptr<detail::Widget> live_widget(const std::weak_ptr<detail::Widget>& handle) {
  auto widget = handle.lock();
  return widget && !widget->removed ? widget : nullptr;
}

// Setting what is already so costs nothing, so a state may do it every tick.
template <class Field, class T>
void restyle(const std::weak_ptr<detail::Widget>& handle, Field detail::Widget::* field, T value) {
  const auto widget = live_widget(handle);
  if (!widget || (*widget).*field == value) return;
  (*widget).*field = std::move(value);
  widget->menu.invalidate();
}

}  // namespace

Item::operator bool() const { return live_widget(widget_) != nullptr; }

Item Item::text(Text text) const {
  restyle(widget_, &detail::Widget::text, std::move(text));
  return *this;
}

Item Item::note(Text text) const {
  restyle(widget_, &detail::Widget::note_text, std::move(text));
  return *this;
}

Item Item::size(Size size) const {
  restyle(widget_, &detail::Widget::size, size);
  return *this;
}

Item Item::tone(Tone tone) const {
  restyle(widget_, &detail::Widget::tone, tone);
  return *this;
}

Item Item::align(Align align) const {
  restyle(widget_, &detail::Widget::align, align);
  return *this;
}

Item Item::enable(bool enabled) const {
  restyle(widget_, &detail::Widget::enabled, enabled);
  return *this;
}

Item Item::lock(bool locked) const {
  restyle(widget_, &detail::Widget::locked, locked);
  return *this;
}

Item Item::show(bool shown) const {
  restyle(widget_, &detail::Widget::visible, shown);
  return *this;
}

Item Item::highlight(bool highlighted) const {
  const auto widget = live_widget(widget_);
  if (widget && highlighted && !widget->highlighted) widget->menu.focus.ask_to_reveal(*widget);
  restyle(widget_, &detail::Widget::highlighted, highlighted);
  return *this;
}

Item Item::focus() const {
  if (const auto widget = live_widget(widget_)) widget->menu.focus.ask_for(*widget);
  return *this;
}

bool Item::has_focus() const {
  const auto widget = live_widget(widget_);
  if (!widget) return false;
  widget->menu.refresh();
  return widget->menu.focus.widget() == widget.get();
}

Item Item::on_change(std::function<void()> callback) const {
  if (const auto widget = live_widget(widget_)) widget->on_change = std::move(callback);
  return *this;
}

}  // namespace entracte::ui
