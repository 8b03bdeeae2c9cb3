if(NOT ENTRACTE_SDL MATCHES "^(auto|2|3|on|ON)$")
  message(FATAL_ERROR "ENTRACTE_SDL is '${ENTRACTE_SDL}'. It takes auto, on, 2, 3 or off.")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/find_sdl.cmake)
entracte_find_sdl(major sdl)
set(why_not "")
if(NOT major AND ENTRACTE_FROM_SOURCE AND TARGET entracte_kit AND NOT ENTRACTE_SDL STREQUAL "2")
  entracte_fetch(why_not sdl)
  if(why_not AND ENTRACTE_FROM_SOURCE STREQUAL "all")
    message(FATAL_ERROR "${why_not}")
  elseif(NOT why_not)
    message(STATUS "Entracte: building SDL from source")
    add_subdirectory(${PROJECT_SOURCE_DIR}/cmake/sources/sdl ${CMAKE_BINARY_DIR}/entracte-sources/sdl)
    set(major 3)
    set(sdl SDL3::SDL3-static)
  endif()
endif()
if(NOT major)
  entracte_leave_out(sdl "Install libsdl2-dev (2.0.22 or later) or libsdl3-dev. ${why_not}")
  return()
endif()

entracte_sdl_for_pkg_config(${major} ${sdl} pc_requires pc_cflags pc_libs)
entracte_add_backend(sdl
  USES opengl
  LINKS ${sdl}
  PACKAGES "SDL${major} CONFIG HINTS \"${SDL${major}_DIR}\""
  PC_REQUIRES "${pc_requires}" PC_LIBS "${pc_libs}"
  PC_CFLAGS "-DENTRACTE_SDL_MAJOR=${major} ${pc_cflags}")
if(NOT TARGET entracte_sdl)
  return()
endif()
message(STATUS "Entracte: entracte::sdl on ${sdl}")
set(ENTRACTE_SDL_MAJOR ${major} CACHE INTERNAL "")
target_compile_definitions(entracte_sdl PUBLIC ENTRACTE_SDL_MAJOR=${major})

# The classic engine is part of this target.
file(GLOB engine CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/../classic/*.cpp)
target_sources(entracte_sdl PRIVATE ${engine})
target_include_directories(entracte_sdl PRIVATE ${PROJECT_SOURCE_DIR}/src/base)

if(EMSCRIPTEN)
  file(GLOB scripts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/browser/*.js)
  entracte_link_scripts(entracte_sdl ${scripts})
  target_link_options(entracte_sdl INTERFACE -sMAX_WEBGL_VERSION=2)
endif()

if(WIN32)
  # <windows.h> would bring its macros into the files that are compiled with this one.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/window_drag.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
endif()
