# The program that cuts a shipped game's fonts down. It runs on the machine that builds, so shipping
# makes it as a project of its own.
cmake_minimum_required(VERSION 3.21)
project(subset-fonts LANGUAGES CXX)

add_executable(subset-fonts main.cpp subset.cpp wanted_text.cpp)
target_compile_features(subset-fonts PRIVATE cxx_std_20)
if(PROJECT_IS_TOP_LEVEL)
  # The expression keeps a generator from adding a folder for each configuration.
  set_target_properties(subset-fonts PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}> UNITY_BUILD ON)
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(subsetter QUIET IMPORTED_TARGET harfbuzz-subset>=6)
endif()
if(TARGET PkgConfig::subsetter)
  target_link_libraries(subset-fonts PRIVATE PkgConfig::subsetter)
  return()
endif()

include(../../sources/fetch.cmake)
entracte_fetch(error harfbuzz)
if(error)
  message(FATAL_ERROR "${error}")
endif()
add_library(subsetter STATIC ${entracte_harfbuzz_source}/src/harfbuzz-subset.cc)
target_include_directories(subsetter SYSTEM PUBLIC ${entracte_harfbuzz_source}/src)
target_compile_features(subsetter PRIVATE cxx_std_17)
target_compile_options(subsetter PRIVATE "$<IF:$<BOOL:${MSVC}>,/bigobj;/utf-8;/w,-w>")
if(MINGW)
  target_compile_options(subsetter PRIVATE -Wa,-mbig-obj)
endif()
target_link_libraries(subset-fonts PRIVATE subsetter)
