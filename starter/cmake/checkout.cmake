# Sets `checkout` to a folder with Entracte's source, which shipping needs. Run alone, it prints that.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/source.cmake)

set(checkout "${source}")
if(NOT source)
  message(FATAL_ERROR "Shipping builds Entracte from its source. Write the folder of its checkout, "
                      "or its git URL, in entracte-source.txt or the environment's ENTRACTE_SOURCE.")
elseif(NOT IS_DIRECTORY "${source}")
  string(MD5 name "${source}")
  string(SUBSTRING ${name} 0 8 name)
  set(checkout ${game}/build/entracte-${name})
  set(git clone --quiet --depth 1 -- "${source}" ${checkout})
  if(EXISTS ${checkout})
    set(git -C ${checkout} pull --quiet --ff-only)
  endif()
  execute_process(COMMAND git ${git} COMMAND_ERROR_IS_FATAL ANY)
endif()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  execute_process(COMMAND ${CMAKE_COMMAND} -E echo "${checkout}")
endif()
