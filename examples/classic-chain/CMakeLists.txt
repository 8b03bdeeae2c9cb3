if(NOT ENTRACTE_SDL_MAJOR)
  message(STATUS "Leaving out example-classic-chain. For it, install: libsdl2-dev")
  return()
endif()

add_executable(example-classic-chain main.cpp)
target_compile_definitions(example-classic-chain PRIVATE ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR})
target_link_libraries(example-classic-chain
  PRIVATE entracte::entracte SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR})

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-classic-chain
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-classic-chain>)
  set_tests_properties(example-classic-chain PROPERTIES LABELS window SKIP_RETURN_CODE 77)
endif()
