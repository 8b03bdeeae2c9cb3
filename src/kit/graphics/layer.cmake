entracte_embed(${target} regular_font ${ENTRACTE_FONT})
entracte_embed(${target} bold_font ${ENTRACTE_BOLD_FILE})

# This file holds stb_image, most of whose functions go unused.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/jpeg.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-unused-function>)
