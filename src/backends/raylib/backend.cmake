# A parent project may have made the target already.
if(NOT TARGET raylib)
  find_package(raylib 5.5 CONFIG QUIET)
endif()
entracte_add_backend(raylib
  USES opengl
  LINKS raylib
  INSTALL "raylib 5.5 or later"
  PACKAGES "raylib 5.5 CONFIG HINTS \"${raylib_DIR}\""
  PC_REQUIRES raylib)
if(TARGET entracte_raylib)
  target_link_libraries(entracte_raylib PRIVATE ${CMAKE_DL_LIBS})
  # <windows.h> and raylib.h cannot be in one translation unit.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/system_opengl.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
endif()
