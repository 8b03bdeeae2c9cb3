# Shipping builds this folder as a project of its own, as it does any game.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.21)
  include(../starter/cmake/compiler.cmake)
  project(limelight LANGUAGES CXX)
  add_subdirectory(.. entracte EXCLUDE_FROM_ALL)
  get_directory_property(PROJECT_VERSION DIRECTORY .. DEFINITION PROJECT_VERSION)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Everything but main, so that each back end and the tests run the same game.
file(GLOB sources CONFIGURE_DEPENDS game/*.cpp art/*.cpp sound/*.cpp states/*.cpp)
add_library(limelight STATIC ${sources} limelight.cpp translations.cpp)
target_include_directories(limelight PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(limelight PRIVATE LIMELIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(limelight PUBLIC entracte::kit)
set_target_properties(limelight PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

if(TARGET entracte::sdl)
  add_executable(entracte-demo main.cpp)
  target_link_libraries(entracte-demo PRIVATE limelight entracte::sdl)
  entracte_game(entracte-demo NAME Limelight ICON icon.png)
endif()

# The same game on the other back ends.
if(NOT ENTRACTE_SHIP)
  entracte_add_folders(backends/*)
endif()
