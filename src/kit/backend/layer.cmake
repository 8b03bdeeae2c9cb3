# Headless tests take a picture for each transition, and would crawl in a debug build.
if(NOT MSVC)
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/software_renderer.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Debug,>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()
