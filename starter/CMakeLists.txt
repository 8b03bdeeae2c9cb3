cmake_minimum_required(VERSION 3.25)
include(cmake/compiler.cmake)
project(my-game VERSION 0.1.0 LANGUAGES CXX)

include(cmake/entracte.cmake)

add_executable(my-game src/main.cpp src/play.cpp)
target_link_libraries(my-game PRIVATE entracte::sdl)
target_compile_definitions(my-game PRIVATE GAME_VERSION="${PROJECT_VERSION}")
entracte_game(my-game NAME "My game" ASSETS assets ICON assets/coin.png)
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS my-game)
endif()

# Each script in tests/ plays the game with no window, and is a test.
enable_testing()
file(GLOB scripts CONFIGURE_DEPENDS tests/*.script)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME my-game-${name} COMMAND my-game --headless --seed 1 --script ${script})
endforeach()
