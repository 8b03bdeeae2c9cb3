# Installs the libraries, headers, demo, and the files for find_package and pkg-config. Nothing
# installed holds the prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(templates ${CMAKE_CURRENT_LIST_DIR}/package)
set(generated ${PROJECT_BINARY_DIR}/package)
set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/entracte)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/entracte)

# Lets an installed target find the shared libraries: this project's, and any that it was linked to
# outside the system's folders.
function(entracte_set_rpath target own_folder)
  file(RELATIVE_PATH to_lib ${own_folder} ${CMAKE_INSTALL_FULL_LIBDIR})
  if(APPLE)
    set(lib @loader_path/${to_lib})
  else()
    set(lib $ORIGIN/${to_lib})
  endif()
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${lib})
  set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

function(entracte_install_library target pc_name pc_template)
  entracte_set_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
  install(TARGETS ${target} EXPORT entracte-targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(${templates}/${pc_template}.pc.in ${generated}/${pc_name}.pc @ONLY)
  install(FILES ${generated}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

entracte_install_library(entracte entracte entracte)

# The table tells entracte-config.cmake what each part needs.
get_property(parts GLOBAL PROPERTY entracte_parts)
set(part_table "  set(parts entracte ${parts})")
foreach(name IN LISTS parts)
  foreach(field USES LINKS MODULES PACKAGES PC_REQUIRES PC_CFLAGS PC_LIBS)
    get_property(value TARGET entracte_${name} PROPERTY ENTRACTE_${field})
    set(${field} "${value}")
    if(NOT field MATCHES "^PC_")
      string(APPEND part_table "\n  set(${name}_${field} [[${value}]])")
    endif()
  endforeach()
  list(TRANSFORM USES REPLACE ".+" "entracte-\\0 = ${PROJECT_VERSION}")
  list(JOIN USES " " pc_uses)
  string(REPLACE entracte-entracte entracte pc_uses "${pc_uses}")
  entracte_install_library(entracte_${name} entracte-${name} entracte-part)
endforeach()
install(EXPORT entracte-targets NAMESPACE entracte:: DESTINATION ${cmake_dir})
if(TARGET entracte_kit)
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
              cmake/game.cmake cmake/game.cpp.in cmake/embed.cmake
        DESTINATION ${cmake_dir})
install(DIRECTORY cmake/windows DESTINATION ${cmake_dir})
