if(NOT TARGET entracte::opengl)
  return()
endif()
find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(NOT TARGET OpenGL::EGL OR NOT TARGET OpenGL::OpenGL)
  message(STATUS "Leaving out the OpenGL renderer's tests. For them, install: libegl-dev libopengl-dev")
  return()
endif()

add_executable(opengl_tests contexts.cpp games_state.cpp renderer_test.cpp)
target_link_libraries(opengl_tests
  PRIVATE test_support drawing_tests entracte::opengl OpenGL::EGL OpenGL::OpenGL)
set_target_properties(opengl_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# add_context_test(NAME CONTEXT FILTER [VARIABLE=VALUE...]). Mesa gives its newest version unless it
# is told not to, and leaves memory behind.
function(add_context_test name context filter)
  add_test(NAME opengl_${name} COMMAND opengl_tests --gtest_brief=1 --gtest_filter=${filter})
  set_tests_properties(opengl_${name} PROPERTIES SKIP_RETURN_CODE 77
    ENVIRONMENT "ENTRACTE_TEST_CONTEXT=${context};LSAN_OPTIONS=detect_leaks=0;${ARGN}")
endfunction()

set(short Conformance/*:OpenGL*)
add_context_test(core_3_3 core * MESA_GL_VERSION_OVERRIDE=3.3)
add_context_test(es_3_0 es -*EveryTransition.S*:*EveryTransition.G* MESA_GLES_VERSION_OVERRIDE=3.0)
add_context_test(es_newest es ${short})
add_context_test(compatibility_3_0 compatibility ${short} MESA_GL_VERSION_OVERRIDE=3.0COMPAT)
add_context_test(compatibility_newest compatibility ${short})
