cmake_minimum_required(VERSION 3.21)
project(installed LANGUAGES CXX)
include(../games.cmake)

# Nothing but the core has been asked for yet, so no other library may have been looked for.
find_package(entracte 0.1 REQUIRED)
if(TARGET SDL2::SDL2 OR TARGET SDL3::SDL3 OR TARGET PkgConfig::entracte_freetype2)
  message(SEND_ERROR "Entracte has looked for the dependencies of a part that nobody asked for")
endif()

get_target_property(type entracte::sdl TYPE)
if(NOT type STREQUAL EXPECTED_TYPE)
  message(SEND_ERROR "Expected a ${EXPECTED_TYPE}, not a ${type}")
endif()
add_core_game()
add_sdl_game()
