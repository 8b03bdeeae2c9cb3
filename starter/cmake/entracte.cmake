# Gets entracte::sdl, from the source that source.cmake finds. Without one it must be installed.
if(TARGET entracte::sdl)
  return()
endif()

set(ENTRACTE_FROM_SOURCE missing CACHE STRING
    "Which dependencies to download and build: all, missing or off")
include(${CMAKE_CURRENT_LIST_DIR}/source.cmake)
if(NOT source)
  find_package(entracte CONFIG)
elseif(IS_DIRECTORY "${source}")
  add_subdirectory("${source}" entracte EXCLUDE_FROM_ALL)
else()
  include(FetchContent)
  FetchContent_Declare(entracte GIT_REPOSITORY "${source}" GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(entracte)
endif()

if(NOT TARGET entracte::sdl)
  message(FATAL_ERROR
    "There is no entracte::sdl. If a line above names missing packages, install them. Otherwise "
    "write the folder of Entracte's checkout, or its git URL, in entracte-source.txt; or install "
    "Entracte and put its prefix in CMAKE_PREFIX_PATH.")
endif()
