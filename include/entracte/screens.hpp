#pragma once

#include <entracte/screens/common.hpp>
#include <entracte/screens/credits.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/screens/game_over.hpp>
#include <entracte/screens/high_scores.hpp>
#include <entracte/screens/intro.hpp>
#include <entracte/screens/level_select.hpp>
#include <entracte/screens/loading_screen.hpp>
#include <entracte/screens/name_entry.hpp>
#include <entracte/screens/options.hpp>
#include <entracte/screens/pause.hpp>
#include <entracte/screens/shell.hpp>
#include <entracte/screens/title.hpp>
