# How the kit and the back ends become targets. Each is a part of the package: the target
# entracte_NAME, known as entracte::NAME, with the option ENTRACTE_<NAME>.

# What every library of the project has in common.
function(entracte_set_up_library target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(NOT EMSCRIPTEN) # There it only makes the download larger.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  # Otherwise GCC inlines no exported function in position-independent code.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-fno-semantic-interposition>)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj)
  endif()
endfunction()

# Gives Emscripten the JavaScript that a library's C++ calls, for each program that links it.
function(entracte_link_scripts target)
  set(installed share/entracte/browser)
  foreach(script IN LISTS ARGN)
    cmake_path(GET script FILENAME name)
    target_link_options(${target} INTERFACE "$<BUILD_INTERFACE:--pre-js=${script}>"
                        "$<INSTALL_INTERFACE:--pre-js=$<INSTALL_PREFIX>/${installed}/${name}>")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS
                 "$<BUILD_INTERFACE:${script}>")
  endforeach()
  if(ENTRACTE_INSTALL)
    install(FILES ${ARGN} DESTINATION ${installed})
  endif()
endfunction()

# Declares a part's option, and tells whether to look for what the part needs.
function(entracte_wants name result)
  string(TOUPPER ENTRACTE_${name} option)
  set(${option} auto CACHE STRING "Whether to build entracte::${name}: auto, on or off")
  if(${option})
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Says why a part is not built. That is an error unless its option is auto.
function(entracte_leave_out name advice)
  string(TOUPPER ENTRACTE_${name} option)
  string(TOLOWER "${${option}}" choice)
  if(NOT choice STREQUAL "auto")
    message(FATAL_ERROR "${option} is ${${option}}, but entracte::${name} cannot be built. ${advice}")
  endif()
  message(STATUS "Entracte: no entracte::${name}. ${advice}")
  set_property(GLOBAL PROPERTY entracte_${name}_advice "${advice}")
endfunction()

function(entracte_add_part name)
  add_library(entracte_${name})
  add_library(entracte::${name} ALIAS entracte_${name})
  entracte_set_up_library(entracte_${name})
  set_target_properties(entracte_${name} PROPERTIES EXPORT_NAME ${name})
  # A parent project builds only what it links.
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT ENTRACTE_INSTALL)
    set_target_properties(entracte_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  set_property(GLOBAL APPEND PROPERTY entracte_parts ${name})
endfunction()

# Reads src/backends/NAME/backend.cmake, once, unless the back end's option is off.
function(entracte_load_backend name)
  get_property(loaded GLOBAL PROPERTY entracte_${name}_loaded)
  set_property(GLOBAL PROPERTY entracte_${name}_loaded TRUE)
  entracte_wants(${name} wanted)
  if(wanted AND NOT loaded)
    include(${PROJECT_SOURCE_DIR}/src/backends/${name}/backend.cmake)
  endif()
endfunction()

# For a backend.cmake, after it has looked for its library. Builds the folder's .cpp files as
# entracte::NAME if the kit and all that it names are there.
#
#   USES        other back ends that it links
#   LINKS       its library's targets, which its users get too
#   INSTALL     what to install if one of those is missing
#   PACKAGES    how a user of the installed package finds them: "ARGUMENTS OF find_package" each
#   PC_REQUIRES, PC_CFLAGS, PC_LIBS    the same for pkg-config
function(entracte_add_backend name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "INSTALL;PC_REQUIRES;PC_CFLAGS;PC_LIBS"
                        "USES;LINKS;PACKAGES")
  foreach(other IN LISTS arg_USES)
    entracte_load_backend(${other})
  endforeach()
  set(uses kit ${arg_USES})
  foreach(other IN LISTS uses)
    if(NOT TARGET entracte_${other})
      get_property(advice GLOBAL PROPERTY entracte_${other}_advice)
      if(NOT advice)
        string(TOUPPER ENTRACTE_${other} option)
        set(advice "Turn ${option} on.")
      endif()
      entracte_leave_out(${name} "It needs entracte::${other}. ${advice}")
      return()
    endif()
  endforeach()
  foreach(library IN LISTS arg_LINKS)
    if(NOT TARGET ${library})
      entracte_leave_out(${name} "Install ${arg_INSTALL}.")
      return()
    endif()
  endforeach()

  entracte_add_part(${name})
  set(folder ${PROJECT_SOURCE_DIR}/src/backends)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/${name}/*.cpp)
  target_sources(entracte_${name} PRIVATE ${sources})
  target_include_directories(entracte_${name} PRIVATE ${folder})
  list(TRANSFORM uses PREPEND entracte_ OUTPUT_VARIABLE own_libraries)
  target_link_libraries(entracte_${name} PUBLIC ${own_libraries} ${arg_LINKS})
  set_target_properties(entracte_${name} PROPERTIES
    UNITY_BUILD_BATCH_SIZE 0
    ENTRACTE_USES "${uses}" ENTRACTE_LINKS "${arg_LINKS}" ENTRACTE_PACKAGES "${arg_PACKAGES}"
    ENTRACTE_PC_REQUIRES "${arg_PC_REQUIRES}" ENTRACTE_PC_CFLAGS "${arg_PC_CFLAGS}"
    ENTRACTE_PC_LIBS "${arg_PC_LIBS}")
  message(STATUS "Entracte: building entracte::${name}")
endfunction()
