cmake_minimum_required(VERSION 3.21)
project(fetched LANGUAGES CXX)
include(../games.cmake)

# As on a machine with nothing but a compiler.
foreach(package SDL2 SDL3 PkgConfig tomlplusplus nlohmann_json CLI11 GTest)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

include(FetchContent)
FetchContent_Declare(entracte GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(entracte)

expect_nothing_leaks(${entracte_SOURCE_DIR} entracte)
add_core_game()
