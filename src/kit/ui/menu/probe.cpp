#include "ui/menu/probe.hpp"

#include <algorithm>

#include <entracte/app/overlay.hpp>
#include <entracte/flow/child_stack.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/input/deliver.hpp>

#include "app/characters.hpp"
#include "storage/files/text.hpp"
#include "ui/menu/menu_model.hpp"
#include "ui/split/player_part.hpp"

namespace entracte::detail {
namespace {

struct Target {
  MenuEntry entry;
  const Widget* widget = nullptr;
  int tab = -1;
  std::string action{};
};

// How high a state is: its stack's place among the app's, then its own within that, and so on down.
std::vector<std::ptrdiff_t> height_of(State& state, const Stack& game) {
  std::vector<std::ptrdiff_t> path;
  const Stack* root = nullptr;
  for (State* at = &state; at; at = owner_of(at->stack())) {
    const std::vector<State*> all = states(at->stack());
    path.insert(path.begin(), std::find(all.begin(), all.end(), at) - all.begin());
    root = &at->stack();
  }
  path.insert(path.begin(), root == &game ? 0 : 1);
  return path;
}

// A press of Confirm with that gamepad, or else with the keyboard.
InputEvent confirm_with(std::optional<int> pad) {
  return pad ? InputEvent(PadDown{PadButton::south, *pad}) : InputEvent(KeyDown{Key::enter});
}

// Of those that `press` would reach, which in a split screen are one player's.
MenuModel* front_menu(Stack& stack, const Event& press) {
  auto* context = stack.try_use<UiContext>();
  if (!context) return nullptr;
  const Stack& game = stack.use<Overlay>().game();
  MenuModel* front = nullptr;
  for (MenuModel* menu : context->menus) {
    if (!menu->state.takes_input() || !is_for_player_of(menu->state, press)) continue;
    if (!menu->focus.widget() && menu->commands.empty() && menu->widgets().empty()) continue;
    if (!front || height_of(menu->state, game) > height_of(front->state, game)) front = menu;
  }
  if (front) front->refresh();
  return front;
}

MenuModel* front_menu(Stack& stack, const InputEvent& press) {
  return front_menu(stack, view_of(press));
}

/// Whether input reaches a modal state in a child stack that reads it for itself.
bool has_dialog_without_menu(Stack& stack, const InputEvent& press) {
  for (State* state : states(stack)) {
    if (!state->takes_input() || !is_for_player_of(*state, view_of(press))) continue;
    const Layer flags = inspect(*state).layer;
    const bool dialog = owner_of(stack) && flags.draw_below && !flags.input_below;
    if (dialog && !find_attachment<MenuModel>(*state)) return true;
    for (const auto& child : child_stacks(*state)) {
      if (has_dialog_without_menu(*child.second, press)) return true;
    }
  }
  return false;
}

/// The open tab's items come first, then the tabs, the prompts and the other tabs' items. A widget
/// counts only if it is `wanted`.
template <class Test>
std::vector<Target> targets_of(const MenuModel& menu, Test wanted) {
  const auto entry = [&](const ui::Text& text, MenuEntry::Kind kind) {
    return MenuEntry{ui::Translator::in_english(text), menu.context.translator.translate(text),
                     kind};
  };
  std::vector<Target> targets;
  const auto add_widgets = [&](bool open) {
    for (const auto& widget : menu.widgets()) {
      if (!wanted(*widget) || !widget->kind() || !widget->visible) continue;
      if ((widget->tab < 0 || widget->tab == menu.current_tab()) != open) continue;
      targets.push_back({entry(widget->text, *widget->kind()), widget.get(), widget->tab});
      targets.back().entry.enabled = widget->enabled;
      targets.back().entry.focused = widget.get() == menu.focus.widget();
    }
  };
  add_widgets(true);
  for (int i = 0; i < menu.tab_bar->count(); ++i) {
    targets.push_back({.entry = entry(menu.tab_bar->tabs[i].text, MenuEntry::Kind::tab), .tab = i});
  }
  for (const auto& command : menu.commands) {
    if (command.action == menu_action::confirm && menu.focus.widget() &&
        menu.focus.widget()->verb())
      continue;
    targets.push_back(
        {.entry = entry(command.label, MenuEntry::Kind::prompt), .action = command.action});
  }
  add_widgets(false);
  return targets;
}

std::vector<Target> targets_of(const MenuModel& menu) {
  return targets_of(menu, [](const Widget&) { return true; });
}

MenuStep cannot(std::string why) { return {.error = std::move(why)}; }

MenuStep step_for_prompt(const MenuModel& menu, const Target& target) {
  MenuStep step{MenuStep::Kind::finish};
  if (target.action == menu_action::back) return {step.kind, Key::escape, PadButton::east};
  if (target.action == menu_action::confirm) return {step.kind, Key::enter, PadButton::south};
  std::optional<Key> key;
  std::optional<PadButton> button;
  for (const Binding binding : menu.context.actions.bindings(target.action)) {
    if (!key) key = binding.as<Key>();
    if (!button) button = binding.as<PadButton>();
  }
  const bool on_pad = menu.context.actions.last_device() == Device::gamepad;
  if (on_pad ? !button : !key) {
    return cannot('"' + target.entry.label + "\" has no " + (on_pad ? "gamepad button" : "key"));
  }
  return {step.kind, key.value_or(Key{}), button.value_or(PadButton::guide)};
}

MenuStep step_for(const MenuModel& menu, const Target& target) {
  constexpr auto move = MenuStep::Kind::move;
  const Widget* focus = menu.focus.widget();
  if (!target.entry.enabled) return cannot('"' + target.entry.label + "\" is disabled");
  if (focus && focus->engaged() && focus != target.widget) return {move, Key::tab, PadButton::east};
  if (!target.action.empty()) return step_for_prompt(menu, target);

  if (target.tab >= 0 && target.tab != menu.current_tab()) {
    if (target.tab < menu.current_tab()) return {move, Key::page_up, PadButton::left_shoulder};
    return {move, Key::page_down, PadButton::right_shoulder};
  }
  if (!target.widget) return {MenuStep::Kind::arrived};
  if (focus == target.widget) {
    if (focus->caret()) return {MenuStep::Kind::arrived};
    return {MenuStep::Kind::finish, Key::enter, PadButton::south};
  }
  if (focus == menu.tab_bar.get() || focus->line < target.widget->line) {
    return {move, Key::down, PadButton::down};
  }
  if (focus->line > target.widget->line) return {move, Key::up, PadButton::up};
  if ((focus->rect.x < target.widget->rect.x) != menu.mirrored())
    return {move, Key::right, PadButton::right};
  return {move, Key::left, PadButton::left};
}

}  // namespace

MenuModel* menu_that_takes(Stack& stack, const Event& press) {
  MenuModel* const menu = front_menu(stack, press);
  return menu && (menu->focus.widget() || !menu->commands.empty()) ? menu : nullptr;
}

MenuModel* menu_to_read(Stack& stack) {
  const Actions& actions = stack.use<Actions>();
  const bool by_pad = actions.last_device() == Device::gamepad;
  MenuModel* const menu =
      front_menu(stack, confirm_with(by_pad ? actions.last_pad() : std::nullopt));
  return menu && has_menu_to_point_at(menu->state) ? menu : nullptr;
}

bool takes_presses(Stack& stack, std::optional<int> pad) {
  const auto* context = stack.try_use<UiContext>();
  return !context ||
         context->stray.takes_presses(menu_that_takes(stack, view_of(confirm_with(pad))));
}

bool has_new_menu(Stack& stack, std::optional<int> pad) {
  const MenuModel* menu = menu_that_takes(stack, view_of(confirm_with(pad)));
  return menu && menu->context.now - menu->came_to_front <= std::chrono::milliseconds(51);
}

bool takes_click(Stack& stack, Vec2 position) {
  const auto* context = stack.try_use<UiContext>();
  const MenuModel* menu = menu_that_takes(stack, Event(MouseDown{position}));
  return !context ||
         (context->stray.takes_presses(menu) && context->stray.takes_click(menu, position));
}

bool has_menu_to_point_at(State& state) {
  auto* const menu = find_attachment<MenuModel>(state);
  if (!menu) return false;
  if (!inspect(state).layer.input_below) return true;
  menu->refresh(false);
  return menu->focus.widget() != nullptr;
}

std::vector<MenuEntry> menu_entries(Stack& stack, std::optional<int> pad) {
  std::vector<MenuEntry> entries;
  if (const MenuModel* menu = front_menu(stack, confirm_with(pad))) {
    for (Target& target : targets_of(*menu)) entries.push_back(std::move(target.entry));
  }
  return entries;
}

int players_on_screen(Stack& stack) {
  int count = 0;
  for (Stack* child : children_of(stack)) {
    const auto* part = find_extension<PlayerPart>(*child);
    count = std::max({count, part ? part->player + 1 : 0, players_on_screen(*child)});
  }
  return count;
}

MenuStep step_towards(Stack& stack, std::string_view label, std::optional<int> pad) {
  const std::string quoted = '"' + std::string(label) + '"';
  const MenuModel* menu = front_menu(stack, confirm_with(pad));
  if (!menu) return cannot("no menu takes input, so there is no " + quoted + " to choose");
  if (menu->focus.widget() && menu->focus.widget()->capturing()) {
    return cannot("the menu is waiting for a control to bind, so " + quoted + " is out of reach");
  }

  const auto step_to = [&](const Target& target) {
    MenuStep step = step_for(*menu, target);
    const Actions& actions = menu->context.actions;
    if (target.action.empty() || target.action == menu_action::confirm ||
        target.action == menu_action::back) {
      const int player = pad ? actions.player_of(*pad).value_or(any_player) : any_player;
      step.button = *actions.as_marked(menu_action::confirm, step.button, player).as<PadButton>();
    }
    step.items = menu->widgets().size();
    return step;
  };
  // This is asked before every press, so a long menu's other labels are not worked out.
  const auto is_named = [&](const Widget& widget) {
    return widget.label.text == label || widget.text.source() == label;
  };
  for (const Target& target : targets_of(*menu, is_named)) {
    if (target.entry.label == label || target.entry.shown == label) return step_to(target);
  }

  const std::vector<Target> targets = targets_of(*menu);
  for (const bool exact : {true, false}) {
    for (const Target& target : targets) {
      const MenuEntry& entry = target.entry;
      const auto matches = [&](const std::string& name) {
        return exact ? name == label : same_folded(composed(name), composed(label));
      };
      if (matches(entry.label) || matches(entry.shown)) {
        return step_to(target);
      }
    }
  }
  std::string error = "the menu of " + std::string(menu->state.state_name()) + " has no " + quoted;
  const std::size_t listed = std::min<std::size_t>(targets.size(), 40);
  for (std::size_t i = 0; i < listed; ++i) {
    error += (i == 0 ? "; it has \"" : ", \"") + targets[i].entry.label + '"';
  }
  return cannot(listed < targets.size() ? error + " and more" : error);
}

}  // namespace entracte::detail

bool entracte::ui::takes_back(Stack& stack) {
  const auto* actions = stack.try_use<Actions>();
  const bool by_pad = actions && actions->last_device() == Device::gamepad;
  const InputEvent back =
      by_pad ? InputEvent(PadDown{PadButton::east, actions->last_pad().value_or(0)})
             : InputEvent(KeyDown{Key::escape});
  if (detail::has_dialog_without_menu(stack, back)) return true;
  const detail::MenuModel* front = detail::front_menu(stack, back);
  if (!front) return false;
  const detail::Widget* focus = front->focus.widget();
  return front->command(menu_action::back) || (focus && (focus->engaged() || focus->capturing()));
}
