# Compiles mistakes.cpp with MISTAKE defined. That must give one short error, which says EXPECTED.
set(ENV{LC_ALL} C)
execute_process(
  COMMAND ${COMPILER} -std=c++20 -fsyntax-only -I${INCLUDE} -D${MISTAKE}
          ${CMAKE_CURRENT_LIST_DIR}/mistakes.cpp
  RESULT_VARIABLE status ERROR_VARIABLE output)

string(REGEX MATCHALL ": error: " errors "${output}")
string(REGEX MATCHALL "\n" lines "${output}")
list(LENGTH errors error_count)
list(LENGTH lines line_count)
if(status EQUAL 0 OR NOT error_count EQUAL 1 OR line_count GREATER 20
   OR NOT output MATCHES ": error: [^\n]*entracte: ${EXPECTED}")
  message(FATAL_ERROR "Expected one error of at most 20 lines with \"${EXPECTED}\":\n${output}")
endif()
