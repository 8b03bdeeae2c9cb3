if(NOT ENTRACTE_SDL_MAJOR)
  message(STATUS "Leaving out example-loop-sdl. For it, install: libsdl2-dev")
  return()
endif()

add_executable(example-loop-sdl main.cpp)
target_compile_definitions(example-loop-sdl PRIVATE ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR})
target_link_libraries(example-loop-sdl
  PRIVATE entracte::entracte SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR})

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-loop-sdl
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-loop-sdl>)
  set_tests_properties(example-loop-sdl PROPERTIES LABELS window SKIP_RETURN_CODE 77)
endif()
