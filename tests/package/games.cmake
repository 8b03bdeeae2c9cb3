# What the projects here have in common.
enable_testing()

function(add_core_game)
  add_executable(core-game ../core_game.cpp)
  target_link_libraries(core-game PRIVATE entracte::entracte)
  add_test(NAME core-game COMMAND core-game)
endfunction()

function(add_sdl_game)
  add_executable(sdl-game ../sdl_game.cpp)
  target_link_libraries(sdl-game PRIVATE entracte::sdl)
  add_test(NAME sdl-game
           COMMAND sdl-game --headless --script ${PROJECT_SOURCE_DIR}/../sdl_game.script)
endfunction()

# Fails unless Entracte, added from that folder, has brought just those targets and back ends, and no test, flag
# or option that is not its own.
function(expect_nothing_leaks folder)
  set(folders ${folder})
  set(targets "")
  while(folders)
    list(POP_FRONT folders next)
    foreach(property SUBDIRECTORIES BUILDSYSTEM_TARGETS TESTS COMPILE_OPTIONS)
      get_property(${property} DIRECTORY ${next} PROPERTY ${property})
    endforeach()
    if(TESTS OR COMPILE_OPTIONS)
      message(SEND_ERROR "Tests or flags leak from ${next}: ${TESTS} ${COMPILE_OPTIONS}")
    endif()
    list(APPEND folders ${SUBDIRECTORIES})
    list(APPEND targets ${BUILDSYSTEM_TARGETS})
  endwhile()
  foreach(target IN LISTS ARGN targets)
    if(NOT target IN_LIST targets)
      message(SEND_ERROR "Expected the targets ${ARGN}, not ${targets}")
    elseif(NOT target IN_LIST ARGN AND NOT target MATCHES "^entracte_(opengl|glfw|sfml|raylib|speaker)$")
      message(SEND_ERROR "The target ${target} leaks")
    endif()
  endforeach()

  foreach(target IN LISTS targets)
    get_target_property(options ${target} INTERFACE_COMPILE_OPTIONS)
    if(options)
      message(SEND_ERROR "Flags leak from ${target}: ${options}")
    endif()
  endforeach()

  foreach(name BUILD_TESTING BUILD_SHARED_LIBS CMAKE_BUILD_TYPE CMAKE_UNITY_BUILD CMAKE_CXX_STANDARD
               CMAKE_RUNTIME_OUTPUT_DIRECTORY CMAKE_INSTALL_LIBDIR CPACK_GENERATOR ENTRACTE_EXAMPLES
               ENTRACTE_BENCHMARKS ENTRACTE_WERROR ENTRACTE_INSTALL)
    if(${name})
      message(SEND_ERROR "${name} leaks: ${${name}}")
    endif()
  endforeach()
endfunction()
