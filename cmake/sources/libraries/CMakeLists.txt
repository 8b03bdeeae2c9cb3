# Builds the parts that the kit uses of each library in `from_source`, as entracte_source_NAME. Their
# own build files are passed over, as they look for much and build more.
include(../settings.cmake)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)

# add_source_library(NAME TITLE LICENCES file... HEADERS folder... [FILES file...])
# Paths are relative to the release. With no FILES it is only headers.
function(add_source_library name title)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LICENCES;HEADERS;FILES")
  foreach(list arg_LICENCES arg_HEADERS arg_FILES)
    list(TRANSFORM ${list} PREPEND ${entracte_${name}_source}/)
  endforeach()
  entracte_add_licence(${title} ${arg_LICENCES})
  if(arg_FILES)
    add_library(entracte_source_${name} OBJECT ${arg_FILES})
    target_include_directories(entracte_source_${name} SYSTEM PUBLIC ${arg_HEADERS} ${generated})
  else()
    add_library(entracte_source_${name} INTERFACE)
    target_include_directories(entracte_source_${name} SYSTEM INTERFACE ${arg_HEADERS})
  endif()
endfunction()

include(text.cmake)
include(sound.cmake)
include(files.cmake)
