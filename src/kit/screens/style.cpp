#include "screens/style.hpp"

#include <charconv>

#include <algorithm>
#include <utility>

#include <entracte/graphics.hpp>
#include <entracte/input.hpp>
#include <entracte/screens/shell.hpp>
#include <entracte/ui/menu.hpp>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

using std::chrono::milliseconds;

const screens::ShellTransitions& transitions_of(const State& screen) {
  static const screens::ShellTransitions defaults;
  const auto* shell = screen.try_use<screens::Shell>();
  return shell ? shell->config().transitions : defaults;
}

const screens::Level* level_at(const std::vector<screens::Level>& levels, int level) {
  if (level < 0 || level >= std::ssize(levels)) return nullptr;
  return &levels[static_cast<std::size_t>(level)];
}

}  // namespace

Transition page_transition(const State& screen) {
  return transitions_of(screen).page.value_or(crossfade(milliseconds(160)));
}

Transition panel_transition(const State& screen) {
  return transitions_of(screen).panel.value_or(pop_up(milliseconds(140)));
}

Transition play_transition(const State& screen) { return play_transition(transitions_of(screen)); }

Transition play_transition(const screens::ShellTransitions& chosen) {
  return chosen.play.value_or(fade(milliseconds(400)));
}

std::function<void()> close_page(State& screen) {
  return [&screen] { screen.pop().with(page_transition(screen)); };
}

std::function<void()> close_panel(State& screen) {
  return [&screen] { screen.pop().with(panel_transition(screen)); };
}

ui::Item add_item(State& screen, const screens::MenuItem& item) {
  const ui::Item button =
      ui::menu(screen).button(item.label, [&screen, step = item.on_press] { step(screen); });
  return button.note(item.note).enable(item.on_press != nullptr);
}

void add_items(State& screen, const std::vector<screens::MenuItem>& items) {
  for (const screens::MenuItem& item : items) add_item(screen, item);
}

bool is_sign_of_life(const State& state, const Event& event) {
  const auto* move = event.get<MouseMove>();
  return move ? move->delta != Vec2{} : event.is<TouchDown>() || input(state).control(event);
}

std::string trimmed_name(std::string_view name) {
  std::size_t first = name.size();
  std::size_t end = name.size();
  for (std::size_t start = 0; start < name.size();) {
    const std::size_t next = next_character(name, start);
    bool has_ink = false;
    for (std::size_t at = start; at < next;)
      has_ink |= !is_blank(take_code_point(name, at).value_or(0));
    if (has_ink) {
      first = std::min(first, start);
      end = next;
    }
    start = next;
  }
  return std::string(name.substr(first, end - first));
}

std::string label_for(std::string_view word) {
  std::string label(word);
  std::ranges::replace(label, '_', ' ');
  if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  }
  return label;
}

ui::Text score_text(const screens::Leaderboard& board, std::int64_t value) {
  return ui::verbatim(board.format ? board.format(value) : std::to_string(value));
}

std::string level_id(const std::vector<screens::Level>& levels, int level) {
  const screens::Level* found = level_at(levels, level);
  if (found && !found->id.empty()) return found->id;
  return "level-" + std::to_string(std::int64_t{level} + 1);
}

std::optional<int> level_with_id(const std::vector<screens::Level>& levels, std::string_view id) {
  for (int level = 0; level < std::ssize(levels); ++level) {
    if (level_id(levels, level) == id) return level;
  }
  constexpr std::string_view prefix = "level-";
  if (!levels.empty() || !id.starts_with(prefix)) return std::nullopt;
  int number = 0;
  std::from_chars(id.data() + prefix.size(), id.data() + id.size(), number);
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

ui::Text level_name(const std::vector<screens::Level>& levels, int level) {
  const screens::Level* found = level_at(levels, level);
  if (found && !found->name.empty()) return found->name;
  return ui::Text("Level {number}").with("number", std::int64_t{level} + 1);
}

bool is_open(const std::vector<screens::Level>& levels, int level, const Unlocks& unlocks) {
  const screens::Level* found = level_at(levels, level);
  return level == 0 || (found && found->unlocked) || unlocks.has(level_id(levels, level));
}

}  // namespace entracte::detail
