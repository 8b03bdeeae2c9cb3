if(NOT TARGET entracte::kit)
  return()
endif()

add_library(coin_game STATIC coin_game.cpp)
target_link_libraries(coin_game PUBLIC entracte::kit)
target_include_directories(coin_game PUBLIC ..)
add_executable(coin-game coin_game_main.cpp)
target_link_libraries(coin-game PRIVATE coin_game)

entracte_add_tests(tools coin_game)

# GCC made this recording, so under Clang the test shows that one replays the other's.
add_test(NAME sample-recording
         COMMAND coin-game --headless --replay ${CMAKE_CURRENT_SOURCE_DIR}/samples/coins-1.rec)
set_tests_properties(sample-recording PROPERTIES LABELS replay)

# Windows hands main its arguments in a code page that lacks these letters.
set(copy "${CMAKE_CURRENT_BINARY_DIR}/Zoë 游戏.rec")
configure_file(samples/coins-1.rec ${copy} COPYONLY)
add_test(NAME path-in-any-script COMMAND coin-game --headless --replay ${copy})

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME watch COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/watch.sh $<TARGET_FILE:coin-game>)
endif()
