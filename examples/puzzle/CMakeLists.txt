entracte_example_needs_runner()

# A project of its own, so that its assets are not installed with the library.
project(quayside LANGUAGES CXX)

add_executable(example-puzzle art.cpp board.cpp main.cpp narration.cpp play.cpp)
target_link_libraries(example-puzzle PRIVATE entracte::sdl)
entracte_game(example-puzzle NAME Quayside ASSETS assets)

entracte_script_test(example-puzzle by-ear)
entracte_script_test(example-puzzle tour)
entracte_explorer_test(example-puzzle 4000)
if(BUILD_TESTING)
  add_test(NAME example-puzzle-attract
           COMMAND example-puzzle --headless --replay ${CMAKE_CURRENT_SOURCE_DIR}/assets/attract.rec)
  # French lacks the game's own strings, even a hidden one, and none of the library's.
  add_test(NAME example-puzzle-strings COMMAND example-puzzle --missing-strings fr --explore 4000 --seed 1)
  set_tests_properties(example-puzzle-strings PROPERTIES
    PASS_REGULAR_EXPRESSION "\"By a feather\" = \"\""
    FAIL_REGULAR_EXPRESSION "\"(F5|Options|Play)\" = ")
endif()
