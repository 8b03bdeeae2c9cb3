# A fused multiply-add rounds once instead of twice, so the easings would differ between processors.
if(NOT MSVC)
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/easing.cpp PROPERTIES
    COMPILE_OPTIONS "-fno-fast-math;-ffp-contract=off"
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()
