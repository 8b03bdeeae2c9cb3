set(ENTRACTE_GTEST_SOURCE "" CACHE PATH
    "GoogleTest's sources, to build in place of an installed one (for cross builds)")
if(ENTRACTE_GTEST_SOURCE)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${ENTRACTE_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
  foreach(library gtest gmock gmock_main)
    target_compile_options(${library} PRIVATE -w)
    set_target_properties(${library} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
else()
  find_package(GTest CONFIG QUIET)
endif()
if(NOT TARGET GTest::gmock_main)
  message(WARNING "Leaving out the tests. For them, install: libgtest-dev libgmock-dev")
  return()
endif()

# The library under test is optimised as the build type says. Optimising GoogleTest's macros too
# would take many minutes.
if(NOT MSVC AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  add_compile_options(-O0)
endif()

add_library(test_support STATIC support/paths.cpp)
target_include_directories(test_support
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${ENTRACTE_PRIVATE_FOLDERS})
target_compile_definitions(test_support PRIVATE ENTRACTE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC entracte::entracte GTest::gmock_main)

if(TARGET precompiled_std)
  entracte_add_precompiled(precompiled_gtest)
  target_link_libraries(precompiled_gtest PRIVATE GTest::gmock_main)
endif()

# Builds the *_test.cpp files of the calling folder as <name>_tests, linked to the given libraries.
function(entracte_add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

entracte_add_folders(*)
