# Chooses the SDL to build on.

# Whether a program compiles and links against an installed SDL that is new enough. A package can
# be found and still be of no use: too old, half removed, or made for another toolchain.
function(entracte_sdl_works major target result)
  set(header_2 SDL.h)
  set(header_3 SDL3/SDL.h)
  set(oldest_2 2.0.22)
  set(oldest_3 3.2.0)
  string(REPLACE . , version ${oldest_${major}})
  set(source ${PROJECT_BINARY_DIR}/CMakeFiles/sdl${major}_probe.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "#define SDL_MAIN_HANDLED
#include <${header_${major}}>
static_assert(SDL_VERSION_ATLEAST(${version}), \"too old\");
int main() { SDL_Quit(); }
")
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()
  try_compile(ENTRACTE_SDL${major}_WORKS ${PROJECT_BINARY_DIR}/CMakeFiles/sdl${major}_probe
              ${source} LINK_LIBRARIES ${target} CXX_STANDARD 20 OUTPUT_VARIABLE output)
  if(NOT ENTRACTE_SDL${major}_WORKS)
    file(WRITE ${source}.log "${output}")
    message(STATUS "Entracte: passing over the SDL${major} in ${SDL${major}_DIR}: it is older than "
                   "${oldest_${major}} or does not link. See ${source}.log")
  endif()
  set(${result} ${ENTRACTE_SDL${major}_WORKS} PARENT_SCOPE)
endfunction()

function(entracte_sdl_target major result)
  set(${result} "" PARENT_SCOPE)
  foreach(name SDL${major} SDL${major}-static)
    if(TARGET SDL${major}::${name})
      set(${result} SDL${major}::${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Gives the version and the target, or two empty strings. A parent project's own SDL comes first,
# whichever version it is: one program cannot hold two.
function(entracte_find_sdl out_major out_target)
  set(majors ${ENTRACTE_SDL})
  if(NOT majors MATCHES "^[23]$")
    set(majors 3 2)
  endif()
  foreach(source parent system)
    foreach(major IN LISTS majors)
      if(source STREQUAL "system")
        find_package(SDL${major} CONFIG QUIET)
      endif()
      entracte_sdl_target(${major} target)
      set(works TRUE)
      if(target AND source STREQUAL "system")
        entracte_sdl_works(${major} ${target} works)
      endif()
      if(target AND works)
        set(${out_major} ${major} PARENT_SCOPE)
        set(${out_target} ${target} PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
  set(${out_major} "" PARENT_SCOPE)
  set(${out_target} "" PARENT_SCOPE)
endfunction()

# How pkg-config's users get that SDL. One that pkg-config does not know of is spelt out.
function(entracte_sdl_for_pkg_config major target out_requires out_cflags out_libs)
  set(${out_requires} sdl${major} PARENT_SCOPE)
  get_target_property(imported ${target} IMPORTED)
  if(NOT ENTRACTE_INSTALL OR NOT imported OR NOT PKG_CONFIG_EXECUTABLE)
    return()
  endif()
  execute_process(COMMAND ${PKG_CONFIG_EXECUTABLE} --exists sdl${major} RESULT_VARIABLE unknown)
  if(unknown)
    get_target_property(library ${target} LOCATION)
    cmake_path(GET library PARENT_PATH libdir)
    find_path(sdl_headers NAMES SDL3/SDL.h SDL.h NO_CACHE NO_DEFAULT_PATH
              PATHS ${libdir}/.. ${libdir}/../.. PATH_SUFFIXES include include/SDL${major})
    set(${out_requires} "" PARENT_SCOPE)
    set(${out_cflags} -I${sdl_headers} PARENT_SCOPE)
    set(${out_libs} "${library} -Wl,-rpath,${libdir}" PARENT_SCOPE)
  endif()
endfunction()
