entracte_add_tests(flow)

add_executable(coroutine-probe ${PROJECT_SOURCE_DIR}/starter/cmake/coroutine_probe.cpp)
target_compile_features(coroutine-probe PRIVATE cxx_std_20)
if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME manual_lists_miscompiled_forms
           COMMAND ${CMAKE_COMMAND} -DPROBE=$<TARGET_FILE:coroutine-probe>
                   -DCOMPILER=${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}
                   -DMANUAL=${PROJECT_SOURCE_DIR}/docs/flow.md
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/miscompiled_forms.cmake)
endif()
