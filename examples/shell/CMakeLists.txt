if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-shell: it needs entracte::sdl")
  return()
endif()

add_executable(example-shell main.cpp)
target_link_libraries(example-shell PRIVATE entracte::sdl)

if(BUILD_TESTING)
  foreach(device keyboard gamepad)
    add_test(NAME example-shell-${device}
             COMMAND example-shell --headless --seed 1
                     --script ${CMAKE_CURRENT_SOURCE_DIR}/${device}.script)
  endforeach()
endif()
