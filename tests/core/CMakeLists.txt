entracte_add_tests(core)

# Type identity across a shared library that shows nothing but its entry points.
if(UNIX AND NOT EMSCRIPTEN)
  add_library(core_plugin SHARED plugin/plugin.cpp)
  target_include_directories(core_plugin PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_features(core_plugin PRIVATE cxx_std_20)
  set_target_properties(core_plugin PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(APPLE)
    target_link_options(core_plugin PRIVATE -undefined dynamic_lookup)
  endif()
  target_link_libraries(core_tests PRIVATE core_plugin)
  target_compile_definitions(core_tests PRIVATE ENTRACTE_TEST_PLUGIN)
endif()
