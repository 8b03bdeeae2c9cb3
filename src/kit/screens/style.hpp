#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/flow/transition.hpp>
#include <entracte/screens/common.hpp>
#include <entracte/screens/high_scores.hpp>
#include <entracte/screens/level_select.hpp>
#include <entracte/storage/unlocks.hpp>
#include <entracte/ui/item.hpp>

namespace entracte::screens {
struct ShellTransitions;
}

/// What the screens have in common.
namespace entracte::detail {

// The shell's transitions or, without one, the defaults.
Transition page_transition(const State& screen);
Transition panel_transition(const State& screen);
Transition play_transition(const State& screen);
Transition play_transition(const screens::ShellTransitions& chosen);

/// A callback that pops a page, or a panel.
std::function<void()> close_page(State& screen);
std::function<void()> close_panel(State& screen);

ui::Item add_item(State& screen, const screens::MenuItem& item);
void add_items(State& screen, const std::vector<screens::MenuItem>& items);

/// Runs the game's background, or else the default one, inside `screen`.
void start_background(State& screen, const screens::Factory& background);
void draw_background(State& screen, const Frame& frame);

/// Whether a player has made the event: a press, a touch or a move of the mouse.
bool is_sign_of_life(const State& state, const Event& event);

/// Without the spaces and invisible characters around it.
std::string trimmed_name(std::string_view name);

/// "very_fast" as "Very fast".
std::string label_for(std::string_view word);

ui::Text score_text(const screens::Leaderboard& board, std::int64_t value);

// Each also takes an index past the list's end.
std::string level_id(const std::vector<screens::Level>& levels, int level);
ui::Text level_name(const std::vector<screens::Level>& levels, int level);
bool is_open(const std::vector<screens::Level>& levels, int level, const Unlocks& unlocks);

/// The level whose `level_id` that is.
std::optional<int> level_with_id(const std::vector<screens::Level>& levels, std::string_view id);

}  // namespace entracte::detail
