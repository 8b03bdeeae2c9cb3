cmake_minimum_required(VERSION 3.21)
project(installed LANGUAGES CXX)
include(../games.cmake)

find_package(entracte 0.1 REQUIRED COMPONENTS sdl)

get_target_property(type entracte::sdl TYPE)
if(NOT type STREQUAL EXPECTED_TYPE)
  message(SEND_ERROR "Expected a ${EXPECTED_TYPE}, not a ${type}")
endif()
add_core_game()
add_sdl_game()
