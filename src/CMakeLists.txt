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
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${ENTRACTE_PRIVATE_FOLDERS})
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  # Otherwise GCC inlines no exported function in position-independent code.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-fno-semantic-interposition>)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj)
  endif()
endfunction()

find_package(Threads REQUIRED)

add_library(entracte)
add_library(entracte::entracte ALIAS entracte)
entracte_add_layers(entracte base os core time flow input classic)
target_link_libraries(entracte PUBLIC Threads::Threads)

if(ENTRACTE_SDL_MAJOR)
  add_library(entracte_sdl)
  add_library(entracte::sdl ALIAS entracte_sdl)
  entracte_add_layers(entracte_sdl kit platform app graphics audio storage ui screens tools)
  entracte_add_layers(entracte_sdl backends sdl classic)
  set_target_properties(entracte_sdl PROPERTIES EXPORT_NAME sdl)
  target_compile_definitions(entracte_sdl
    PUBLIC ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR}
    PRIVATE ENTRACTE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(entracte_sdl
    PUBLIC entracte ${ENTRACTE_SDL_TARGET}
    PRIVATE ${ENTRACTE_PRIVATE_LIBRARIES})
endif()
