# A game for what the demo does not do. ./dev web ships it as it would a user's.
cmake_minimum_required(VERSION 3.21)
project(probe VERSION 1.0 LANGUAGES CXX)
add_subdirectory($ENV{ENTRACTE_SOURCE} entracte EXCLUDE_FROM_ALL)

add_executable(probe main.cpp)
target_link_libraries(probe PRIVATE entracte::sdl)
entracte_game(probe NAME "Probe <&>" ASSETS assets)
