#pragma once

#include <vector>

#include <entracte/screens/shell.hpp>

/// What the shell puts on the ready-made screens.
namespace entracte::detail {

screens::TitleConfig title_config(screens::Shell& shell, const State& title);
std::vector<screens::MenuItem> pause_items(screens::Shell& shell);
screens::GameOverConfig game_over_config(screens::Shell& shell, const screens::Result& result);

screens::GameOverConfig level_complete_config(screens::Shell& shell, const screens::Result& result,
                                              bool is_record);
/// "New record!" or "Rank 3".
ui::Text place_text(std::size_t place);

}  // namespace entracte::detail
