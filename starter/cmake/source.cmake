# Sets `source` to where Entracte comes from: a checkout's folder, a git URL, or nothing. The
# environment's ENTRACTE_SOURCE says which, or else the first line of entracte-source.txt.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH game)

set(source "$ENV{ENTRACTE_SOURCE}")
if(NOT source AND EXISTS ${game}/entracte-source.txt)
  file(STRINGS ${game}/entracte-source.txt source LIMIT_COUNT 1 ENCODING UTF-8)
elseif(NOT source AND EXISTS ${game}/../include/entracte)
  set(source ..)
endif()

cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${game} NORMALIZE OUTPUT_VARIABLE folder)
if(source AND IS_DIRECTORY "${folder}")
  set(source "${folder}")
endif()
