#pragma once

#include <entracte/storage/archive.hpp>
#include <entracte/storage/file_problem.hpp>
#include <entracte/storage/rewind.hpp>
#include <entracte/storage/saves.hpp>
#include <entracte/storage/scores.hpp>
#include <entracte/storage/settings.hpp>
#include <entracte/storage/unlocks.hpp>
