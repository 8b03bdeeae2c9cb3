# 64-bit Windows, with Clang and Debian's MinGW libraries. MinGW's own compiler there is GCC 12, which
# miscompiles tasks (docs/flow.md). Tests run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triple x86_64-w64-mingw32)
find_program(CMAKE_C_COMPILER NAMES clang-19 clang REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)

# GCC's libraries keep thread-local variables in this way. MinGW 10's <intrin.h> must not define a
# function that Clang 19 has.
set(CMAKE_C_FLAGS_INIT "-femulated-tls -D__INTRINSIC_DEFINED___cpuidex")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(link_flags "-fuse-ld=lld -static -pthread")
# Debian has two sets of those libraries, and Clang may choose the one without threads.
file(GLOB with_threads /usr/lib/gcc/${triple}/*-posix)
if(with_threads)
  list(GET with_threads -1 with_threads)
  string(APPEND link_flags " -L${with_threads}")
  string(APPEND CMAKE_CXX_FLAGS_INIT " -nostdinc++")
  foreach(headers c++ c++/${triple} c++/backward)
    string(APPEND CMAKE_CXX_FLAGS_INIT " -isystem ${with_threads}/include/${headers}")
  endforeach()
endif()
foreach(kind EXE MODULE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT ${link_flags})
endforeach()
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH /usr/${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
