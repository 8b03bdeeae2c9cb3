# What the examples' CMakeLists.txt share. The example in examples/NAME is the program example-NAME.

# Ends the calling file unless the target exists. `advice` says how to get it.
macro(entracte_example_needs target advice)
  if(NOT TARGET ${target})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    message(STATUS "Leaving out example-${folder}. For it, install: ${advice}")
    return()
  endif()
endmacro()

# Ends the calling file if entracte::sdl is not being built.
macro(entracte_example_needs_runner)
  entracte_example_needs(entracte::sdl "what entracte::sdl needs")
endmacro()

# entracte_script_test(PROGRAM NAME [FLAG...]) plays NAME.script headless.
function(entracte_script_test program name)
  if(BUILD_TESTING)
    add_test(NAME ${program}-${name}
             COMMAND ${program} --headless ${ARGN}
                     --script ${CMAKE_CURRENT_SOURCE_DIR}/${name}.script)
  endif()
endfunction()

# entracte_explorer_test(PROGRAM TICKS) has the explorer look for faults.
function(entracte_explorer_test program ticks)
  if(BUILD_TESTING)
    add_test(NAME ${program}-explored COMMAND ${program} --explore ${ticks} --seed 1)
  endif()
endfunction()

# entracte_shell_test(PROGRAM [WINDOW]) runs test.sh with the program's path.
function(entracte_shell_test program)
  if(BUILD_TESTING AND UNIX)
    add_test(NAME ${program} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:${program}>)
    if(WINDOW IN_LIST ARGN)
      set_tests_properties(${program} PROPERTIES LABELS window SKIP_RETURN_CODE 77)
    endif()
  endif()
endfunction()
