// Building a menu.

#include <algorithm>

#include <entracte/input/state_input.hpp>

#include "ui/menu/menu_model.hpp"

namespace entracte::detail {

namespace {

UiContext& context_for(State& owner) {
  UiContext* const context = owner.try_use<UiContext>();
  if (context && context->canvas) return *context;
  abort_with(std::string(owner.state_name()) +
             " has a menu, but this game has no renderer to draw it. Run the game with sdl::run, "
             "or in a Host that has a renderer.");
}

}  // namespace

MenuModel::MenuModel(State& owner)
    : state(owner), context(context_for(owner)), tab_bar(std::make_shared<TabBar>(*this)) {
  tab_bar->pinned = true;
  context.menus.push_back(this);
}

MenuModel::~MenuModel() {
  for (const auto& widget : widgets_) widget->removed = true;
  std::erase(context.menus, this);
}

std::shared_ptr<Widget> MenuModel::adopt(std::shared_ptr<Widget> widget) {
  widget->tab = tab_bar->count() - 1;
  widget->grid = grid;
  widget->columns = widget->shares_line() ? columns : 1;
  widgets_.push_back(widget);
  invalidate();
  return widget;
}

void MenuModel::clear() {
  for (const auto& widget : widgets_) widget->removed = true;
  focus.before_clear();
  placed.clear();
  table.reset();
  tab_bar->tabs.clear();
  columns = 1;
  invalidate();
  // What a callback holds may use the menu as it is destroyed.
  const auto old = std::exchange(widgets_, {});
}

void MenuModel::set_command(Command fresh) {
  const auto old = std::find_if(commands.begin(), commands.end(),
                                [&](const Command& one) { return one.action == fresh.action; });
  const auto at = old == commands.end() ? old : commands.erase(old);
  if (fresh.callback) commands.insert(at, std::move(fresh));
  invalidate();
}

const MenuModel::Command* MenuModel::command(std::string_view action) const {
  for (const Command& one : commands) {
    if (one.action == action) return &one;
  }
  return nullptr;
}

void MenuModel::open_tab(int index) {
  index = std::max(index, 0);
  if (index == tab_) return;
  tab_ = index;
  focus.tab_opened();
  scroll.position = scroll.goal = 0;
  invalidate();
}

int MenuModel::current_tab() const {
  return tab_bar->tabs.empty() ? tab_ : std::min(tab_, tab_bar->count() - 1);
}

}  // namespace entracte::detail

namespace entracte::ui {
namespace {

void set_layout(detail::MenuModel& model, detail::MenuLayout layout, Text heading) {
  model.layout = layout;
  model.heading = std::move(heading);
  model.invalidate();
}

}  // namespace

Menu& menu(State& state) {
  if (auto* model = detail::find_attachment<detail::MenuModel>(state)) return model->handle;
  // Each says what to do if its service is missing. The second must also see events first.
  state.use<Canvas>();
  input(state);
  return detail::attachment<detail::MenuModel>(state).handle;
}

Menu& Menu::page(Text heading) {
  set_layout(*model_, detail::MenuLayout::page, std::move(heading));
  return *this;
}

Menu& Menu::panel(Text heading) {
  set_layout(*model_, detail::MenuLayout::panel, std::move(heading));
  return *this;
}

Menu& Menu::title(Text name) {
  set_layout(*model_, detail::MenuLayout::title, std::move(name));
  return *this;
}

Menu& Menu::subheading(Text text) {
  if (text == model_->subheading) return *this;
  model_->subheading = std::move(text);
  model_->invalidate();
  return *this;
}

Menu& Menu::footnote(Text text) {
  model_->footnote = std::move(text);
  model_->invalidate();
  return *this;
}

Menu& Menu::follows_play() {
  model_->follows_play = true;
  return *this;
}

Menu& Menu::backdrop(bool drawn) {
  model_->backdrop = drawn;
  return *this;
}

Menu& Menu::columns(int count) {
  model_->columns = std::clamp(count, 1, 64);
  ++model_->grid;
  return *this;
}

Menu& Menu::tab(Text label) {
  model_->tab_bar->tabs.push_back({std::move(label)});
  model_->table.reset();
  model_->invalidate();
  return columns(1);
}

int Menu::current_tab() const { return model_->current_tab(); }

Menu& Menu::open_tab(int index) {
  model_->open_tab(index);
  return *this;
}

Menu& Menu::on_back(std::function<void()> callback, Text label) {
  return prompt(menu_action::back, std::move(label), std::move(callback));
}

Menu& Menu::on_confirm(std::function<void()> callback, Text label) {
  return prompt(menu_action::confirm, std::move(label), std::move(callback));
}

Menu& Menu::prompt(std::string_view action, Text label, std::function<void()> callback) {
  model_->set_command({std::string(action), std::move(label), std::move(callback)});
  return *this;
}

Menu& Menu::prompt_bar(bool shown) {
  model_->shows_prompts = shown;
  model_->invalidate();
  return *this;
}

Menu& Menu::roll(float speed, std::function<void()> on_end) {
  model_->roll_speed = speed > 0 ? std::min(speed, 1e4f) : 0;
  model_->on_roll_end = std::move(on_end);
  model_->invalidate();
  return *this;
}

Menu& Menu::clear() {
  model_->clear();
  return *this;
}

}  // namespace entracte::ui
