if(TARGET entracte::kit)
  add_executable(faulty-game faulty_game.cpp)
  target_link_libraries(faulty-game PRIVATE entracte::kit)
  if(UNIX)
    add_test(NAME explorer_finds_planted_faults
      COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:faulty-game>)
  endif()
endif()
