# cmake -P list_missing.cmake prints "SUITE PACKAGE PATH" for each pinned file that the cache lacks.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/fetch.cmake)

entracte_cache_folder(cache)
get_property(names GLOBAL PROPERTY entracte_pins)
foreach(name IN LISTS names)
  entracte_read_pin(${name})
  if(NOT EXISTS "${cache}/${file_name}")
    execute_process(COMMAND ${CMAKE_COMMAND} -E echo ${suite} ${package} "${cache}/${file_name}")
  endif()
endforeach()
