# One .exe that needs only Windows' own libraries. On Windows it is built with the usual compiler,
# and elsewhere with MinGW.

function(entracte_ship_arguments result)
  set(arguments -DCMAKE_BUILD_TYPE=Release)
  if(CMAKE_HOST_WIN32)
    list(APPEND arguments -DCMAKE_POLICY_DEFAULT_CMP0091=NEW
                          -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded)
  else()
    list(APPEND arguments
      -DCMAKE_TOOLCHAIN_FILE=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../toolchains/mingw.cmake
      "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG")
  endif()
  set(${result} ${arguments} PARENT_SCOPE)
endfunction()

# GCC's own libraries ask for no notice, but MinGW-w64's run-time library and threads do.
function(entracte_add_mingw_licences)
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH bin)
  set(share ${bin}/../share)
  file(GLOB texts
    ${share}/doc/mingw-w64-common/copyright
    ${share}/licenses/crt/COPYING.MinGW-w64-runtime.txt ${share}/licenses/winpthreads/COPYING
    ${share}/licenses/mingw*-crt/COPYING* ${share}/licenses/mingw*-winpthreads/COPYING)
  if(texts)
    entracte_add_licence(MinGW-w64 ${texts})
  else()
    message(WARNING "MinGW-w64's licence texts are not in ${share}. Add those of its run-time "
                    "library and of winpthreads to the LICENCES of entracte_game.")
  endif()
endfunction()

function(entracte_ship_target target)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
    entracte_add_mingw_licences()
  endif()
  entracte_ship_beside(${target})
endfunction()
