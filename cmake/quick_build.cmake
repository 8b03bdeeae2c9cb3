# What makes this project's own builds quicker. A parent project never sees it.
option(ENTRACTE_QUICK_LINK "Link with LLD, if it is installed" OFF)
option(ENTRACTE_PRECOMPILE "Precompile the standard library's and GoogleTest's headers" OFF)
if(MSVC)
  return()
endif()

# With no absolute path in __FILE__, ccache can share objects between checkouts.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(ENTRACTE_QUICK_LINK AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld ENTRACTE_LLD_WORKS)
  if(ENTRACTE_LLD_WORKS)
    add_link_options(-fuse-ld=lld)
  endif()
endif()

if(NOT ENTRACTE_PRECOMPILE)
  return()
endif()

# The libraries need -fPIC, and whatever shares a precompiled header with them must have it too.
add_compile_options(-fPIC)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
# Without this setting, ccache keeps nothing that uses a precompiled header.
if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache$")
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros)
endif()

# Entracte's own headers are left out, so that a change to one rebuilds only its users.
function(entracte_add_precompiled name)
  set(headers algorithm array atomic charconv chrono cmath coroutine cstdint cstdio cstdlib cstring
      deque filesystem fstream functional map memory mutex optional random set span sstream
      stdexcept string string_view thread unordered_map utility variant vector ${ARGN})
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_precompile_headers(${name} PRIVATE ${headers})
endfunction()

# Gives one of the two headers to each target in a folder and below it.
function(entracte_use_precompiled folder)
  get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
  list(FILTER targets EXCLUDE REGEX "^precompiled_")
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    if(test_support IN_LIST libraries)
      target_precompile_headers(${target} REUSE_FROM precompiled_gtest)
    elseif(NOT type MATCHES "UTILITY|INTERFACE")
      target_precompile_headers(${target} REUSE_FROM precompiled_std)
    endif()
  endforeach()
  get_property(folders DIRECTORY ${folder} PROPERTY SUBDIRECTORIES)
  foreach(below IN LISTS folders)
    entracte_use_precompiled(${below})
  endforeach()
endfunction()

entracte_add_precompiled(precompiled_std)
cmake_language(DEFER CALL entracte_use_precompiled ${PROJECT_SOURCE_DIR})
