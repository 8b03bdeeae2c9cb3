# Compares the forms of co_await that PROBE finds miscompiled with the table in MANUAL. GCC 12.2 has
# them all and Clang has none. No compiler may have one that is not listed.
cmake_minimum_required(VERSION 3.21)

file(READ ${MANUAL} manual)
string(REGEX MATCH "\\| form \\| example \\|[^\n]*\n[^\n]*(\n\\|[^\n]*)+" table "${manual}")
string(REGEX MATCHALL "\n\\| [a-z ]+ \\|" listed "${table}")
list(TRANSFORM listed REPLACE "\n\\| (.*) \\|" "\\1")
if(NOT listed)
  message(FATAL_ERROR "${MANUAL} has no table of miscompiled forms")
endif()

execute_process(COMMAND ${PROBE} RESULT_VARIABLE status OUTPUT_VARIABLE output)
string(REGEX MATCHALL "[^\r\n]+" found "${output}")
if(NOT (status EQUAL 0 AND NOT found) AND NOT (status EQUAL 1 AND found))
  message(FATAL_ERROR "The probe ended with ${status}, having found: ${found}")
endif()

foreach(form IN LISTS found)
  if(NOT form IN_LIST listed OR COMPILER MATCHES "Clang")
    message(SEND_ERROR "${COMPILER} miscompiles \"${form}\", which the manual does not say")
  endif()
endforeach()
foreach(form IN LISTS listed)
  if(NOT form IN_LIST found AND COMPILER MATCHES "^GNU-12\\.2\\.")
    message(SEND_ERROR "The manual lists \"${form}\", but the probe does not find it")
  endif()
endforeach()
