# GCC 12 miscompiles some forms of co_await. If the default compiler has those faults, this picks an
# installed one that does not. Include it before project(). A compiler that you name is left alone.
if(DEFINED CMAKE_CXX_COMPILER OR NOT "$ENV{CXX}$ENV{CMAKE_TOOLCHAIN_FILE}" STREQUAL ""
   OR CMAKE_TOOLCHAIN_FILE OR CMAKE_HOST_WIN32 OR CMAKE_GENERATOR STREQUAL "Xcode")
  return()
endif()

# Sets `result` to sound, to faulty, or to unusable if the compiler is missing or builds no probe.
function(probe_compiler compiler result)
  set(probe ${CMAKE_BINARY_DIR}/coroutine-probe)
  execute_process(
    COMMAND ${compiler} -std=c++20 -DREFUSE_OLD_CLANG -o ${probe}
            ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/coroutine_probe.cpp
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} unusable PARENT_SCOPE)
    return()
  endif()
  execute_process(COMMAND ${probe} RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  file(REMOVE ${probe})
  if(status EQUAL 0)
    set(${result} sound PARENT_SCOPE)
  else()
    set(${result} faulty PARENT_SCOPE)
  endif()
endfunction()

function(choose_compiler)
  probe_compiler(c++ verdict)
  if(NOT verdict STREQUAL "faulty")
    return()
  endif()
  foreach(name clang++-19 clang++ clang++-20 clang++-21 clang++-22 g++-16 g++-15 g++-14 g++-13)
    probe_compiler(${name} verdict)
    if(verdict STREQUAL "sound")
      message(STATUS "Building with ${name}, because c++ miscompiles some forms of co_await")
      set(CMAKE_CXX_COMPILER ${name} CACHE STRING "C++ compiler")
      return()
    endif()
  endforeach()
  message(WARNING "c++ miscompiles some forms of co_await, which Entracte's docs/flow.md lists. "
                  "Install Clang 19 or later and delete ${CMAKE_BINARY_DIR}, or avoid those forms.")
endfunction()

choose_compiler()
