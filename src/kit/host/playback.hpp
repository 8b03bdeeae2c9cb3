#pragma once

#include <functional>
#include <memory>

#include <entracte/app/playback.hpp>

#include "app/app.hpp"

namespace entracte::detail {

/// `build` makes a copy of the game that draws with the first one's `Canvas`.
std::unique_ptr<Playbacks> make_playbacks(App& game, Program::Parts program,
                                          std::function<std::unique_ptr<App>(const Launch&)> build);

}  // namespace entracte::detail
