# Gets entracte::sdl. The first line of entracte-source.txt, or the environment's ENTRACTE_SOURCE,
# may name a checkout or a git URL to build it from. Otherwise it must be installed.
if(TARGET entracte::sdl)
  return()
endif()

set(source "$ENV{ENTRACTE_SOURCE}")
if(NOT source AND EXISTS ${PROJECT_SOURCE_DIR}/entracte-source.txt)
  file(STRINGS ${PROJECT_SOURCE_DIR}/entracte-source.txt source LIMIT_COUNT 1 ENCODING UTF-8)
elseif(NOT source AND EXISTS ${PROJECT_SOURCE_DIR}/../include/entracte)
  set(source ..)
endif()

cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
if(NOT source)
  find_package(entracte CONFIG)
elseif(IS_DIRECTORY "${folder}")
  add_subdirectory("${folder}" entracte EXCLUDE_FROM_ALL)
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
