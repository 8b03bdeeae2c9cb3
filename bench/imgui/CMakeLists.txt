find_package(OpenGL QUIET COMPONENTS EGL)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
if(NOT TARGET entracte::opengl OR NOT TARGET OpenGL::EGL OR NOT TARGET PkgConfig::imgui)
  return()
endif()

add_executable(bench-imgui main.cpp imgui_options.cpp)
target_link_libraries(bench-imgui
  PRIVATE entracte::opengl OpenGL::EGL PkgConfig::imgui ${CMAKE_DL_LIBS})
target_compile_definitions(bench-imgui PRIVATE BENCH_FONT="${ENTRACTE_REGULAR_FILE}")
