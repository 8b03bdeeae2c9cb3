entracte_embed(${target} regular_font ${ENTRACTE_REGULAR_FILE})
entracte_embed(${target} bold_font ${ENTRACTE_BOLD_FILE})
# Only a shipped game has any.
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/no_fonts CONTENT "")
entracte_embed(${target} fallback_fonts ${CMAKE_CURRENT_BINARY_DIR}/no_fonts)

# This file holds stb_image, most of whose functions go unused.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/jpeg.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-unused-function>)

if(EMSCRIPTEN)
  entracte_link_scripts(${target} ${CMAKE_CURRENT_LIST_DIR}/text/browser_catalog.js)
endif()

if(WIN32)
  # <windows.h> would bring its macros into the files that are compiled with this one.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/text/directwrite_catalog.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(${target} PRIVATE dwrite)
endif()
