# Headless tests take a picture for each transition, and would crawl in an unoptimised build.
if(NOT MSVC)
  set(unoptimised "Debug,")
  if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-O")
    string(PREPEND unoptimised "Release,")
  endif()
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/software_renderer.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:${unoptimised}>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()

if(WIN32)
  # <windows.h> would bring its macros into the files that are compiled with this one.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/speech_sapi.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(${target} PRIVATE ole32)
elseif(NOT EMSCRIPTEN)
  target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
endif()
