if(NOT TARGET entracte::kit)
  return()
endif()

add_library(screens_test_game STATIC game.cpp tour.cpp)
target_link_libraries(screens_test_game PUBLIC entracte::kit test_support)
target_include_directories(screens_test_game PUBLIC ..)
entracte_add_tests(screens screens_test_game)

add_executable(screens-pictures EXCLUDE_FROM_ALL pictures.cpp)
target_link_libraries(screens-pictures PRIVATE screens_test_game)
