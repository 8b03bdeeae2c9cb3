cmake_minimum_required(VERSION 3.21)
project(embedded LANGUAGES CXX)
include(../games.cmake)

# An SDL target of the parent's own making, as when it builds SDL from source.
find_package(PkgConfig REQUIRED)
pkg_check_modules(system_sdl REQUIRED IMPORTED_TARGET sdl2)
add_library(own_sdl INTERFACE)
target_link_libraries(own_sdl INTERFACE PkgConfig::system_sdl)
add_library(SDL2::SDL2 ALIAS own_sdl)

add_subdirectory(${CHECKOUT} entracte)

if(DEFINED SDL2_DIR OR DEFINED SDL3_DIR)
  message(SEND_ERROR "Entracte looked for an SDL, though this project has its own")
endif()
expect_nothing_leaks(${CHECKOUT} entracte entracte_kit entracte_sdl)
add_sdl_game()
