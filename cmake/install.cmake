# Installs the libraries, headers, demo, and the files for find_package and pkg-config. Nothing
# installed holds the prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(templates ${CMAKE_CURRENT_LIST_DIR}/package)
set(generated ${PROJECT_BINARY_DIR}/package)
set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/entracte)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/entracte)

# Lets an installed target find the shared libraries: this project's, those that an archive brings
# along in lib/entracte, and any that it was linked to outside the system's folders.
function(entracte_set_rpath target own_folder)
  file(RELATIVE_PATH to_lib ${own_folder} ${CMAKE_INSTALL_FULL_LIBDIR})
  if(APPLE)
    set(lib @loader_path/${to_lib})
  else()
    set(lib $ORIGIN/${to_lib})
  endif()
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${lib} ${lib}/entracte)
  set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

function(entracte_install_library target pc_name)
  entracte_set_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
  install(TARGETS ${target} EXPORT ${pc_name}-targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${pc_name}-targets NAMESPACE entracte:: DESTINATION ${cmake_dir})
  configure_file(${templates}/${pc_name}.pc.in ${generated}/${pc_name}.pc @ONLY)
  install(FILES ${generated}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

entracte_install_library(entracte entracte)

if(TARGET entracte_sdl)
  if(BUILD_SHARED_LIBS)
    set(ENTRACTE_PKG_MODULES "")
    set(ENTRACTE_CMAKE_PACKAGES "")
  endif()
  list(JOIN ENTRACTE_PKG_MODULES " " pkg_modules)
  list(JOIN ENTRACTE_CMAKE_PACKAGES " " cmake_packages)
  set(sdl_dir "${SDL${ENTRACTE_SDL_MAJOR}_DIR}")

  # An SDL that pkg-config does not know of is spelt out.
  set(pc_sdl sdl${ENTRACTE_SDL_MAJOR})
  execute_process(COMMAND ${PKG_CONFIG_EXECUTABLE} --exists ${pc_sdl} RESULT_VARIABLE unknown)
  get_target_property(imported ${ENTRACTE_SDL_TARGET} IMPORTED)
  if(unknown AND imported)
    get_target_property(sdl_library ${ENTRACTE_SDL_TARGET} LOCATION)
    cmake_path(GET sdl_library PARENT_PATH sdl_libdir)
    find_path(ENTRACTE_SDL_INCLUDE_DIR NAMES SDL3/SDL.h SDL.h NO_CACHE NO_DEFAULT_PATH
              PATHS ${sdl_libdir}/.. ${sdl_libdir}/../..
              PATH_SUFFIXES include include/SDL${ENTRACTE_SDL_MAJOR})
    set(pc_sdl "")
    set(pc_sdl_cflags -I${ENTRACTE_SDL_INCLUDE_DIR})
    set(pc_sdl_libs "${sdl_library} -Wl,-rpath,${sdl_libdir}")
  endif()
  entracte_install_library(entracte_sdl entracte-sdl)
  install(FILES ${PROJECT_SOURCE_DIR}/NOTICES.md DESTINATION ${doc_dir})
endif()

if(TARGET entracte-demo)
  entracte_set_rpath(entracte-demo ${CMAKE_INSTALL_FULL_BINDIR})
  install(TARGETS entracte-demo)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/entracte DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir})

configure_file(${templates}/entracte-config.cmake.in ${generated}/entracte-config.cmake @ONLY)
write_basic_package_version_file(${generated}/entracte-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/entracte-config.cmake ${generated}/entracte-config-version.cmake
        DESTINATION ${cmake_dir})
