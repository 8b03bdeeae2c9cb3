# Each translator is tested with the core and its own library.
function(entracte_add_adapter_tests name)
  add_executable(${name}_adapter_tests ${name}_test.cpp)
  target_link_libraries(${name}_adapter_tests PRIVATE test_support ${ARGN})
  add_test(NAME ${name}_adapter COMMAND ${name}_adapter_tests --gtest_brief=1)
endfunction()

if(ENTRACTE_SDL_MAJOR)
  entracte_add_adapter_tests(sdl SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR})
  target_compile_definitions(sdl_adapter_tests PRIVATE ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR})
  set_tests_properties(sdl_adapter PROPERTIES LABELS sdl)
endif()

# SFML and GLFW are looked for only in a build with the examples, which need them too.
if(NOT ENTRACTE_EXAMPLES)
  return()
endif()

find_package(SFML 2.5 CONFIG QUIET COMPONENTS window)
if(SFML_FOUND)
  entracte_add_adapter_tests(sfml sfml-window)
else()
  message(STATUS "Leaving out the SFML translator's tests. For them, install: libsfml-dev")
endif()

# GLFW's functions are played by the test, which needs only its header.
find_path(GLFW_INCLUDE_DIR GLFW/glfw3.h)
if(GLFW_INCLUDE_DIR)
  entracte_add_adapter_tests(glfw)
  target_include_directories(glfw_adapter_tests SYSTEM PRIVATE ${GLFW_INCLUDE_DIR})
else()
  message(STATUS "Leaving out the GLFW translator's tests. For them, install: libglfw3-dev")
endif()
