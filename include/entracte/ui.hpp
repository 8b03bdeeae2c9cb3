#pragma once

// Menus, themes and translation. They live in `entracte::ui`, because games have a `Menu` and an
// `Item` of their own.

#include <entracte/ui/item.hpp>
#include <entracte/ui/look.hpp>
#include <entracte/ui/menu.hpp>
#include <entracte/ui/narrator.hpp>
#include <entracte/ui/split_screen.hpp>
#include <entracte/ui/text.hpp>
#include <entracte/ui/theme.hpp>
#include <entracte/ui/translator.hpp>
