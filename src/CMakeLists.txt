# Adds the sources of some layers of a tier to a target. A layer.cmake in the layer's folder holds
# whatever else it needs. In a unity build, each layer is one translation unit.
function(entracte_add_layers target tier)
  foreach(layer IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${tier}/${layer}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${layer})
    file(GLOB extra CONFIGURE_DEPENDS ${tier}/${layer}/layer.cmake)
    if(extra)
      include(${extra})
    endif()
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/base
                                               ${CMAKE_CURRENT_SOURCE_DIR}/${tier})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

find_package(Threads REQUIRED)

add_library(entracte)
add_library(entracte::entracte ALIAS entracte)
entracte_set_up_library(entracte)
entracte_add_layers(entracte base os core time flow input classic)
target_link_libraries(entracte PUBLIC Threads::Threads)

if(NOT ENTRACTE_KIT_FOUND)
  return()
endif()

entracte_add_part(kit)
entracte_add_layers(entracte_kit kit backend app graphics audio storage ui screens tools host)
target_compile_definitions(entracte_kit PRIVATE ENTRACTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(entracte_kit PUBLIC entracte PRIVATE ${ENTRACTE_PRIVATE_LIBRARIES})
target_sources(entracte_kit PRIVATE ${ENTRACTE_PRIVATE_OBJECTS})
if(ENTRACTE_FONTCONFIG)
  target_compile_definitions(entracte_kit PRIVATE ENTRACTE_FONTCONFIG)
endif()

# The users of a static library link what it links.
set_target_properties(entracte_kit PROPERTIES ENTRACTE_USES entracte)
if(NOT BUILD_SHARED_LIBS)
  list(TRANSFORM ENTRACTE_PKG_MODULES PREPEND PkgConfig::entracte_ OUTPUT_VARIABLE links)
  list(APPEND links ${ENTRACTE_CMAKE_TARGETS})
  list(TRANSFORM ENTRACTE_CMAKE_PACKAGES APPEND " CONFIG" OUTPUT_VARIABLE packages)
  string(JOIN " " pc_requires ${ENTRACTE_PKG_MODULES} ${ENTRACTE_CMAKE_PACKAGES})
  set_target_properties(entracte_kit PROPERTIES
    ENTRACTE_LINKS "${links}" ENTRACTE_MODULES "${ENTRACTE_PKG_MODULES}"
    ENTRACTE_PACKAGES "${packages}" ENTRACTE_PC_REQUIRES "${pc_requires}")
  if(WIN32)
    set_property(TARGET entracte_kit PROPERTY ENTRACTE_PC_LIBS -lole32)
  elseif(CMAKE_DL_LIBS)
    set_property(TARGET entracte_kit PROPERTY ENTRACTE_PC_LIBS -l${CMAKE_DL_LIBS})
  endif()
endif()
